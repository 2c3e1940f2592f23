#include "sim/mouse.h"

enum { FORWARD, RIGHT, LEFT, BACK };

static Tile mark_direction(int mark)
{
    return maze_turn((Tile){1, 0}, mark - MARK_STEP);
}

static void mark_step(Trail *trail, Tile from, Tile to)
{
    for (int mark = MARK_STEP; mark < MARKS; mark++)
        if (tile_equal(tile_add(from, mark_direction(mark)), to))
            trail->marks[to.y][to.x] = (unsigned char)mark;
}

static void start_at(Trail *trail, Tile here)
{
    memset(trail->marks, MARK_UNVISITED, sizeof trail->marks);
    trail->marks[here.y][here.x] = MARK_START;
}

void mouse_forget(Trail *trail, const Leg *leg)
{
    start_at(trail, leg->tile);
    mark_step(trail, leg->tile, leg->to);
}

void mouse_add_trail(World *world, const Enemy *mouse)
{
    ARRAY_PUSH(world->trails, (Trail){.mouse = mouse->id});
    mouse_forget(ARRAY_LAST(world->trails), &mouse->leg);
}

bool mouse_step_back(const Trail *trail, Tile here, Tile *back)
{
    int mark = trail->marks[here.y][here.x];
    if (mark < MARK_STEP)
        return false;
    *back = tile_sub(here, mark_direction(mark));
    return true;
}

bool mouse_path_has(const Trail *trail, Tile here, Tile tile)
{
    while (!tile_equal(here, tile))
        if (!mouse_step_back(trail, here, &here))
            return false;
    return true;
}

MouseMove mouse_choose(const Maze *maze, const Trail *trail, Tile here,
                       Tile facing)
{
    Tile next = here;
    for (int turn = FORWARD; turn <= LEFT; turn++) {
        next = tile_add(here, maze_turn(facing, turn));
        if (maze_steps(maze, next) != MAZE_WALL &&
            trail->marks[next.y][next.x] == MARK_UNVISITED)
            return (MouseMove){next, false};
    }
    if (mouse_step_back(trail, here, &next))
        return (MouseMove){next, false};

    for (int turn = FORWARD; turn <= BACK; turn++) {
        next = tile_add(here, maze_turn(facing, turn));
        if (maze_steps(maze, next) != MAZE_WALL)
            break;
    }
    return (MouseMove){next, true};
}

void mouse_remember(const Maze *maze, Trail *trail, const Leg *leg)
{
    Tile here = leg->to;
    MouseMove move =
        mouse_choose(maze, trail, here, tile_sub(here, leg->from));
    if (move.restarts)
        start_at(trail, here);
    if (trail->marks[move.to.y][move.to.x] == MARK_UNVISITED)
        mark_step(trail, here, move.to);
}
