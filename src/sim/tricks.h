/* What some enemies do to get past towers that all stand in one place: they
 * dive, tunnel, are carried, charge, harden, endure, cover each other, and
 * change as they are hurt. Most of it counts tiles and not ticks, so that
 * slowing an enemy never wears a trick out. */
#pragma once

#include "sim/world.h"

enum {
    /* Nobody is out of reach with less than this far to go. */
    LAST_STRETCH = 4 * TILE,
    CHARGE_MAX = 3 * WHOLE / 2, /* the most haste that charging gives */
};

/* The newest enemy has entered at the start of its way. */
void tricks_enter(World *world);

/* It has stepped onto a new tile, and is not filed in the grid. */
void tricks_step(World *world, Enemy *enemy);

/* As much of `damage` as it can still lose on this tile. */
int64_t tricks_endure(const Enemy *enemy, int64_t damage);

/* It has lost some health to a type of damage. */
void tricks_hurt(World *world, Enemy *enemy, int64_t lost, DamageType type);

/* Lets a living enemy dive or begin a phase, if its wounds call for that.
 * Returns how many offspring it calls. The grid must be filled after. */
int tricks_settle(World *world, Enemy *enemy);

/* Works out whom the shield-bearers cover in this tick. */
void tricks_cover(World *world);
