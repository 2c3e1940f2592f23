/* How players find each other: opening a table, listing those that are open,
 * and taking a seat. What gives a Table gives NULL and a problem if it can't.
 * game_open_table puts one on the screen. */
#pragma once

#include "match/table/table.h"

/* Takes over a game whose map has several seats, and takes the first. It
 * begins when all are taken. `friends` is NULL if anyone may join, or else
 * names with commas between. */
Table *meeting_open(Store *store, Session *session, const char *friends,
                    Problems *problems);

/* A table that someone is at. */
typedef struct {
    char id[ID_SIZE];
    char host[PLAYER_LENGTH + 1]; /* the first who is there now */
    Summary game;                 /* as it was opened */
    bool is_versus;
    bool is_private; /* it is for named friends */
    Roster roster;   /* up to the moment at which it began */
    int64_t opened;
} Meeting;

typedef ARRAY(Meeting) Meetings;

/* Those at which the store's player could sit: tables that are waiting for
 * them or anyone, and games in which they have a seat. Newest first. */
Meetings meeting_list(const Store *store);

/* By a Meeting's id, or by the name of anyone who is at it. */
Table *meeting_join(Store *store, const char *id, Problems *problems);
Table *meeting_join_player(Store *store, const char *player,
                           Problems *problems);

/* Takes over a save of several seats, and goes back to its table. If that is
 * gone, it opens a new one for the game as it was saved. */
Table *meeting_resume(Session *session, Save save, Problems *problems);

/* A new game on the same terms, for the same players and bots. The first to
 * ask opens it, and the others join. The old table is still to be closed. */
Table *meeting_rematch(Table *table, Problems *problems);
