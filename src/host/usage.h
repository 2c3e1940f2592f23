/* When a player was last here, and how much disk their files use. Both are
 * written down when they leave, so that listing all players is quick. */
#pragma once

#include "store/store.h"

typedef struct {
    int64_t seen; /* seconds since 1970, or 0 for never */
    int64_t disk; /* KiB */
} Usage;

Usage usage_of(const Store *store);

/* Marks the size as unknown, so that usage_of measures the files until the
 * next usage_note_leaving. */
void usage_note_change(const Store *store, int64_t seen);
void usage_note_leaving(const Store *store);
