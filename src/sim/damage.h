/* What a hit does to an enemy, and the burns and healing that go on after.
 *
 * Damage is worked out in thousandths of a point, because 15% more on a hit
 * of 3 must count. An enemy loses the whole points, and what is left over is
 * added to the next hit on it. A map without `exact_damage`, such as that of
 * an older record, rounds to whole points at each step instead. */
#pragma once

#include "sim/world.h"

enum { DAMAGE_MAX = 1000000000 };

/* The damage, in thousandths, that an enemy would take from a hit of so many
 * points, after its armour, resistance, cover and exposure. */
int64_t damage_expected(const Enemy *enemy, int points, DamageType type);

/* A kind of shot that has no effect but its damage. */
static inline ShotDef damage_only(int64_t points, int type)
{
    return (ShotDef){
        .damage = (int)MIN(points, DAMAGE_MAX), .type = type, .slow = WHOLE};
}

/* Applies a shot's damage and effects. Returns the damage. */
int64_t damage_by_shot(World *world, Enemy *enemy, const Shot *shot);

/* The same for a shot that hits from its `at` without flying, and reports the
 * hit. `unit` is the commander that gets the credit, or 0. */
void damage_splash(World *world, Enemy *enemy, const Shot *shot, Id unit);

/* Runs one tick of an enemy's burning, and of the healing that it does. */
void damage_burn(World *world, Enemy *enemy);
void damage_heal(World *world, Enemy *healer);
