/* The maps and packs that a user has put in the store's folders for them. */
#pragma once

#include "base/file.h"
#include "content/pack.h"
#include "sim/map.h"
#include "store/store.h"

/* The folder, among the packs, in which a whole new version waits while the
 * old one is taken away. */
#define PACKS_ARRIVING ".arriving"

/* Their file names, such as "moat.cfg", in order. See names_free. */
Names store_list_maps(const Store *store);

/* One of those, even if a file of that name is in the current folder. */
Map *store_open_own_map(const Store *store, const char *name,
                        Problems *problems);

/* The path of the user's map that MAP means, for the caller to free, or NULL
 * if it means none of them. */
char *store_find_map(const Store *store, const char *name);

/* The user's packs, by name and in order. See names_free. */
Names store_list_packs(const Store *store);

/* What pack_open takes for PACK, for the caller to free, or NULL if there is
 * none: a built-in pack, else one of the user's, else a folder. In a confined
 * store it is never a folder. */
char *store_find_pack(const Store *store, const char *name);

/* PACK:MAP as catalog_open takes it, for the caller to free, or NULL if the
 * name is no such thing, or is a file's. */
char *store_find_in_pack(const Store *store, const char *name);

/* The map that follows this one in its pack, or NULL. */
Map *store_open_next_map(const Store *store, const Map *map);

/* What MAP means on a command line: whatever catalog_open takes, or else one
 * of the user's maps, with or without its ".cfg". In a confined store it is
 * never a path. */
Map *store_open_map(const Store *store, const char *name, Problems *problems);
