/* The choices between the battles of Siege. After its last wave, a battle
 * continues while the player answers offers. It counts as won after the
 * choice that marches to the next. */
#pragma once

#include "sim/command.h"

/* How many offers have been answered since the battle was won. */
int offers_answered(const World *world);

/* The choice that was taken from one of those. */
const RunChoice *offer_answer(const World *world, int index);

/* Whether the run is between two battles. */
static inline bool offer_is_open(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    return world->stars && siege->battle < siege->battles &&
           world->outcome == OPEN;
}

/* What is to be chosen now, or NULL. */
const RunOffer *offer_pending(const World *world);

/* Whether the game waits for siege_advance to put an offer in its map. */
static inline bool offer_is_due(const World *world)
{
    return offer_is_open(world) && !offer_pending(world);
}

/* Whether the choices are made, so that the next battle can begin. */
static inline bool offer_is_done(const World *world)
{
    return world->outcome == WON && world->taken[0];
}

/* The wave's number, counted through all the battles of a run. In any other
 * game it is just the wave. */
static inline int wave_in_run(const World *world)
{
    return world->map->hand.siege.waves_before + world->wave;
}

/* Announces the pending offer, or ends a game that has no offers. */
void offer_next(World *world);

/* The `take` command. */
Refusal offer_check(const World *world, Command command);
void offer_take(World *world, Command command);

/* Copies lives, score and time from the battle before to a new world. */
void offer_carry_over(World *world, const World *before);

/* The run's veteran, if it is on the board. */
static inline Tower *veteran_tower(const World *world)
{
    return world_tower(world, world->veteran);
}

/* Whether the next tower of this kind would be the veteran. */
bool veteran_is_next(const World *world, int kind);

/* Call it for each new tower. It makes that the veteran, if it is next. */
void veteran_arrive(World *world, Tower *tower);
