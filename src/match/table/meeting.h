/* Starting, joining and leaving a shared game, which is called a table. A
 * function that returns a Table returns NULL and a problem if it fails. */
#pragma once

#include "match/table/listing.h"
#include "match/table/table.h"

/* Opens a table for a game, frees `session`, and takes the first seat. The
 * game begins when all seats are taken. `friends` is "" if anyone may join,
 * or else names with commas between. */
Table *meeting_open(Store *store, Session *session, const char *friends,
                    Problems *problems);

/* A player who comes back to a duel starts with `is_away` set, so that the
 * game waits until they can see it. */
Table *meeting_join(Store *store, const char *id, Problems *problems);

/* Goes back to the table of a save, and frees `session`. If the table is
 * gone, this opens a new one for the saved game. */
Table *meeting_resume(Store *store, const char *id, Session *session,
                      Problems *problems);

/* Joins a new game with the same players and bots, and frees `session`. The
 * first player to ask opens its table. */
Table *meeting_rematch(Table *table, Session *session, Problems *problems);

/* Leaves, and frees all but the session. */
void meeting_leave(Table *table);
