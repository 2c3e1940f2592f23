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
    Tile step; /* -1, 0 or 1 each way */
} Leg;

void leg_measure(Leg *leg);

static inline Leg leg_between(Tile from, Tile to)
{
    Leg leg = {.from = from, .to = to, .tile = from};
    leg_measure(&leg);
    return leg;
}

/* Most legs run along a row or a column, and their sums are simpler. */
static inline bool leg_is_diagonal(const Leg *leg)
{
    return leg->step.x & leg->step.y; /* 0 only if one of them is */
}

/* Only for leg_enter_next_tile. */
void leg_cross_diagonally(Leg *leg);

/* Moves `tile` on to the next one that the line crosses. Along a row or a
 * column, the edges are a tile apart. */
static inline void leg_enter_next_tile(Leg *leg)
{
    if (leg_is_diagonal(leg)) {
        leg_cross_diagonally(leg);
        return;
    }
    leg->tile = tile_add(leg->tile, leg->step);
    leg->milestone = MIN(leg->milestone + TILE, leg->length);
}

/* Heads back to `from`, without moving. */
void leg_turn_round(Leg *leg);

static inline bool leg_in_last_tile(const Leg *leg)
{
    return leg->milestone == leg->length;
}

static inline Vec leg_position(const Leg *leg)
{
    if (leg_is_diagonal(leg))
        return vec_advance(leg->start, leg->heading, leg->along);
    return (Vec){leg->start.x + leg->step.x * leg->along,
                 leg->start.y + leg->step.y * leg->along};
}
