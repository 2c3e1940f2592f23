/* Waves: which enemies each has, how strong they are, and the gold that each
 * pays. To "call" a wave is to start it. A "seat" is one player. */
#pragma once

#include "sim/endless.h"
#include "sim/world.h"

enum {
    ENDLESS_WAVES_MAX = 100000,
    EARLY_WAVES_MAX = 3,  /* with this many running, a call pays nothing */
    POINTS_PER_GOLD = 10, /* for bounties and early calls */
    POINTS_PER_LIFE = 100,
};

/* Waves count from 1. After the map's last wave come endless waves. If the
 * map has `mixes`, each is a random mix, which is built in the caller's
 * `room`. Otherwise the last ten waves repeat. */
const Wave *wave_at(const World *world, int wave, Mix *room);

/* Like wave_at, but it never mixes. It is for the map's own waves. */
const Wave *wave_def(const Map *map, int wave);

/* What multiplies the health of one of a wave's groups, in thousandths. It is
 * higher with more players. */
int64_t wave_toughness(const World *world, int wave, const Group *group);

/* How many enemies a wave lists. Its "crowd" counts their offspring too. */
int64_t wave_listed(const Wave *wave);
int64_t wave_crowd(const Map *map, const Wave *wave);
int64_t wave_crowd_at(const World *world, int wave);

int64_t wave_reward(const Map *map, int wave);
int64_t wave_interest(const World *world, int seat);

/* What a wave pays a player before interest: the reward, the income of their
 * towers, and in versus the income from sending enemies. */
int64_t wave_income(const World *world, int seat, int wave);

/* Pays every player for a wave, and refills the towers that have `renews`. */
void wave_pay(World *world, int wave);

/* The bonus gold for calling the next wave now. It shrinks as the current
 * wave's enemies die. It is 0 while many waves run, so calling them all at
 * once earns nothing. */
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
