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
    leg->step = (Tile){sign(line.x), sign(line.y)};
    if (leg_is_diagonal(leg)) {
        leg->length = square_root(squared(line.x) + squared(line.y));
        leg->heading = (Vec){(int)((int64_t)line.x * UNIT / leg->length),
                             (int)((int64_t)line.y * UNIT / leg->length)};
        find_milestone(leg);
    } else {
        leg->length = abs(line.x + line.y);
        leg->heading = (Vec){leg->step.x * UNIT, leg->step.y * UNIT};
        Tile crossed = tile_sub(leg->tile, leg->from);
        leg->milestone =
            MIN(abs(crossed.x + crossed.y) * TILE + TILE / 2, leg->length);
    }
}

/* It may cross two edges at once, through a corner. */
void leg_cross_diagonally(Leg *leg)
{
    Vec edge = next_edges(leg);
    if (edge.x == leg->milestone)
        leg->tile.x += leg->step.x;
    if (edge.y == leg->milestone)
        leg->tile.y += leg->step.y;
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
