/* Between the battles of a run. A battle that is cleared stays open while a
 * card and then a map are chosen, and is won with the second choice. */
#pragma once

#include "sim/command.h"

/* What is to be chosen now, or OFFERS if nothing is. */
SiegeOffer offer_pending(const World *world);

static inline bool offer_is_open(const World *world)
{
    return offer_pending(world) != OFFERS;
}

/* Whether the battle is done with, and another is to follow. */
static inline bool offer_is_settled(const World *world)
{
    return world->taken[OFFER_OF_MAPS] > 0;
}

/* Makes the offer that is due, if one is, or else ends the battle. */
void offer_next(World *world);

/* The `take` command. */
Refusal offer_check(const World *world, Command command);
void offer_take(World *world, Command command);

/* Gives a world that has just started what the battle before leaves it. */
void offer_carry(World *world, const World *before);
