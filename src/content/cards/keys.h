/* Every key of a card. glacis-pack(5) is the same list, in words. */
#pragma once

#include "content/field.h"

enum {
    CARDS_MAX = 200,  /* in a list */
    PATCHES_MAX = 20, /* of one kind, in a card */
};

/* The waves that a patch is for: `from`, and each `every` after it. */
typedef struct {
    int from, every;
} Beat;

extern const Field CARD_KEYS[];       /* of a Card */
extern const Field CHALLENGE_KEYS[];  /* of a Card */
extern const Field MAP_PATCH_KEYS[];  /* of nothing */
extern const Field PATCH_KEYS[];      /* of nothing */
extern const Field WAVE_PATCH_KEYS[]; /* of a Beat */
extern const Field HAND_KEYS[];       /* of a CardHand */
extern const char *const CARD_KIND_NAMES[];
extern const char *const RARITY_NAMES[];
