/* Installing packs in the store's folder for them, and taking them out.
 * maps.h finds them there. Scores and saves are never touched. */
#pragma once

#include "content/pack.h"
#include "store/scores.h"
#include "store/store.h"

/* Opens the pack in a folder, unless it couldn't be installed: its name is
 * taken or is not plain, or one of its files is a link, which may lead out
 * of the folder. */
Pack *store_check_pack(const char *folder, Problems *problems);

/* Copies pack.cfg and the maps that it lists, over the same or an older
 * version of the pack. Even after a crash, one complete version is installed.
 * If the installed pack is a link, only the link is replaced. */
bool store_add_pack(const Store *store, const Pack *pack, Problems *problems);

/* Removes pack.cfg and the maps that it lists, and leaves any other file. */
bool store_remove_pack(const Store *store, const char *name,
                       Problems *problems);

/* Remembers which win unlocked each map in the earlier versions of a pack. An
 * update may add maps or change their order, and must not lock a map that a
 * player had unlocked. These are the lines of a file that glacis-pack(5)
 * describes. Free them with names_free. */
typedef Names PackHistory;

PackHistory pack_history_load(const Pack *pack);

/* Whether an earlier version would have had this map open for the player. */
bool pack_history_opens(const PackHistory *history, const Pack *pack, int map,
                        const Scores *scores, const char *player);
