/* A file of facts, one to a line, which is only ever added to. So noting one
 * twice does no harm, and those of a later glacis are kept. */
#pragma once

#include "base/file.h"
#include "store/store.h"

/* To be freed with names_free. No file, or one that can't be read, has none.
 */
Names facts_load(const Store *store, Place place);

bool facts_have(const Names *facts, const char *line);

/* Adds to the file those of `news` that it lacks. Returns how many that was,
 * or -1 and a problem. Of two processes with the same news, one gets 0. */
int facts_merge(const Store *store, Place place, const Names *news,
                Problems *problems);
