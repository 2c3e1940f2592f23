/* The monsters of Sortie, the arcade mode. They are ordinary enemies on one
 * of two routes that zig-zag down the whole board, so they need no code of
 * their own to move, hide or be hurt. */
#pragma once

#include "sim/sortie/level.h"

enum {
    ENTRY_ROWS = 3,
    /* A monster neither enters nor shoots this near the ship, where nobody
     * could dodge. */
    FAIR_DISTANCE = 4 * TILE,
    RAM_DISTANCE = TILE * 3 / 5,
    /* No part of a sprite is farther than this from its middle. */
    SPRITE_REACH = (SPRITE_WIDTH + 1) * TILE / 4,
};

/* Gives a map the two routes, one the mirror of the other. */
void monster_lay_routes(Map *map);

/* Adds one on one of the top rows. */
void monster_enter(World *world, int kind, int haste);

/* Shoots, if it has a gun that is ready. */
void monster_fire(World *world, Enemy *monster);

/* Where a character of its sprite is. */
Vec monster_part(const Enemy *monster, int row, int column);

/* Like shot_meets, for the first part of it that the shot comes to. */
bool monster_meets(const Enemy *monster, const Shot *shot, Contact *contact);

/* Whether any part of it ran over a point in this tick. */
bool monster_rams(const Enemy *monster, Vec point);
