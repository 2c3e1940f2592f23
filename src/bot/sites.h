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
 * now, best first. Gold is ignored. Returns how many: `most` or fewer. */
int sites_suggest(const World *world, int kind, Site *sites, int most);

/* The same, for a player who builds one tower after another: a road that has
 * few guns so far counts for more, and a tile that will be lost is avoided.
 */
int sites_suggest_next(const World *world, int kind, Site *sites, int most);

/* The best tile for the first kind of tower, of those from which any gun can
 * shoot within a few seconds of the first wave's start. */
bool sites_suggest_first(const World *world, Tile *tile);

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

/* What a caller is looking for in a site. */
typedef struct {
    double lanes[LANES]; /* the worth of a step of each that is in range */
    double diversion;    /* the worth of a wall that doubled all damage */
    double clustering;   /* how much more a site among towers is worth */
    double spacing;      /* how much less, for each gun beside it */
    bool may_clear, may_swap; /* it may have forest or a wall on it */
    bool keeps_off_way;       /* it must not move the walkers' way */
    Block block;              /* where it must be */
    uint64_t seed;            /* breaks ties between near equals */
} SiteRequest;

/* As sites_suggest, for any request. It gives only the tiles. */
int sites_find(const World *world, const Traffic *traffic, int kind,
               const SiteRequest *request, Tile *tiles, int most);

/* The share that a wall on a tile would add to the other towers' damage. */
double sites_wall_gain(const Traffic *traffic, Tile tile);

/* The share of all the gold in guns that stands within `range` of a tile. */
double sites_gold_nearby(const World *world, Tile tile, int range);

/* How much another gun's range overlaps that of a gun on a tile, from 0 to
 * 1. */
double sites_overlap(const Tower *other, Tile tile, int range);

/* What its tile and its neighbours would multiply a tower's damage by. */
double sites_place_factor(const World *world, int kind, Tile tile);

/* Whether its shots pierce so many enemies that it should face a straight
 * road. */
static inline bool shot_sweeps(const ShotDef *shot)
{
    return shot->pierce > 4;
}
