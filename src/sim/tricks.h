/* What some enemies do to get past towers that all stand in one place. They
 * dive, tunnel, are carried, speed up, harden, limit their damage, cover each
 * other, and change as they are hurt. Most tricks count tiles and not ticks,
 * so slowing an enemy never uses a trick up. */
#pragma once

#include "sim/world.h"

enum {
    /* No enemy is out of reach with less than this far to go. */
    LAST_STRETCH = 4 * TILE,
    CHARGE_MAX = 3 * WHOLE / 2, /* the most speed that charging adds */
};

/* Starts the tricks of the newest enemy, which has just entered. */
void tricks_enter(World *world);

/* Call it when an enemy steps onto a new tile, while it is out of the
 * grid. */
void tricks_step(World *world, Enemy *enemy);

/* How much of `damage` an enemy can still take on this tile. */
int64_t tricks_endure(const Enemy *enemy, int64_t damage);

/* Call it when an enemy has lost health. */
void tricks_hurt(World *world, Enemy *enemy, int64_t lost, DamageType type);

/* Lets a living enemy dive or begin a form, if it is hurt enough. Returns
 * how many offspring it summons. The grid must be filled afterwards. */
int tricks_settle(World *world, Enemy *enemy);

/* Works out which enemies are covered by others in this tick. */
void tricks_cover(World *world);
