/* Selling, and why selling and rebuilding never beats leaving a tower
 * standing. Under a map's `strict_sales`, each thing that a new tower would
 * have over an old one has its answer here:
 *
 *   a loaded gun    built during a wave, it starts with its whole cooldown,
 *                   and an upgrade that lengthens that adds the difference
 *   a clear head    a tower can't be sold during a wave while it is stunned,
 *                   or a shot or blow that would stun it is on its way
 *   unused volleys  the refund shrinks as it wears out
 *   a door          a wall sold during a wave leaves rubble, and one that
 *                   has turned an enemy is no longer refunded in full */
#pragma once

#include "sim/command.h"

Refusal sale_check(const World *world, const Tower *tower);
bool sale_leaves_rubble(const World *world, const Tower *tower);
void sale_make(World *world, const Tower *tower);

/* For a tower that has just been built, and perhaps `diverted` an enemy. */
void sale_note_build(const World *world, Tower *tower, bool diverted);

/* For one that has just been upgraded, and was as `before`. */
void sale_note_upgrade(const World *world, Tower *tower, const Tower *before);
