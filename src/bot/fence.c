#include "bot/fence.h"

#include "bot/traffic.h"
#include "sim/defence/place.h"

enum { SAMPLES = 120 };

typedef struct {
    const World *world;
    Cover cover;
    bool free[BOARD_HEIGHT][BOARD_WIDTH]; /* for a wall */
    Tile way[PATH_MAX_TILES];
    int length;
    Random random;
} Field;

typedef struct {
    int steps;
    double exposure;
} Walk;

/* Walks from every entry, and notes the tiles in `way` unless it is NULL. */
static Walk walk(const Field *field, const Maze *maze, Tile *way)
{
    const Land *land = &field->world->land;
    Walk walk = {.exposure = 1};
    for (int i = 0; i < land->entries.count; i++) {
        Tile here = land->entries.at[i];
        Tile facing = gate_inward(here, land->width);
        for (int left = maze_steps(maze, here); left > 0; left--) {
            if (way && walk.steps < PATH_MAX_TILES)
                way[walk.steps] = here;
            walk.steps++;
            walk.exposure += field->cover.gold[here.y][here.x];
            Tile next = maze_next(maze, here, facing);
            facing = tile_sub(next, here);
            here = next;
        }
    }
    return walk;
}

static void find_free_tiles(Field *field, const TowerDef *def)
{
    const World *world = field->world;
    EACH_TILE (x, y)
        field->free[y][x] =
            !world->tower_at[y][x] &&
            place_suits_terrain(&world->land, def, (Tile){x, y});
    EACH (const Tower, tower, world->towers) {
        int room = MAX(tower->def->clearance, def->clearance);
        for (int y = -room; y <= room; y++) {
            for (int x = -room; x <= room; x++) {
                Tile at = tile_add(tower->tile, (Tile){x, y});
                if (map_has_tile(world->map, at))
                    field->free[at.y][at.x] = false;
            }
        }
    }
}

/* Adds up to `length` tiles in a line, and skips those that are not free. */
static void extend(const Field *field, Fence *fence, Tile at, Tile step,
                   int length, int most)
{
    for (; length > 0 && fence->count < most &&
           map_has_tile(field->world->map, at);
         length--, at = tile_add(at, step))
        if (field->free[at.y][at.x])
            fence->tiles[fence->count++] = at;
}

static Fence draw_fence(Field *field, int most)
{
    static const Tile STEPS[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                 {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    static const int ARMS[] = {0, 1, 2, 3, 4, 6, 9, FENCE_MAX};
    Random *random = &field->random;
    Tile from = field->way[random_below(random, field->length)];
    Tile step = STEPS[random_below(random, LENGTH(STEPS))];
    Fence fence = {0};
    extend(field, &fence, from, step,
           1 + ARMS[random_below(random, LENGTH(ARMS))], most);
    extend(field, &fence, tile_sub(from, step), (Tile){-step.x, -step.y},
           ARMS[random_below(random, LENGTH(ARMS))], most);
    return fence;
}

/* A longer way has room for more towers, even if it passes none yet. */
static double gain_of(const Field *field, const Fence *fence, Walk now)
{
    const World *world = field->world;
    if (fence->count == 0)
        return 0;
    Maze maze = world->maze;
    for (int i = 0; i < fence->count; i++)
        maze_add_wall(&maze, fence->tiles[i]);
    maze_solve(&maze, &world->land.exits);
    if (!maze_joins_gates(&maze, &world->land))
        return 0;
    Walk then = walk(field, &maze, NULL);
    return then.exposure / now.exposure - 1 +
           0.4 * (then.steps - now.steps) / now.steps;
}

static bool is_legal(const World *world, int kind, const Fence *fence)
{
    for (int i = 0; i < fence->count; i++)
        if (place_check(world, kind, fence->tiles[i]) != ACCEPTED)
            return false;
    return true;
}

Fence fence_find(const World *world, int kind, int most, uint64_t seed)
{
    Field field = {.world = world,
                   .random = {seed + (uint64_t)world->last_tower}};
    cover_survey(&field.cover, world);
    find_free_tiles(&field, &world->map->towers.items[kind]);
    Walk now = walk(&field, &world->maze, field.way);
    field.length = MIN(now.steps, PATH_MAX_TILES);
    Fence best = {0};
    for (int i = 0; i < SAMPLES && field.length > 0; i++) {
        Fence fence = draw_fence(&field, most);
        fence.gain = gain_of(&field, &fence, now);
        /* Adding 2 makes one long fence beat many short ones. */
        if (fence.gain / (fence.count + 2) > best.gain / (best.count + 2) &&
            is_legal(world, kind, &fence))
            best = fence;
    }
    return best;
}
