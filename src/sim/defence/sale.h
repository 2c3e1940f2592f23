/* Selling. With a map's `strict_sales`, selling a tower and building it again
 * gains nothing. There is a rule for each thing that it could gain:
 *
 *   a loaded gun    a tower built during a wave must reload first, and an
 *                   upgrade that slows its reload adds the difference
 *   no stun         a tower can't be sold during a wave while it is stunned,
 *                   or while a shot or a blow is about to stun it
 *   new uses        the refund shrinks as a tower wears out
 *   an open path    a wall sold during a wave leaves rubble, and one that
 *                   has turned an enemy back is not refunded in full */
#pragma once

#include "sim/command.h"

Refusal sale_check(const World *world, const Tower *tower);
bool sale_leaves_rubble(const World *world, const Tower *tower);
void sale_make(World *world, const Tower *tower);

/* Leaves rubble on the tile of a tower that is about to go, if it should. */
void sale_vacate(World *world, const Tower *tower);

/* Applies those rules to a new tower. `diverted` says that it has made an
 * enemy turn back. */
void sale_note_build(const World *world, Tower *tower, bool diverted);

/* Applies them to an upgraded tower. `before` is a copy from before the
 * upgrade. */
void sale_note_upgrade(const World *world, Tower *tower, const Tower *before);
