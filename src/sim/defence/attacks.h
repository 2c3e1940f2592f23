/* Enemies' attacks on tiles, called blows. Each is marked on the board first,
 * and lands later. So the player has time to shield or sell the towers there,
 * or to hurt the attacker enough to cancel it. */
#pragma once

#include "sim/world.h"

/* With this many marks on their side, attackers wait. */
enum { MARKED_MAX = 64 };

/* Enemies whose attack is ready mark their tiles. */
void attacks_aim(World *world);

/* Marks the tile on which an enemy has died, if it is one that bursts. */
void attacks_burst(World *world, const Enemy *enemy);

/* Whether a tower is marked for a blow that would stun it, not destroy it. */
bool attacks_will_stun(const World *world, const Tower *tower);

/* Runs one tick of each blow: it is cancelled, or waits, or lands. */
void attacks_land(World *world);

/* Removes a tower that an enemy has destroyed. */
void attacks_raze(World *world, const Tower *tower);
