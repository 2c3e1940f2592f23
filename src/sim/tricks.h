/* Tricks are enemies' special abilities. They punish a player who builds in
 * only one place. An enemy may go underground, be carried through the air,
 * speed up, take less damage, shield others, or change when it is hurt.
 *
 * Most tricks last for a number of tiles, not ticks. So a slowed enemy still
 * gets just as far with its trick. */
#pragma once

#include "sim/world.h"

enum {
    /* For this last part of its path, every enemy is back on the ground. */
    LAST_STRETCH = 4 * TILE,
    CHARGE_MAX = 3 * WHOLE / 2, /* the most speed that charging adds */
};

/* Starts the tricks of the newest enemy, which has just entered. */
void tricks_enter(World *world);

/* Call it when an enemy steps onto a new tile, before grid_move. */
void tricks_step(World *world, Enemy *enemy);

/* Lifts an enemy that leaps over the unit that would have held it. */
void tricks_leap(World *world, Enemy *enemy);

static inline bool enemy_is_leaping(const Enemy *enemy)
{
    return enemy->is_carried && enemy->def->leaps;
}

/* How much of `damage` an enemy can still take on this tile. */
int64_t tricks_endure(const Enemy *enemy, int64_t damage);

/* Call it when an enemy has lost health. */
void tricks_hurt(World *world, Enemy *enemy, int64_t lost, DamageType type);

/* Sends a living enemy underground, or into its next form (such as a boss's
 * phase 2), if it is hurt enough. Returns how many new enemies it summons.
 * Call grid_fill afterwards. */
int tricks_settle(World *world, Enemy *enemy);

/* Works out which enemies are shielded by others in this tick. */
void tricks_cover(World *world);
