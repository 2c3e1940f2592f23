/* Open maps: the walls, and how far each tile is from an exit. */
#pragma once

#include "sim/land.h"

/* In place of a distance. */
enum { MAZE_WALL = -2, MAZE_CUT_OFF = -1 };

typedef struct {
    short steps[BOARD_HEIGHT][BOARD_WIDTH]; /* to the nearest exit */
} Maze;

/* A maze whose only walls are the land's own, not yet solved. */
void maze_start(Maze *maze, const Land *land);

/* The same for one tile. */
static inline void maze_reset_tile(Maze *maze, const Land *land, Tile tile)
{
    bool is_free = terrain_is_walked(land->tiles[tile.y][tile.x]) &&
                   !land->rubble[tile.y][tile.x];
    maze->steps[tile.y][tile.x] = is_free ? MAZE_CUT_OFF : MAZE_WALL;
}

static inline void maze_add_wall(Maze *maze, Tile tile)
{
    maze->steps[tile.y][tile.x] = MAZE_WALL;
}

/* Counts the steps from every tile to the nearest exit. */
void maze_solve(Maze *maze, const Gates *exits);

/* Whether a solved maze has a path from every entry to some exit, and to
 * every exit from some entry. */
bool maze_joins_gates(const Maze *maze, const Land *land);

/* All that lies off the board is wall. */
int maze_steps(const Maze *maze, Tile tile);

/* The next tile on a shortest path. If several are equal, it prefers straight
 * on, then right, then left. `here` if there is no path, or it has ended. */
Tile maze_next(const Maze *maze, Tile here, Tile facing);

/* Forward, right, left and back, for `turns` 0 to 3. */
Tile maze_turn(Tile facing, int turns);
