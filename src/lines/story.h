/* Tells a pack's story in line mode. Each line of it starts with "Story.", so
 * a script can't mistake a speech for the game's own words. The story may
 * always be NULL. */
#pragma once

#include "store/story.h"

/* Tells those of a set of scenes that the map's chapter has. Returns false if
 * there were none. */
bool tell_scenes(FILE *out, const Story *story, const Map *map, int scenes);

/* Tells what a boss shouts at this event, if anything. */
void tell_shout(FILE *out, const Story *story, const Map *map,
                const Event *event);
