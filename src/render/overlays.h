/* Draws what a player doesn't normally see, such as waypoints and targets.
 * The inspector and the lessons use these. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* A number in a tile. A small tile has room for only its last two digits. */
void overlay_number(const Board *board, Tile tile, int number, Ink ink);

/* A dotted line, without its two ends. */
void overlay_line(const Board *board, Vec from, Vec to);

/* A route's waypoints, by number. */
void overlay_route(const Board *board, const Route *route);

/* One tower's range, and a line from each to its target. */
void overlay_aims(const Board *board, const World *world,
                  const Tower *chosen);

/* How many enemies each bucket of the grid holds. The buckets that a search
 * by `tower` can reach are lit, unless it is NULL. */
void overlay_buckets(const Board *board, const World *world,
                     const Tower *tower);

/* The steps to the exit, up to `most`. */
void overlay_distances(const Board *board, const Maze *maze, int most);

/* A mouse's recorded path, and the dead ends that it has backed out of. */
void overlay_trail(const Board *board, const World *world,
                   const Enemy *mouse);

/* Which cells have changed since the last picture. Only those need to be sent
 * to a terminal. A zeroed Changes has seen no picture yet. */
typedef struct {
    ARRAY(Cell) before;
    ARRAY(int) changed; /* by the last frame that changed any */
} Changes;

/* Compares the board with the last that was noted. Call it before marking,
 * or the marks would count as changes themselves. */
void changes_note(Changes *changes, const Board *board);
void changes_mark(const Changes *changes, const Board *board);
void changes_free(Changes *changes);
