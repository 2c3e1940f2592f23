/* Tiles, points and angles, in whole numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 30,
    /* A tile's width. With this unit, a thousandth of a tile a second is
     * one unit a tick, so every speed that a map can give is exact. */
    TILE = 1000 * TICKS_PER_SECOND,
    /* The length of a vector that is only a direction. */
    UNIT = 1 << 16,
    /* Angles count thousandths of a degree: 0 is east, 90 degrees is up. */
    DEGREE = 1000,
    FULL_TURN = 360 * DEGREE,
};

/* A square of the board. (0, 0) is top left. */
typedef struct {
    int x, y;
} Tile;

/* A point or a displacement, in the units of TILE. */
typedef struct {
    int x, y;
} Vec;

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Tile tile_add(Tile a, Tile b)
{
    return (Tile){a.x + b.x, a.y + b.y};
}

static inline Tile tile_sub(Tile a, Tile b)
{
    return (Tile){a.x - b.x, a.y - b.y};
}

static inline Vec tile_centre(Tile tile)
{
    return (Vec){tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2};
}

/* Rounded up, for a countdown. */
static inline int seconds_in(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Division that rounds down on both sides of zero. */
static inline int divide_down(int value, int by)
{
    return value / by - (value % by < 0);
}

static inline Tile tile_of(Vec point)
{
    return (Tile){divide_down(point.x, TILE), divide_down(point.y, TILE)};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

/* The point `distance` away from `from` in a direction. */
static inline Vec vec_advance(Vec from, Vec direction, int distance)
{
    return (Vec){from.x + (int)((int64_t)direction.x * distance / UNIT),
                 from.y + (int)((int64_t)direction.y * distance / UNIT)};
}

static inline int64_t squared(int value)
{
    return (int64_t)value * value;
}

/* Comparing squares saves taking a square root. */
static inline int64_t distance_squared(Vec a, Vec b)
{
    return squared(a.x - b.x) + squared(a.y - b.y);
}

static inline bool within(Vec a, Vec b, int distance)
{
    return distance_squared(a, b) <= squared(distance);
}

/* The direction, UNIT long, that an angle points in. */
Vec angle_direction(int angle);

/* The angle that a vector points in, from 0 up to FULL_TURN. */
int angle_of(Vec vector);

/* `angle` turned the short way toward `goal`, by `limit` at most. */
int angle_turn(int angle, int goal, int limit);

/* Which of `count` equal sectors holds an angle; 0 is centred on east. */
int angle_sector(int angle, int count);
