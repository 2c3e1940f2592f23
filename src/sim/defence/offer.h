/* The choices between the battles of Siege. After its last wave, a battle
 * continues while the player chooses a card and then a map. It counts as won
 * after the second choice. */
#pragma once

#include "sim/command.h"

/* What is to be chosen now, or OFFERS if nothing is. */
SiegeOffer offer_pending(const World *world);

static inline bool offer_is_open(const World *world)
{
    return offer_pending(world) != OFFERS;
}

/* Whether both choices are made, so that the next battle can begin. */
static inline bool offer_is_done(const World *world)
{
    return world->taken[OFFER_OF_MAPS] > 0;
}

/* The wave's number, counted through all the battles of a run. In any other
 * game it is just the wave. */
static inline int wave_in_run(const World *world)
{
    return world->map->hand.siege.waves_before + world->wave;
}

/* Makes the offer that is due, if one is, or else ends the battle. */
void offer_next(World *world);

/* The `take` command. */
Refusal offer_check(const World *world, Command command);
void offer_take(World *world, Command command);

/* Copies lives, score and time from the battle before to a new world. */
void offer_carry_over(World *world, const World *before);
