/* When a player was last here, and how much disk their files take. Both are
 * noted as they leave, so that a list of every player need not look at every
 * file. */
#pragma once

#include "store/store.h"

typedef struct {
    int64_t seen; /* seconds since 1970, or 0 for never */
    int64_t disk; /* KiB */
} Usage;

Usage usage_of(const Store *store);

/* Until usage_note_leaving, usage_of measures the files for itself. */
void usage_note_change(const Store *store, int64_t seen);
void usage_note_leaving(const Store *store);
