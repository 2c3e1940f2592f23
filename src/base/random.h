/* Seeded random numbers and a hash, the same on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The state starts as the seed: `Random random = {seed};`. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to `count` - 1. */
int random_below(Random *random, int count);

/* From `least` to `most`. */
static inline int random_between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

/* Detects a damaged file, or two copies of a game that differ. It can't stop
 * somebody who cheats on purpose. */
uint64_t hash_bytes(const void *bytes, size_t size);
