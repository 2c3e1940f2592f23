#include "sim/leg.h"

#include <stdlib.h>

/* How far along the leg it next crosses a tile's edge on one axis, having
 * crossed `crossed` of the `edges` that there are. The first edge is half a
 * tile from the centre, hence the odd numbers. */
static int next_edge(const Leg *leg, int crossed, int edges)
{
    if (crossed == edges)
        return leg->length;
    return leg->length * (2 * abs(crossed) + 1) / (2 * abs(edges));
}

static Vec next_edges(const Leg *leg)
{
    Tile crossed = tile_sub(leg->tile, leg->from);
    Tile edges = tile_sub(leg->to, leg->from);
    return (Vec){next_edge(leg, crossed.x, edges.x),
                 next_edge(leg, crossed.y, edges.y)};
}

static void find_milestone(Leg *leg)
{
    Vec edge = next_edges(leg);
    leg->milestone = MIN(edge.x, edge.y);
}

void leg_measure(Leg *leg)
{
    leg->start = tile_centre(leg->from);
    Vec line = vec_sub(tile_centre(leg->to), leg->start);
    if (line.x == 0 || line.y == 0) {
        leg->length = abs(line.x + line.y);
        leg->heading = (Vec){sign(line.x) * UNIT, sign(line.y) * UNIT};
    } else {
        leg->length = square_root(squared(line.x) + squared(line.y));
        leg->heading = (Vec){(int)((int64_t)line.x * UNIT / leg->length),
                             (int)((int64_t)line.y * UNIT / leg->length)};
    }
    find_milestone(leg);
}

Leg leg_between(Tile from, Tile to)
{
    Leg leg = {.from = from, .to = to, .tile = from};
    leg_measure(&leg);
    return leg;
}

/* It may cross two edges at once, through a corner. */
void leg_cross_diagonally(Leg *leg)
{
    Vec edge = next_edges(leg);
    if (edge.x == leg->milestone)
        leg->tile.x += sign(leg->heading.x);
    if (edge.y == leg->milestone)
        leg->tile.y += sign(leg->heading.y);
    find_milestone(leg);
}

void leg_turn_round(Leg *leg)
{
    *leg = (Leg){.from = leg->to,
                 .to = leg->from,
                 .tile = leg->tile,
                 .along = leg->length - leg->along};
    leg_measure(leg);
}
