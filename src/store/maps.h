/* The maps and packs that a user has put in the store's folders for them. */
#pragma once

#include "content/pack.h"
#include "sim/map.h"
#include "store/store.h"

/* The folder, among the packs, in which a whole new version waits while the
 * old one is taken away. */
#define PACKS_ARRIVING ".arriving"

/* The file names of the user's maps, such as "moat.cfg", in order. Free them
 * with names_free. */
Names store_list_maps(const Store *store);

/* Opens one of those, even if the current folder has a file of that name. */
Map *store_open_own_map(const Store *store, const char *name,
                        Problems *problems);

/* The path of the user's map that `name` means, or "". */
Path store_find_map(const Store *store, const char *name);

/* The names of the user's packs, in order. Free them with names_free. */
Names store_list_packs(const Store *store);

/* Finds a pack: a built-in one, or one of the user's, or a folder. Returns
 * what pack_open needs, or "". On a server it is never a folder. */
Path store_find_pack(const Store *store, const char *name);

/* Opens the pack that store_find_pack finds. If it finds none, the result is
 * NULL and there is no problem. */
Pack *store_open_pack(const Store *store, const char *name,
                      Problems *problems);

/* Turns PACK:MAP into what catalog_open needs. Returns "" if `name` is a
 * file, or names no pack. */
Path store_find_in_pack(const Store *store, const char *name);

/* The pack that a map is from, or NULL. It reports no mistake, since the
 * pack's page does. */
Pack *store_open_pack_of(const Store *store, const Map *map);

/* The map that follows this one in its pack, or NULL. */
Map *store_open_next_map(const Store *store, const Map *map);

/* Opens a map as a command line names it: anything that catalog_open takes,
 * or one of the user's maps, with or without ".cfg". On a server it is never
 * a path. */
Map *store_open_map(const Store *store, const char *name, Problems *problems);
