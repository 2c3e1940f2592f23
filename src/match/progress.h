/* Updates a player's Siege career after a run, and decides which run of a
 * daily siege counts for the leaderboard. These functions ignore other modes,
 * and games that a script or a bot has played in. */
#pragma once

#include "store/career.h"
#include "store/saves.h"

/* Call this before a game is first played. A daily siege is marked as
 * practice, unless it is today's, at rank 0, and the player's first run of
 * it. That first run is noted in the career before the board is shown, so
 * leaving or deleting the save can't bring it back. */
void progress_begin(Save *save, Session *session);

/* Tells the player why a run is only practice. */
const char *progress_why_practice(const Store *store, const Session *session);

/* Notes the cards seen so far, and what a finished run has earned. */
bool progress_note(const Store *store, const Session *session,
                   Problems *problems);

/* Whether this is the ranked run of a daily siege. */
bool progress_is_ranked_daily(const Session *session);

/* How many days in a row the player has finished, up to this ranked daily
 * run. For any other game, 0. */
int progress_streak(const Store *store, const Session *session);

/* Finds the save of the ranked run of the siege with this id, or gives
 * NULL. */
const Listing *progress_find_ranked_run(const Folder *saves, const char *id);
