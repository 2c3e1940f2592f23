/* Everything that is needed to draw the land: what each tile is, what lies
 * under the roads, and where the paths begin and end. Two plans that are
 * equal byte for byte give the same picture. */
#pragma once

#include "sim/region.h"

/* A gate is GATE plus the direction that it opens in, in quarter turns. */
enum { NO_END, KEEP, GATE };

typedef struct {
    int width, height;
    unsigned char tiles[BOARD_HEIGHT][BOARD_WIDTH]; /* as in Land */
    unsigned char drawn[BOARD_HEIGHT][BOARD_WIDTH]; /* as in the Map */
    unsigned char ends[BOARD_HEIGHT][BOARD_WIDTH];
    bool rubble[BOARD_HEIGHT][BOARD_WIDTH];
    Region way;
} LandPlan;

void land_plan_make(LandPlan *plan, const Map *map, const Land *land,
                    const Region *way);

/* The nearest tile that is on the board. */
static inline Tile plan_nearest(const LandPlan *plan, Tile tile)
{
    return (Tile){clamp(tile.x, 0, plan->width - 1),
                  clamp(tile.y, 0, plan->height - 1)};
}

static inline Terrain plan_terrain(const LandPlan *plan, Tile tile)
{
    tile = plan_nearest(plan, tile);
    return (Terrain)plan->tiles[tile.y][tile.x];
}

static inline bool plan_is_way(const LandPlan *plan, Tile tile)
{
    return (unsigned)tile.x < (unsigned)plan->width &&
           (unsigned)tile.y < (unsigned)plan->height &&
           (plan->way.has[tile.y][tile.x] ||
            plan->tiles[tile.y][tile.x] == ROAD);
}

/* Like plan_terrain, but a road gives what it lies on: water or ground. */
Terrain plan_under_road(const LandPlan *plan, Tile tile);
