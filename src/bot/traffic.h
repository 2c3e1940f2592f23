/* Traffic: which tiles enemies will pass. It is stored so that a bot can
 * quickly ask, for any tile, how much of their path is in range. */
#pragma once

#include "sim/map.h"
#include "sim/world.h"

/* The arguments are names. NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_TILE(x, y) \
    for (int y = 0; y < BOARD_HEIGHT; y++) \
        for (int x = 0; x < BOARD_WIDTH; x++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A value for each tile. */
typedef double TileValues[BOARD_HEIGHT][BOARD_WIDTH];

/* The tiles within some range, as the half width of each row. Bots add up
 * many discs, to find how well each tile of the board is guarded. */
typedef struct {
    int rows; /* on either side of the middle one */
    int half[BOARD_HEIGHT];
} Disc;

Disc disc_of(int range);

/* Adds up many discs quickly. Until sums_finish, each row holds only the
 * places where its sum goes up or down, so a disc costs two writes a row. All
 * zeroes is an empty one. */
typedef struct {
    int64_t at[BOARD_HEIGHT][BOARD_WIDTH + 1];
} Sums;

void sums_add(Sums *sums, Tile centre, const Disc *disc, int64_t amount);
void sums_finish(Sums *sums);

enum {
    ROUTE_LANES = 4, /* further routes share these */
    /* The walkers' lanes come first, and then the flyers'. */
    LANE_MICE = 2 * ROUTE_LANES,
    /* Then come sections of those lanes, for enemies that can be hit only on
     * part of their way. */
    FIRST_SECTION,
    LANES = FIRST_SECTION + 8,
    PATH_MAX_TILES = BOARD_WIDTH * BOARD_HEIGHT,
};

/* A lane is one path across the board. */
typedef struct {
    int length; /* in tiles; 0 if nobody goes this way */
    bool airborne;
    bool closed;         /* until the board next changes */
    int whole, from, to; /* of a section: its lane, start and end */
    struct {
        unsigned char x, y;
    } path[PATH_MAX_TILES]; /* its first tiles, in order */
    /* How often it passes the tiles of row y that are left of column x. */
    int before[BOARD_HEIGHT][BOARD_WIDTH + 1];
    /* A bit for each tile that it passes. */
    uint32_t rows[BOARD_HEIGHT], columns[BOARD_WIDTH];
} Lane;

/* What a wall on a tile would do to the way across an open map. The two
 * shares are negative if it would send the enemy off elsewhere. */
typedef struct {
    int detour;      /* steps added */
    double exposure; /* share added to the steps that towers have in range */
    double nearby;   /* share added to the steps near the wall itself */
} Diversion;

typedef struct {
    Lane lanes[LANES];
    int walked; /* the steps from all the entries of an open map */
    Diversion diversions[BOARD_HEIGHT][BOARD_WIDTH];
} Traffic;

/* How well each tile is guarded: the gold in the guns that reach it. */
typedef struct {
    double gold[BOARD_HEIGHT][BOARD_WIDTH];
} Cover;

/* Finds the lanes. */
void traffic_trace(Traffic *traffic, const World *world);

/* Adds an open map's diversions, which are much slower to work out. */
void traffic_try_walls(Traffic *traffic, const World *world);

/* The lane for the part of `lane` between two shares of its length, or
 * `lane` itself if there is no room for another. */
int traffic_section(Traffic *traffic, int lane, int from, int to);

void cover_survey(Cover *cover, const World *world);

/* The lane of an enemy that takes `route`, counted from 0. */
int traffic_lane(const Map *map, const EnemyDef *enemy, int route);

static inline Tile lane_tile(const Lane *lane, int step)
{
    return (Tile){lane->path[step].x, lane->path[step].y};
}

static inline int lane_passes(const Lane *lane, Tile tile)
{
    return lane->before[tile.y][tile.x + 1] - lane->before[tile.y][tile.x];
}

/* How many of its steps lie in a disc round a tile. */
int lane_within(const Lane *lane, Tile centre, const Disc *disc);

/* The same for every tile at once. */
void lane_within_all(const Lane *lane, const Disc *disc, Sums *steps);

/* The most of its tiles that one shot from `from` could pass through, along a
 * row or a column. */
int lane_in_line(const Lane *lane, Tile from, int reach);
