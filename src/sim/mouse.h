/* The mouse, which doesn't know the way and so searches depth first. */
#pragma once

#include "sim/world.h"

/* A trail's marks. The four from MARK_STEP up say which way the mouse was
 * going when it arrived, so following them backward is its recorded path. */
enum { MARK_UNVISITED, MARK_START, MARK_STEP, MARKS = MARK_STEP + 4 };

typedef struct {
    Tile to;
    bool restarts; /* it has tried everything, so it forgets and restarts */
} MouseMove;

/* On a map with routes, a mouse follows the road like the rest. */
static inline bool mouse_explores(const World *world, const Enemy *enemy)
{
    return enemy->def->explores && !enemy->def->flies &&
           map_is_open(world->map);
}

void mouse_add_trail(World *world, const Enemy *mouse);

/* Forward, else right, else left, else back along the path. */
MouseMove mouse_choose(const Maze *maze, const Trail *trail, Tile here,
                       Tile facing);

/* Records the move that it makes at the end of `leg`. */
void mouse_remember(const Maze *maze, Trail *trail, const Leg *leg);

/* The tile before `here` on the recorded path; false at the path's start. */
bool mouse_step_back(const Trail *trail, Tile here, Tile *back);

/* Whether `tile` is on the recorded path that ends at `here`. */
bool mouse_path_has(const Trail *trail, Tile here, Tile tile);

/* Forgets everything, and starts again from its tile on `leg`. */
void mouse_forget(Trail *trail, const Leg *leg);
