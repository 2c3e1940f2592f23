/* What the tools do on the board, by keys and by mouse. */
#pragma once

#include "screens/edit/editor.h"

static inline bool tool_paints(Tool tool)
{
    return (tool >= TOOL_GROUND && tool <= TOOL_ROCK) || tool == TOOL_HILL ||
           tool == TOOL_FOREST;
}

static inline bool action_picks_tool(Action action)
{
    return action >= ACTION_EDIT_ROAD && action < ACTION_EDIT_ROAD + TOOLS;
}

/* Whether the author is in the middle of drawing a road, moving or
 * painting. */
static inline bool tools_are_busy(const Hand *hand)
{
    return hand->trail.count > 0 || hand->pen_down;
}

void tools_let_go(Hand *hand);
void tools_act(Editor *editor, Act act);

/* Sees every input on the board's page. True if it was part of a drag. */
bool tools_drag(Editor *editor, Input input);

/* Goes back one waypoint. Returns true if that waypoint had not changed the
 * map yet, so that there is nothing more to undo. */
bool tools_take_back(Hand *hand);

/* A copy of the map, with what is being laid or carried put down at the
 * cursor. NULL if there is nothing to put there. `met` is as for roads_lay.
 */
Map *tools_put_down(const Editor *editor, bool *met);
