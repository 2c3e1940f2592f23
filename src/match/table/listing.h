/* Lists the shared games, called tables, for someone who has not joined
 * them. */
#pragma once

#include "match/table/roster.h"

typedef struct {
    char id[ID_SIZE];
    TableHead head;
    Roster roster;
} Meeting;

typedef ARRAY(Meeting) Meetings;

/* The tables where the store's player could sit, newest first. Those that
 * wait for players come before those where the player already has a seat. */
Meetings meeting_list(const Store *store);

/* These return false and a problem if this Unix account may not read one
 * table, or all of them. */
bool meeting_can_see(const Store *store, const char *id, Problems *problems);
bool meeting_can_see_all(const Store *store, Problems *problems);

/* The name of the first player who is present. */
const char *meeting_host(const Meeting *meeting);

/* Finds the newest table where `player` has a seat. */
bool meeting_find(const Store *store, const char *player, Meeting *found,
                  Problems *problems);

/* Opens a table's log, for the caller to close. A log can be long, so this
 * reads only up to the start of the game. Players may have left or been
 * renamed since then: to know that, read the rest. */
bool meeting_peek(TableLog *log, const Store *store, const char *id,
                  Meeting *meeting);
void meeting_read_the_rest(TableLog *log, Meeting *meeting);

/* A table is kept while someone is playing at it, or has a save of it. */
void meeting_remove(const Store *store, const char *id);
void meeting_remove_if_unwanted(const Store *store, const char *id,
                                int64_t opened_before);
void meeting_remove_all_unwanted(const Store *store, int64_t opened_before);

/* Moves all of the store's player's seats and invitations to another name,
 * which may be REMOVED_PLAYER. */
bool meeting_rename_player(const Store *store, const char *name,
                           Problems *problems);
