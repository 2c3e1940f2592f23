#include "sim/land.h"

static void copy_terrain(Land *land, const Map *map)
{
    memset(land->tiles, ROCK, sizeof land->tiles);
    for (int y = 0; y < map->height; y++)
        memcpy(land->tiles[y], map->terrain[y], (size_t)map->width);
}

static void lay(Land *land, const Tiles *tiles, Terrain terrain)
{
    EACH (const Tile, tile, *tiles)
        land->tiles[tile->y][tile->x] = (unsigned char)terrain;
}

static void lay_roads(Land *land, const Map *map)
{
    for (int way = 0; way < map->routes.count; way++) {
        if (land->closed[way])
            continue;
        Tiles road = map_tiles_crossed(map, &map->routes.items[way]);
        lay(land, &road, ROAD);
        ARRAY_FREE(road);
    }
}

/* An exit is closed while its tile is a wall. */
static void find_gates(Land *land, const Map *map)
{
    for (int way = 0; way < map_ways(map); way++)
        if (!land->closed[way])
            land->entries.at[land->entries.count++] = map_entry(map, way);
    land->exits.at[land->exits.count++] = map->exit;
    EACH (const Tile, exit, map->more_exits)
        if (terrain_is_walked(land_terrain(land, *exit)))
            land->exits.at[land->exits.count++] = *exit;
}

Land land_at_wave(const Map *map, int wave, const Tiles *cleared)
{
    Land land = {.width = map->width, .height = map->height};
    copy_terrain(&land, map);
    /* No change plants forest, so the changes can be applied after the
     * clearing. */
    for (int i = 0; cleared && i < cleared->count; i++) {
        Tile tile = cleared->items[i];
        land.tiles[tile.y][tile.x] = GROUND;
    }
    EACH (const BoardChange, change, map->changes)
        if (change->wave <= wave)
            lay(&land, &change->tiles, (Terrain)change->becomes);
    for (int way = 0; way < map_ways(map); way++)
        land.closed[way] = map_way_is_closed(map, way, wave);
    if (map_is_open(map))
        find_gates(&land, map);
    else
        lay_roads(&land, map);
    return land;
}

int land_next_change(const Map *map, int wave)
{
    EACH (const BoardChange, change, map->changes)
        if (change->wave > wave)
            return change->wave;
    return 0;
}

int land_way_weight(const Land *land, const Map *map, int way)
{
    if (land->closed[way])
        return 0;
    return map_is_open(map) ? WHOLE : map->routes.items[way].weight;
}
