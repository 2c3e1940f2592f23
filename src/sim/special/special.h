/* Towers' special rules, such as shots that bounce: see Special in defs.h.
 *
 * Few games have any. So the phases' own loops know nothing of them, and each
 * phase calls one function here if `world->has_specials`. Most of these look
 * through the tick's events to find what has happened. */
#pragma once

#include "sim/world.h"

/* Phase 4, after the towers have fired. Mines go off here too. */
void special_fire(World *world);

/* Phase 5, after the shots have moved. */
void special_fly(World *world);

/* Phase 6, after the shots have hit. */
void special_hit(World *world);

/* Phase 7, for each enemy that a tower has killed. */
void special_kill(World *world, const Tower *killer, const Enemy *dead);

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

/* A new shot of a tower's, which starts at `at` and has no angle yet. */
Shot special_shot(const World *world, const Tower *tower, Vec at);

/* Sets a copy of `model` flying as a new shot, which has hit nothing. */
void special_launch(World *world, SpecialRule rule, Shot model, int angle);

/* Reports that a tower's rule has reached an enemy from a point. */
void special_report(World *world, SpecialRule rule, Id tower, Vec from,
                    const Enemy *enemy);
