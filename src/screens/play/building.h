/* Building with few keys: the best tiles, copies, lines, and the queue for
 * what can't be paid for yet. */
#pragma once

#include "screens/play/game.h"

/* Moves the cursor on through the best tiles for the tower in hand. */
void building_next_site(Stage *stage, int step);

/* Picks up a copy of the tower under the cursor, with its upgrades. */
void building_copy(Stage *stage);

/* Starts a line of the tower in hand at the cursor, or at the next click.
 * If a line is started already, this drops it. */
void building_toggle_line(Stage *stage, bool clicked);

/* Builds what is in hand at the cursor, or all along the line. */
void building_place(Game *game);

/* Upgrades the tower at the cursor, even one that is only queued. */
void building_upgrade(Game *game, int branch);

/* These take back queued orders: the cursor's tile's, or those of the last
 * key. They return false if there are none. */
bool building_cancel_here(Stage *stage);
bool building_cancel_last(Stage *stage);

/* These move the queue to the session, so that it is saved, and back. */
void building_store_queue(Game *game);
void building_restore_queue(Game *game);
