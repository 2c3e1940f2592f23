/* The tick: a thirtieth of a second of the game, in seven phases. Each
 * phase has a file of its own. Sortie puts its own in place of some: see
 * rules.h. */
#pragma once

#include "sim/world.h"

/* Runs one tick, and leaves what happened in `world->events`. */
void sim_tick(World *world);

/* The inspector uses these to run a tick step by step, on a copy of a
 * world. */
void tick_begin(World *world);
/* Runs only one of the seven phases, counted from 0. */
void tick_run_phase(World *world, int phase);

void phase_spawn(World *world);
void phase_walk(World *world);
void phase_scan(World *world);
void phase_fire(World *world);
void phase_fly(World *world);
void phase_hit(World *world);
void phase_settle(World *world);
