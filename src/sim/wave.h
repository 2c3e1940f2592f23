/* Waves: what each holds, endless ones too, and what calling it pays. */
#pragma once

#include "sim/endless.h"
#include "sim/world.h"

enum {
    ENDLESS_WAVES_MAX = 100000,
    EARLY_WAVES_MAX = 3,  /* with this many running, a call pays nothing */
    POINTS_PER_GOLD = 10, /* for bounties and early calls */
    POINTS_PER_LIFE = 100,
};

/* Waves count from 1. After the map's last wave, a new one is mixed in
 * `room`. On a map that doesn't mix, the last ten waves repeat instead. */
const Wave *wave_at(const World *world, int wave, Mix *room);

/* Like wave_at, but it never mixes. It is for the map's own waves. */
const Wave *wave_def(const Map *map, int wave);

/* What multiplies the health of one of a wave's groups, in thousandths.
 * The number of seats is in it. */
int64_t wave_toughness(const World *world, int wave, const Group *group);

/* How many enemies a wave lists. Its "crowd" counts their offspring too. */
int64_t wave_listed(const Wave *wave);
int64_t wave_crowd(const Map *map, const Wave *wave);
int64_t wave_crowd_at(const World *world, int wave);

int64_t wave_reward(const Map *map, int wave);
int64_t wave_interest(const World *world, int seat);

/* What a wave pays a seat before interest: the reward, and the income of its
 * own towers and sends. */
int64_t wave_income(const World *world, int seat, int wave);

/* Pays every seat for a wave, and refills the towers that renew. */
void wave_pay(World *world, int wave);

/* The gold for calling the next wave now. It shrinks as the last wave's
 * enemies go. It is 0 while many waves run, so piling them up earns
 * nothing. */
int64_t wave_early_bonus(const World *world);

bool wave_remains(const World *world);
void wave_call(World *world);

/* For testing a map: skips the next wave, and pays what it would have
 * paid. */
void wave_skip(World *world);

/* NULL unless that wave is running. */
RunningWave *wave_running(const World *world, int wave);

/* The first wave that lists a kind of enemy, or 0 if none does. */
int wave_first_with(const Map *map, int kind);

/* Adds to the score of a game of waves, by the map's multiplier. */
void wave_award(World *world, int64_t points);
