/* The map of a story's journey: its land, and a stop for each of the pack's
 * maps. A panel under it is left to the caller. */
#pragma once

#include "content/story.h"
#include "screens/menus/map_list.h"
#include "ui/ui.h"

static inline bool story_has_journey(const Story *story)
{
    return story && story->land.width > 0;
}

/* The top of the screen, down to the panel. */
Box journey_box(const Ui *ui);

/* Stretches a drawing of LAND_MARKS over a box. */
void journey_draw_land(Ui *ui, const Drawing *land, Box box);

/* Draws the land, and the road as far as the stop `reached`. */
void journey_draw(Ui *ui, const Story *story, int reached);

/* Draws a stop with its stars or its lock, and lets the mouse choose it. */
void journey_draw_stop(Ui *ui, const Story *story, int stop,
                       const MapItem *item, int difficulty);

/* Shows that the player is at this stop. */
void journey_draw_player(Ui *ui, const Story *story, int stop,
                         const char *name);
