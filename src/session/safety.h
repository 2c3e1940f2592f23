/* The rule of the safety pause: no life is lost while nobody is there.
 *
 * A dead link often can't be seen, since tmux and mosh answer for the
 * terminal and old terminals don't answer at all. So the rule asks only how
 * long the player has been silent: how long since a key or the mouse. */
#pragma once

#include "base/clock.h"
#include "sim/world.h"

/* Rounds a silence down to one of the lengths that matter: 0, 2 or 10
 * seconds. */
int64_t safety_round_down(int64_t silence);

/* How many of the next `ticks` may run before the game must pause. */
int safety_ticks_allowed(const World *world, int ticks, int64_t silence);

/* Whether the next tick would take the last life. */
bool safety_last_life_is_at_stake(const World *world);
