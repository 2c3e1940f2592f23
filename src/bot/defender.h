/* A player of tower defence with one taste: it shops, aims its towers, uses
 * its powers and answers marks. The greedy bot is one with a beginner's
 * taste; ace and the solver try several. */
#pragma once

#include "bot/casting.h"
#include "bot/shopper.h"
#include "session/language.h"

/* All zeroes but for its shopper's taste is one who has just sat down. */
typedef struct {
    Shopper shopper;
    Depth depth;
    int surveyed;    /* the wave that `depth` is for */
    int64_t cast_at; /* the tick of its last power */
} Defender;

/* Its next command: `wait` in a wave and `wave` after it, if nothing else. */
Command defender_think(Defender *defender, const World *world);

/* Shops for the next wave and plays it to its end. Adds the commands to
 * `script` unless that is NULL. Returns the work that it took, as the things
 * on the board in each tick and a like charge for each choice. */
int64_t defender_play_wave(const Taste *taste, World *world, Script *script);
