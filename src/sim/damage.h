/* What a hit does to an enemy, and the burns and healing that go on after. */
#pragma once

#include "sim/world.h"

enum { DAMAGE_MAX = 1000000000 };

/* What is left of `damage` after armour, resistance, cover and exposure. */
int64_t damage_taken(const Enemy *enemy, int damage, DamageType type);

/* Applies a shot's damage and effects. Returns the damage. */
int64_t damage_by_shot(World *world, Enemy *enemy, const Shot *shot);

/* Runs one tick of an enemy's burning, and of the healing that it does. */
void damage_burn(World *world, Enemy *enemy);
void damage_heal(World *world, Enemy *healer);
