/* The maps that a user has put in the store's folder for them. */
#pragma once

#include "base/file.h"
#include "sim/map.h"
#include "store/store.h"

/* Their file names, such as "moat.cfg", in order. See names_free. */
Names store_list_maps(const Store *store);

/* One of those, even if a file of that name is in the current folder. */
Map *store_open_own_map(const Store *store, const char *name,
                        Problems *problems);

/* The path of the user's map that MAP means, for the caller to free, or NULL
 * if it means none of them. */
char *store_find_map(const Store *store, const char *name);

/* What MAP means on a command line: whatever catalog_open takes, or else one
 * of the user's maps, with or without its ".cfg". In a confined store it is
 * never a path. */
Map *store_open_map(const Store *store, const char *name, Problems *problems);
