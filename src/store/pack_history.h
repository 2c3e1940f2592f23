/* Remembers which win unlocked each map in the earlier versions of an
 * installed pack. An update may add maps or change their order, and must not
 * lock a map that a player had unlocked. glacis-pack(5) describes the
 * file. */
#pragma once

#include "content/pack.h"
#include "store/scores.h"

#define PACK_HISTORY_FILE "opened-by"

/* The lines of that file. Free it with names_free. */
typedef Names PackHistory;

PackHistory pack_history_load(const Pack *pack);

/* The file's text once `update` replaces `old`, for the caller to free. */
char *pack_history_after(const Pack *old, const Pack *update);

/* Whether an earlier version would have had this map open for the player. */
bool pack_history_opens(const PackHistory *history, const Pack *pack, int map,
                        const Scores *scores, const char *player);
