/* Towers' special rules, such as shots that bounce: see Special in defs.h.
 *
 * Few games have any. So the loops of phases 4 to 6 know nothing of them, and
 * each of those calls one function here if `world->has_specials`. That looks
 * through the tick's events or shots to find what has happened. */
#pragma once

#include "sim/world.h"

/* Phase 4, after the towers have fired. Mines go off here too. */
void special_fire(World *world);

/* Phase 5, after the shots have moved. */
void special_fly(World *world);

/* Phase 6, after the shots have hit. */
void special_hit(World *world);

/* Phase 7, for each enemy that a tower has killed. The second returns whether
 * the rule applied. */
void special_spark(World *world, const Tower *killer, const Enemy *dead);
bool special_freeze(World *world, const Tower *killer, const Enemy *dead);

/* Where a lone tower must aim. Its shots fly farther than their `reach`. */
Vec special_lead(const World *world, const Enemy *enemy, Vec from,
                 const ShotDef *shot);

/* The rest is only for the files of this folder. */

/* Bounces, returns or lays as a mine each shot whose flight has ended. */
void special_end_flights(World *world);

/* Only for a tower's shot. */
static inline const Special *shot_special(const Map *map, const Shot *shot)
{
    return &map->towers.items[shot->kind]
                .stats[shot->tiers[0]][shot->tiers[1]]
                .special;
}

/* Sets a copy of `model` flying as a new shot, which has hit nothing. */
void special_launch(World *world, SpecialRule rule, Shot model, int angle);

/* Reports that a tower's rule has reached an enemy from a point. */
void special_report(World *world, SpecialRule rule, Id tower, Vec from,
                    const Enemy *enemy);
