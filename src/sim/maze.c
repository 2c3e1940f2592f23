#include "sim/maze.h"

static const Tile NEIGHBOURS[] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};

void maze_start(Maze *maze, const Land *land)
{
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            maze_reset_tile(maze, land, (Tile){x, y});
}

static inline bool is_on_board(Tile tile)
{
    return (unsigned)tile.x < BOARD_WIDTH && (unsigned)tile.y < BOARD_HEIGHT;
}

int maze_steps(const Maze *maze, Tile tile)
{
    return is_on_board(tile) ? maze->steps[tile.y][tile.x] : MAZE_WALL;
}

Tile maze_turn(Tile facing, int turns)
{
    switch (turns) {
    case 0: return facing;
    case 1: return (Tile){-facing.y, facing.x};
    case 2: return (Tile){facing.y, -facing.x};
    default: return (Tile){-facing.x, -facing.y};
    }
}

/* Breadth-first search, outward from the exits: tiles leave the queue in
 * order of distance, so the first count that a tile gets is its least. */
void maze_solve(Maze *maze, const Gates *exits)
{
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            maze->steps[y][x] = (short)MIN(maze->steps[y][x], MAZE_CUT_OFF);

    Tile queue[BOARD_WIDTH * BOARD_HEIGHT];
    int queued = 0;
    for (int i = 0; i < exits->count; i++) {
        Tile exit = exits->at[i];
        if (maze_steps(maze, exit) == MAZE_CUT_OFF) {
            maze->steps[exit.y][exit.x] = 0;
            queue[queued++] = exit;
        }
    }
    for (int i = 0; i < queued; i++) {
        int steps = maze->steps[queue[i].y][queue[i].x] + 1;
        for (int side = 0; side < LENGTH(NEIGHBOURS); side++) {
            Tile next = tile_add(queue[i], NEIGHBOURS[side]);
            if (is_on_board(next) &&
                maze->steps[next.y][next.x] == MAZE_CUT_OFF) {
                maze->steps[next.y][next.x] = (short)steps;
                queue[queued++] = next;
            }
        }
    }
}

static bool reaches_all(const Maze *maze, const Gates *gates)
{
    for (int i = 0; i < gates->count; i++)
        if (maze_steps(maze, gates->at[i]) < 0)
            return false;
    return true;
}

bool maze_joins_gates(const Maze *maze, const Land *land)
{
    if (!reaches_all(maze, &land->entries))
        return false;
    if (land->exits.count == 1)
        return true;
    Maze backward = *maze;
    maze_solve(&backward, &land->entries);
    return reaches_all(&backward, &land->exits);
}

Tile maze_next(const Maze *maze, Tile here, Tile facing)
{
    int steps = maze_steps(maze, here);
    for (int turns = 0; turns < 4 && steps > 0; turns++) {
        Tile next = tile_add(here, maze_turn(facing, turns));
        if (maze_steps(maze, next) == steps - 1)
            return next;
    }
    return here;
}
