/* What a player asks for in a shared game. Every request costs the other
 * players time and disk space, so each seat has a limit on its rate and on
 * its total. Past a limit, only that seat's requests are refused, and the
 * table's news says why. */
#pragma once

#include "match/table/table.h"

enum { CHAT_WIDTH = 60 }; /* in columns */

/* Gives a command for this player's seat. `wave` says that they are ready, or
 * no longer ready, and `rewind` asks for a rewind. The session's listener
 * hears of all players' events and refusals. */
bool table_do(Table *table, Command command);

void table_ask_pause(Table *table, bool is_paused);

/* No limit applies, since only the keeper can begin such a pause. */
void table_end_safety_pause(Table *table);

/* These write nothing if nothing would change, so call them freely. */
void table_ask_pace(Table *table, int pace);
void table_move_cursor(Table *table, Tile tile);

/* A text that is wider than CHAT_WIDTH is sent as several lines. */
void table_say(Table *table, const char *text);
void table_point(Table *table, Tile tile);

/* Takes the seat again for a player who was away or was dropped. Returns how
 * long the rate limit makes that wait, or NEVER if it is done. */
int64_t table_sit_again(Table *table);

/* Sends the chat and the cursor that the rate limits have held back. Returns
 * the longest wait before the next call, or NEVER. */
int64_t table_send_waiting(Table *table);
