/* The board at one wave: the map's terrain, its roads, and its changes so
 * far. `world->land` is the current one, which also has what the player has
 * done to it. */
#pragma once

#include "sim/map.h"

/* Entries or exits of an open map. */
typedef struct {
    int count;
    Tile at[GATES_MAX];
} Gates;

typedef struct {
    int width, height;
    unsigned char tiles[BOARD_HEIGHT][BOARD_WIDTH]; /* rock off the board */
    bool rubble[BOARD_HEIGHT][BOARD_WIDTH];
    bool closed[WAYS_MAX]; /* by route, or by entry */
    Gates entries, exits;  /* those that are open; none on a route map */
} Land;

/* The board of a wave, with the forest on the `cleared` tiles gone. That list
 * may be NULL. */
Land land_at_wave(const Map *map, int wave, const Tiles *cleared);

/* The first wave after `wave` that has a new board, or 0 if none has. */
int land_next_change(const Map *map, int wave);

static inline Terrain land_terrain(const Land *land, Tile tile)
{
    return (Terrain)land->tiles[tile.y][tile.x];
}

static inline bool land_is_open(const Land *land)
{
    return land->entries.count > 0;
}

/* What a hill adds to the range and reach of a tower on this tile. */
static inline int land_hill_range(const Land *land, Tile tile)
{
    return land_terrain(land, tile) == HILL ? TILE : 0;
}

/* How likely enemies are to take a route or an entry: 0 if it is closed. */
int land_way_weight(const Land *land, const Map *map, int way);
