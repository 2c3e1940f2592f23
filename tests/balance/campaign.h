/* The skirmish maps and the campaign's, for tests that take them in turn. */
#pragma once

#include "content/embedded.h"
#include "support/games.h"

#define EACH_MAP(file) \
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)

/* A map of the built-in pack, counted from 1. */
static inline Map *campaign_map(int place)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "campaign:%d", place);
    return game_map(name);
}

/* GLACIS_FIRST_SEED=N tries seeds that the data was not tuned to. */
static inline int first_seed(void)
{
    const char *text = getenv("GLACIS_FIRST_SEED");
    int64_t seed = 1;
    ck_assert(!text || text_to_number(text, &seed));
    return (int)seed;
}
