/* The inspector: a page of live numbers beside the board, for each view.
 * The game goes on under it, and all of its keys still work. */
#pragma once

#include "screens/inspect/views.h"
#include "session/session.h"

/* All zeroes is a closed one. */
typedef struct {
    bool open;
    Views views;
} Inspector;

/* Sees each action first, and returns what is left for the owner to do:
 * ACTION_NONE if nothing, and ACTION_STEP for a tick's last phase. Anything
 * that could change the game drops a half-done tick. */
Action inspector_act(Inspector *inspector, const Session *session,
                     Action action);

/* Drops a half-done tick. Call it after a jump in time. */
void inspector_forget(Inspector *inspector);

/* The world to draw: the session's, or its copy part way through a tick. */
const World *inspector_world(const Inspector *inspector,
                             const Session *session);

/* Marks a board that has that world on it, and fills the sidebar. */
void inspector_draw_view(Inspector *inspector, Session *session, Ui *ui,
                         const Board *board, Tile cursor);

/* Then draws over the preview and the key bar. */
void inspector_draw_bars(const Inspector *inspector, Action pause,
                         bool paused);

void inspector_free(Inspector *inspector);
