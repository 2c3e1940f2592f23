/* Finding a map by what the player calls it. */
#pragma once

#include "base/problems.h"
#include "content/pack.h"
#include "sim/map.h"

/* Whether a name stands for a skirmish or generated map, and not a file. */
bool catalog_is_built_in(const char *name);

/* Whether a map's id is that of a daily or a random one. */
bool catalog_is_generated(const char *name);

/* The PACK of PACK:MAP, for the caller to free, or NULL for another name. */
char *catalog_pack_of(const char *name);

/* Opens PACK:MAP, with PACK as pack_open takes it, or a skirmish map,
 * "random:SEED", "daily", "daily:DATE", "sortie" or a file, and sets its id.
 * Gives NULL and a problem if it can't. */
Map *catalog_open(const char *name, Problems *problems);

/* Opens the pack that a map's file belongs to, or gives NULL. One of format 2
 * belongs to the pack whose folder it is in; one of format 1 opens as it
 * always did, whatever lies beside it. False if that pack has a problem. */
bool catalog_pack_for(const char *path, const char *text, Pack **pack,
                      Problems *problems);
