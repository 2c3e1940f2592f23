/* A game of several seats as one seat sees it: a world in which that seat is
 * the first. In versus it has only that seat's half, and no clock. So a bot
 * that can play alone can play in any seat. */
#pragma once

#include "sim/command.h"

/* Makes `view`, which is all zeroes or a world, the seat's. */
void view_take(World *view, const World *world, int seat);

/* Turns a command for the view into one for the real game. */
Command view_command(const World *world, int seat, Command command);
