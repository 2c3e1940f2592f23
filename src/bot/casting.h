/* When and where a bot uses a power. It goes by a power's numbers, never by
 * its name. */
#pragma once

#include "bot/taste.h"
#include "sim/command.h"

/* The defence as the enemy meets it, for walkers and then for flyers. */
typedef struct {
    /* The share of the fire along the way that lies before each tile. */
    float behind[2][BOARD_HEIGHT][BOARD_WIDTH];
    /* The fire on each tile, against the most on any. */
    float fire[BOARD_HEIGHT][BOARD_WIDTH];
} Depth;

void depth_survey(Depth *depth, const World *world);

/* A power is used once the pressure reaches the taste's nerve. That is 0 for
 * an unhurt enemy at the front, and 1.5 for one that is past every gun. */
bool casting_choose(const Taste *taste, const Depth *depth,
                    const World *world, Command *command);
