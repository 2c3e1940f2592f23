/* Sites: good tiles for a kind of tower, for bots and for players who ask. */
#pragma once

#include "bot/traffic.h"

typedef struct {
    Tile tile;
    int road;   /* tiles of the walkers' way that are in range */
    int air;    /* the same for flyers; 0 if the tower can't hit them */
    int detour; /* steps that it adds to the way, on an open map */
} Site;

/* Fills `sites` with the best tiles on which a tower of this kind may stand
 * now, gold aside, best first. Returns how many: `most` or fewer. */
int sites_suggest(const World *world, int kind, Site *sites, int most);

/* A square of the board. All zeroes is the whole of it. */
typedef struct {
    Tile corner; /* the top left */
    int size;
} Block;

static inline bool block_has(Block block, Tile tile)
{
    Tile in = tile_sub(tile, block.corner);
    return block.size == 0 ||
           (MIN(in.x, in.y) >= 0 && MAX(in.x, in.y) < block.size);
}

/* What somebody wants of a site. */
typedef struct {
    double lanes[LANES]; /* the worth of a step of each that is in range */
    double diversion;    /* the worth of a wall that doubled all damage */
    double company;      /* how much more a site among towers is worth */
    double spacing;      /* how much less, for each gun beside it */
    bool fells, swaps;   /* it may be forest; it may have a wall on it */
    bool aside;          /* it must leave the walkers' way as it is */
    Block block;         /* where it must be */
    uint64_t whim;       /* settles which of two near equals comes first */
} Brief;

/* The same for any brief, giving only the tiles. */
int sites_rank(const World *world, const Traffic *traffic, int kind,
               const Brief *brief, Tile *tiles, int most);

/* The share that a wall on a tile would add to the other towers' damage. */
double sites_wall_gain(const Traffic *traffic, Tile tile);

/* The share of all the gold in guns that stands within `range` of a tile. */
double sites_company(const World *world, Tile tile, int range);

/* How far another gun's field of fire is that of one on a tile, 0 to 1. */
double sites_overlap(const Tower *other, Tile tile, int range);

/* Whether its shots go through so many that it pays to face a straight. */
static inline bool shot_sweeps(const ShotDef *shot)
{
    return shot->pierce > 4;
}
