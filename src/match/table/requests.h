/* What a player asks for in a shared game. Every request costs the other
 * players time and disk space, so each player has a limit on how fast and how
 * many. Over a limit, only that player's requests are refused, and news.h
 * tells them why. */
#pragma once

#include "match/table/table.h"

enum { CHAT_WIDTH = 60 }; /* in columns */

/* Gives a command for this player. `wave` says that they are ready, or no
 * longer ready, and `rewind` asks the others for a rewind. The results of all
 * players' commands go to the session's Listener. */
bool table_do(Table *table, Command command);

void table_ask_pause(Table *table, bool is_paused);

/* Ends the pause that the game makes when all the players seem to be away. It
 * needs no limit, because players can't start such a pause. */
void table_end_safety_pause(Table *table);

/* These add nothing to the shared log if nothing would change, so call them
 * freely. */
void table_ask_pace(Table *table, int pace);
void table_move_cursor(Table *table, Tile tile);

/* A text that is wider than CHAT_WIDTH is sent as several lines. */
void table_say(Table *table, const char *text);
void table_point(Table *table, Tile tile);

/* Brings back a player who was away or was dropped. If the rate limit delays
 * that, it returns how long to wait. NEVER means that no wait is needed. */
int64_t table_sit_again(Table *table);

/* Sends the chat and the cursor that the rate limits have held back. Returns
 * the longest wait before the next call, or NEVER. */
int64_t table_send_waiting(Table *table);
