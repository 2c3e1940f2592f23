/* Finding a map by what the player calls it. */
#pragma once

#include "content/pack.h"
#include "sim/map.h"

/* Whether a name means a Skirmish or generated map, and not a file. */
bool catalog_is_built_in(const char *name);

/* Whether a map's id is that of a daily or a random one. */
bool catalog_is_generated(const char *name);

/* The PACK of PACK:MAP, or "" for another name. */
Path catalog_pack_of(const char *name);

/* Opens a map and sets its id. The name is a Skirmish map, PACK:MAP,
 * "random:SEED", "daily", "daily:DATE", "sortie" or a file. If it can't, it
 * notes a problem and returns NULL. */
Map *catalog_open(const char *name, Problems *problems);

/* Sets `pack` to the pack that a map's file belongs to, or to NULL. A map of
 * format 2 belongs to the pack whose folder it is in. A map of format 1
 * belongs to none. False if the pack has a problem. */
bool catalog_pack_for(const char *path, const char *text, Pack **pack,
                      Problems *problems);
