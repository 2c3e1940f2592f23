#include "bot/blocks.h"

#include "sim/start.h"
#include "sim/tower.h"

enum {
    USUAL_RANGE = 4 * TILE,
    USUAL_TOWERS = 10,
    APART = 3, /* tiles between the corners of any two blocks */
};

/* Adds how much road each tile has in range. Each lane can add at most 1,
 * because covering one lane well does not help against another. */
static void add_board(TileValues worths, const Map *map, int wave)
{
    World world;
    world_start(&world, map, NORMAL, 1);
    world.wave = wave - 1;
    world_refresh(&world);
    Traffic traffic;
    traffic_trace(&traffic, &world);
    Disc discs[] = {disc_of(USUAL_RANGE), disc_of(USUAL_RANGE + TILE)};
    EACH_TILE (x, y) {
        Tile tile = {x, y};
        Terrain terrain = land_terrain(&world.land, tile);
        if (terrain == ROCK || terrain == ROAD)
            continue;
        for (int lane = 0; lane < LANE_MICE; lane++) {
            const Lane *way = &traffic.lanes[lane];
            int steps = lane_within(way, tile, &discs[terrain == HILL]);
            worths[tile.y][tile.x] +=
                (way->airborne ? 0.3 : 1) * steps / (steps + 20);
        }
    }
    world_free(&world);
}

static int by_worth(const void *a, const void *b)
{
    double more = *(const double *)b - *(const double *)a;
    return (more > 0) - (more < 0);
}

static double block_worth(TileValues worths, Block block)
{
    double tiles[BOARD_HEIGHT * BOARD_WIDTH];
    int count = 0;
    EACH_TILE (x, y)
        if (block_has(block, (Tile){x, y}))
            tiles[count++] = worths[y][x];
    qsort(tiles, (size_t)count, sizeof *tiles, by_worth);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += tiles[i] * (i < USUAL_TOWERS ? 1 : 0.1);
    return sum;
}

static bool is_near_any(const Block *blocks, int count, Tile corner)
{
    for (int i = 0; i < count; i++) {
        Tile gap = tile_sub(blocks[i].corner, corner);
        if (MAX(abs(gap.x), abs(gap.y)) < APART)
            return true;
    }
    return false;
}

int blocks_promising(const Map *map, int size, Block *blocks, int most)
{
    TileValues tiles = {0};
    for (int wave = 1; wave; wave = land_next_change(map, wave))
        add_board(tiles, map, wave);
    int right = MAX(map->width - size, 0);
    int bottom = MAX(map->height - size, 0);
    TileValues corners;
    for (int y = 0; y <= bottom; y++)
        for (int x = 0; x <= right; x++)
            corners[y][x] = block_worth(tiles, (Block){{x, y}, size});
    for (int count = 0; count < most; count++) {
        double best = -1;
        for (int y = 0; y <= bottom; y++) {
            for (int x = 0; x <= right; x++) {
                if (corners[y][x] > best &&
                    !is_near_any(blocks, count, (Tile){x, y})) {
                    best = corners[y][x];
                    blocks[count] = (Block){{x, y}, size};
                }
            }
        }
        if (best < 0)
            return count;
    }
    return most;
}
