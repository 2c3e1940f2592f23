/* A game of several seats as one of them sees it: a world in which that seat
 * is the first. In versus it is that seat's half alone, with no clock.
 * Whatever can play alone can so play in any seat. */
#pragma once

#include "sim/command.h"

/* Makes `view`, which is all zeroes or a world, the seat's. */
void view_take(World *view, const World *world, int seat);

/* What a command for the view is in the game itself. */
Command view_command(const World *world, int seat, Command command);
