/* When and where a bot uses a power. It reads a power's numbers and never its
 * name, so it can use a map's own powers too. */
#pragma once

#include "bot/tactics.h"
#include "sim/command.h"

/* Where the towers fire, as enemies meet it on their way. */
typedef struct {
    /* The share of all the fire on the way that an enemy has passed at each
     * tile: for walkers, and then for flyers. */
    float passed_share[2][BOARD_HEIGHT][BOARD_WIDTH];
    /* The fire on each tile, as a share of the highest. */
    float fire[BOARD_HEIGHT][BOARD_WIDTH];
} FireMap;

void fire_map_survey(FireMap *fire_map, const World *world);

/* A power is used once the pressure reaches the tactics' `power_threshold`.
 * Pressure is 0 for an unhurt enemy that has just entered, and 1.5 for one
 * that has passed every tower. */
bool power_choose(const Tactics *tactics, const FireMap *fire_map,
                  const World *world, Command *command);
