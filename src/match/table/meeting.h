/* How players find each other: opening a table, listing those that are open,
 * and taking a seat. What gives a Table gives NULL and a problem if it can't.
 */
#pragma once

#include "match/table/table.h"

/* Opens a table for a game of several seats, which it frees, and takes the
 * first. It begins when all are taken. `friends` is "" if anyone may join, or
 * else names with commas between. */
Table *meeting_open(Store *store, Session *session, const char *friends,
                    Problems *problems);

/* A table that someone is at. */
typedef struct {
    char id[ID_SIZE];
    TableHead head;
    Roster roster; /* up to the moment at which it began */
} Meeting;

typedef ARRAY(Meeting) Meetings;

/* Those at which the store's player could sit: tables that are waiting for
 * them or anyone, and then games in which they have a seat. Newest first. */
Meetings meeting_list(const Store *store);

/* The first who is there. */
const char *meeting_host(const Meeting *meeting);

/* Whether it is waiting, and someone of the player's name is there: at home,
 * two terminals are one player until one of them takes another name. */
bool meeting_has_namesake(const Meeting *meeting, const Store *store);

/* The latest of those at which a player has a seat. */
bool meeting_find(const Store *store, const char *player, Meeting *found,
                  Problems *problems);

Table *meeting_join(Store *store, const char *id, Problems *problems);

/* Goes back to the table of a save, whose session it frees. If that table is
 * gone or of another release, it opens one for the game as it was saved. */
Table *meeting_resume(Store *store, const char *id, Session *session,
                      Problems *problems);

/* A table for a new game, which it frees, between the same players and bots.
 * The first to ask opens it, and the others join. */
Table *meeting_rematch(Table *table, Session *session, Problems *problems);

/* Leaves, and frees all but the session. */
void meeting_leave(Table *table);
