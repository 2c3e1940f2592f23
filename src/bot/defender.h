/* A player of tower defence with one set of tactics. It buys and aims towers,
 * uses powers, leads its units, and reacts to marked tiles. The greedy bot is
 * a defender with a beginner's tactics. Ace and the solver try several. */
#pragma once

#include "bot/shopper.h"
#include "bot/use_power.h"
#include "session/language.h"

/* To start one, set `shopper.tactics` and leave the rest zero. */
typedef struct {
    Shopper shopper;
    FireMap fire_map;
    int surveyed;          /* the wave that `fire_map` is for */
    int64_t used_power_at; /* the tick of its last power */
    int64_t marches_at;    /* the next tick in which it may order a march */
    int posted_for;        /* the wave that it has posted its commander for */
} Defender;

/* Its next command. With nothing else to do, that is `wait` in a wave and
 * `wave` after it. */
Command defender_think(Defender *defender, const World *world);

/* Buys for the next wave and plays it to its end. Adds the commands to
 * `script` unless that is NULL. Returns the work done: the things on the
 * board in each tick, plus a fixed amount for each choice. */
int64_t defender_play_wave(const Tactics *tactics, World *world,
                           Script *script);
