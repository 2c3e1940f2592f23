/* Fixed shopping lists: players who buy the same things on every map, where
 * `suggest` says, and give no command while a wave runs. */
#pragma once

#include "bot/assessment.h"

typedef struct {
    const char *towers; /* bought in turn, and then round again */
    int plain;  /* how many it builds before the first upgrade; 0 for none */
    int branch; /* that goes to the top */
} List;

enum { LIST_COUNT = 24 };
extern const List LISTS[LIST_COUNT];

/* Such as "zap" or "dart+cannon/3a", in `name`. */
const char *list_name(const List *list, char name[static NAME_SIZE]);

/* Plays one game on normal. */
Findings list_play(const List *list, Map *map, uint64_t seed);
