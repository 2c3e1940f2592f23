/* How a bot reads a running wave: where the towers fire, which enemies are
 * likely to get through, and where they will be. */
#pragma once

#include "sim/world.h"

/* Where the towers fire, as enemies meet it on their way. */
typedef struct {
    /* The share of all the fire on the way that an enemy has passed at each
     * tile: for walkers, and then for flyers. */
    float passed_share[2][BOARD_HEIGHT][BOARD_WIDTH];
    /* The fire on each tile, as a share of the highest. */
    float fire[BOARD_HEIGHT][BOARD_WIDTH];
} FireMap;

void fire_map_survey(FireMap *fire_map, const World *world);

/* Pressure is 0 for an unhurt enemy that has just entered, and 1.5 for one
 * that has passed every tower. Damage lowers it, by up to 1. */
double pressure_of(const FireMap *fire_map, const World *world,
                   const Enemy *enemy);

/* Where it will be in some ticks, if nothing slows it. */
Tile enemy_tile_after(const World *world, const Enemy *enemy, int ticks);
