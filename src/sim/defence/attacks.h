/* Enemies' attacks on tiles. Each blow is marked on the board first and
 * lands later, so there is time to shield what stands there, to sell what
 * would be razed, to build elsewhere, or to make the attacker falter. */
#pragma once

#include "sim/world.h"

/* With this many marks on their side, attackers wait. */
enum { MARKED_MAX = 64 };

/* Those whose attack is ready mark their tiles. */
void attacks_aim(World *world);

/* Marks the tile on which an enemy has died, if it is one that bursts. */
void attacks_burst(World *world, const Enemy *enemy);

/* Whether a tower is marked for a blow that would stun and not raze it. */
bool attacks_will_stun(const World *world, const Tower *tower);

/* Runs one tick of each mark: it is called off, or waits, or lands. */
void attacks_land(World *world);
