/* A file of short facts, one to a line. Adding a fact twice does no harm, and
 * lines that a later glacis wrote are kept. */
#pragma once

#include "store/store.h"

/* Free them with names_free. A missing or unreadable file has none. */
Names facts_load(const Store *store, Location location);

/* Adds those of `news` that the file lacks, and returns how many they were,
 * or -1 and a problem. If two processes add the same fact, one gets 0. */
int facts_merge(const Store *store, Location location, const Names *news,
                Problems *problems);

/* Replaces a file of lines, under its lock. `rewrite` is given each line with
 * its newline, and writes what should take its place. */
typedef void LineRewriter(const char *line, FILE *out, const void *context);
bool facts_rewrite(const Store *store, Location location,
                   LineRewriter *rewrite, const void *context,
                   Problems *problems);
