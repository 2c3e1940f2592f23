/* Plays scenes of a story, one speech at a time. No time passes in a game
 * under this page. */
#pragma once

#include "store/story.h"
#include "ui/ui.h"

/* Plays those of a set of `scenes` that the map's chapter has. If it has
 * none, nothing opens. The story and the map must outlive the page. */
void scene_page_open(Ui *ui, const Story *story, const Map *map, int scenes);

/* The same, but only those scenes that the player has not seen. */
void scene_page_open_unseen(Ui *ui, const Story *story, const Map *map,
                            int scenes);
