/* Powers: what the player aims by hand while a wave runs. Using one makes a
 * PowerCast, which waits for its delay, lands, and may then last for a time.
 *
 * What a cast does to enemies is here. tower.c handles its help for towers,
 * and enemy.c how it shows hidden enemies. */
#pragma once

#include "sim/command.h"

Refusal power_check(const World *world, Command command);
void power_use(World *world, Command command);

/* What a use costs, on a map that has a `power_price`; or else 0. */
int power_price(const Map *map, int kind);

/* Runs a tick of the cooldowns and the casts, in phase 6. */
void powers_run(World *world);

/* The damage that its shot would do now, before armour; 0 if it has none. */
int power_damage(const World *world, const PowerDef *def);

/* Whether it is aimed at towers, and not at enemies. */
static inline bool power_is_for_towers(const PowerDef *def)
{
    return def->shot.damage == UNSET && !def->holds && !def->reveals;
}

/* How many towers or enemies it would reach if it landed now. */
int power_count_reached(const World *world, int kind, Tile tile);
