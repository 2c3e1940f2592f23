/* What a run of Siege adds to its player's career, and which try at a day's
 * siege is the ranked one. These do nothing for any other game, or for one
 * that a script or a bot has a hand in. */
#pragma once

#include "store/career.h"
#include "store/saves.h"

/* For a game that is about to be played for the first time. A day's siege
 * is marked as practice, unless it is today's, at rank 0, and this is the
 * first try.
 * That is on the disk before the board is seen, and apart from the save, so
 * no way of leaving gives the try back. */
void progress_begin(Save *save, Session *session);

/* What to tell the player of a run that is practice. */
const char *progress_why_practice(const Store *store, const Session *session);

/* Notes the cards met so far, and what an ending has earned. */
bool progress_note(const Store *store, const Session *session,
                   Problems *problems);

/* Whether it is the try at a day's siege that counts. */
bool progress_is_ranked_daily(const Session *session);

/* The player's streak as of such a run's day. For any other, 0. */
int progress_streak(const Store *store, const Session *session);

/* Among the saves, the ranked try at the siege with this id, or NULL. */
const Listing *progress_find_try(const Folder *saves, const char *id);
