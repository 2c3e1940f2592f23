/* A straight walk from one tile's centre to another's, tile by tile. Roads
 * are laid with the same steps that enemies take, so the two always agree. */
#pragma once

#include "base/geometry.h"
#include "base/number.h"

typedef struct {
    Tile from, to;
    Tile tile; /* where the walker is */
    int along; /* how far it has come */
    /* These are worked out from the above: see leg_measure. */
    int length;
    int milestone; /* `along` at the next tile's edge, or at the end */
    Vec start, heading;
} Leg;

Leg leg_between(Tile from, Tile to);
void leg_measure(Leg *leg);

/* Only for leg_enter_next_tile. */
void leg_cross_diagonally(Leg *leg);

/* Moves `tile` on to the next one that the line crosses. Along a row or a
 * column, the edges are a tile apart. */
static inline void leg_enter_next_tile(Leg *leg)
{
    if (leg->heading.y == 0) {
        leg->tile.x += leg->heading.x > 0 ? 1 : -1;
    } else if (leg->heading.x == 0) {
        leg->tile.y += leg->heading.y > 0 ? 1 : -1;
    } else {
        leg_cross_diagonally(leg);
        return;
    }
    leg->milestone = MIN(leg->milestone + TILE, leg->length);
}

/* Heads back to `from`, without moving. */
void leg_turn_round(Leg *leg);

static inline bool leg_in_last_tile(const Leg *leg)
{
    return tile_equal(leg->tile, leg->to);
}

static inline Vec leg_position(const Leg *leg)
{
    return vec_advance(leg->start, leg->heading, leg->along);
}
