#include "screens/edit/terrain.h"

#include "content/keys.h"
#include "sim/leg.h"
#include "sim/maze.h"

enum { TILES = BOARD_WIDTH * BOARD_HEIGHT };

static Tile tile_numbered(int number)
{
    return (Tile){number % BOARD_WIDTH, number / BOARD_WIDTH};
}

static int64_t apart_squared(Tile a, Tile b)
{
    return squared(a.x - b.x) + squared(a.y - b.y);
}

bool brush_covers(Tile centre, int radius, Tile tile)
{
    return apart_squared(centre, tile) <= squared(radius) + radius;
}

static void paint_circle(const Map *map, Tile centre, int radius,
                         Region *region)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            region->has[y][x] |= brush_covers(centre, radius, (Tile){x, y});
}

Region brush_stroke(const Map *map, Tile from, Tile to, int radius)
{
    Region region = {0};
    Leg leg = leg_between(from, to);
    for (; !leg_in_last_tile(&leg); leg_enter_next_tile(&leg))
        paint_circle(map, leg.tile, radius, &region);
    paint_circle(map, to, radius, &region);
    return region;
}

/* The maze solver finds the connected tiles, if all others are made rock. */
Region brush_fill(const Land *land, Tile tile)
{
    Land outline = {.width = land->width, .height = land->height};
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (x >= land->width || y >= land->height ||
                land_terrain(land, (Tile){x, y}) != land_terrain(land, tile))
                outline.tiles[y][x] = ROCK;
    Maze maze;
    maze_start(&maze, &outline);
    maze_solve(&maze, &(Gates){1, {tile}});
    Region region = {0};
    for (int y = 0; y < land->height; y++)
        for (int x = 0; x < land->width; x++)
            region.has[y][x] = maze_steps(&maze, (Tile){x, y}) >= 0;
    return region;
}

static int refit(int at, int old_size, int size)
{
    return at >= old_size - 1 ? at + size - old_size : MIN(at, size - 1);
}

static void refit_tile(const Map *map, Tile old_size, Tile *tile)
{
    *tile = (Tile){refit(tile->x, old_size.x, map->width),
                   refit(tile->y, old_size.y, map->height)};
}

void terrain_refit(Map *map, int old_width, int old_height)
{
    Tile old_size = {old_width, old_height};
    EACH (Route, route, map->routes) {
        EACH (Waypoint, point, route->points)
            refit_tile(map, old_size, &point->tile);
    }
    EACH (Waypoint, point, map->air.points)
        refit_tile(map, old_size, &point->tile);
    refit_tile(map, old_size, &map->entry);
    refit_tile(map, old_size, &map->exit);
    refit_tile(map, old_size, &map->post);
    EACH (Tile, gate, map->more_entries)
        refit_tile(map, old_size, gate);
    EACH (Tile, gate, map->more_exits)
        refit_tile(map, old_size, gate);
}

static bool suits_gate(const Map *map, Tile tile)
{
    return map_has_tile(map, tile) &&
           map->terrain[tile.y][tile.x] == GROUND && !map_is_inner(map, tile);
}

bool terrain_find_across(const Map *map, Tile gate, Tile *across)
{
    Tile opposite = {map->width - 1 - gate.x, map->height - 1 - gate.y};
    *across = opposite;
    if (!suits_gate(map, gate))
        return false;
    Maze maze;
    Land land = land_at_wave(map, 1, NULL);
    maze_start(&maze, &land);
    maze_solve(&maze, &(Gates){1, {gate}});
    int64_t nearest = INT64_MAX;
    for (int i = 0; i < TILES; i++) {
        Tile tile = tile_numbered(i);
        if (suits_gate(map, tile) && maze_steps(&maze, tile) > 0 &&
            apart_squared(tile, opposite) < nearest) {
            nearest = apart_squared(tile, opposite);
            *across = tile;
        }
    }
    return nearest < INT64_MAX;
}

/* The search starts from the middle of the left edge. */
void terrain_find_gates(Map *map)
{
    for (int i = 0; i < TILES; i++) {
        map->entry =
            tile_numbered((map->height / 2 * BOARD_WIDTH + i) % TILES);
        if (terrain_find_across(map, map->entry, &map->exit))
            return;
    }
    map->entry = (Tile){0, 0};
    terrain_find_across(map, map->entry, &map->exit);
}

static bool is_empty(const BoardChange *change)
{
    for (int way = 0; way < WAYS_MAX; way++)
        if (change->ways[way] != WAY_STAYS)
            return false;
    return change->tiles.count == 0;
}

static void drop_empty(Map *map)
{
    for (int i = map->changes.count - 1; i >= 0; i--) {
        if (is_empty(&map->changes.items[i])) {
            ARRAY_FREE(map->changes.items[i].tiles);
            ARRAY_REMOVE(map->changes, i);
        }
    }
}

/* Finds or adds the wave's change that makes tiles into `terrain`. With
 * TERRAINS, any change of that wave will do. */
static BoardChange *change_for(Map *map, int wave, Terrain terrain)
{
    int index = 0;
    EACH (BoardChange, change, map->changes) {
        if (change->wave == wave &&
            (terrain == TERRAINS || change->becomes == (int)terrain))
            return change;
        index += change->wave <= wave;
    }
    BoardChange change = {0};
    fields_reset(CHANGE_KEYS, &change);
    change.wave = wave;
    if (terrain != TERRAINS)
        change.becomes = (int)terrain;
    ARRAY_INSERT(map->changes, index, change);
    return &map->changes.items[index];
}

static void forget_tiles(Map *map, int wave, const Region *region)
{
    EACH (BoardChange, change, map->changes)
        if (change->wave == wave)
            ARRAY_KEEP(Tile, tile, change->tiles,
                       !region->has[tile->y][tile->x]);
}

/* Painting a tile with its earlier terrain removes its change. */
void changes_paint(Map *map, int wave, const Region *region, Terrain terrain)
{
    forget_tiles(map, wave, region);
    Land before = land_at_wave(map, wave, NULL);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Terrain was = land_terrain(&before, (Tile){x, y});
            if (!region->has[y][x])
                continue;
            if (wave == 1) {
                map->terrain[y][x] = (unsigned char)terrain;
            } else if (was != terrain && was != ROAD) {
                BoardChange *change = change_for(map, wave, terrain);
                ARRAY_PUSH(change->tiles, (Tile){x, y});
            }
        }
    }
    drop_empty(map);
}

void changes_toggle_way(Map *map, int wave, int way, WayChange how)
{
    bool did = false;
    EACH (BoardChange, change, map->changes) {
        if (change->wave == wave) {
            did |= change->ways[way] == how;
            change->ways[way] = WAY_STAYS;
        }
    }
    if (!did)
        change_for(map, wave, TERRAINS)->ways[way] = (unsigned char)how;
    drop_empty(map);
}

void changes_forget_way(Map *map, int way)
{
    EACH (Wave, wave, map->waves) {
        EACH (Group, group, wave->groups) {
            if (group->route == way + 1)
                group->route = 0;
            group->route -= group->route > way + 1;
        }
    }
    EACH (BoardChange, change, map->changes) {
        memmove(change->ways + way, change->ways + way + 1,
                (size_t)(WAYS_MAX - way - 1));
        change->ways[WAYS_MAX - 1] = WAY_STAYS;
    }
    drop_empty(map);
}
