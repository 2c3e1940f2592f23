#include "words/land.h"

#include "content/keys.h"

const char RUBBLE_RULE[] = "It blocks enemies until the wave ends.";

const char *terrain_label(const Map *map, Terrain terrain)
{
    return terrain == WATER && *map->theme.liquid ? map->theme.liquid
                                                  : TILE_NAMES[terrain];
}

const char *terrain_name(const Map *map, Terrain terrain)
{
    return map->format >= 2 ? terrain_label(map, terrain)
                            : TILE_NAMES[terrain];
}

const char *tile_label(const World *world, Tile tile)
{
    return world->land.rubble[tile.y][tile.x]
               ? "rubble"
               : terrain_label(world->map, land_terrain(&world->land, tile));
}

Phrase phrase_terrain(const Map *map, Terrain terrain)
{
    switch (terrain) {
    case GROUND:
        return phrase(
            map_is_open(map)
                ? "Most towers are built here. Enemies walk around them."
                : "Most towers are built here.");
    case WATER: return phrase("Only towers that float can be built here.");
    case ROAD:
        return phrase("Enemies walk here. Only traps can be built on it.");
    case ROCK:
        return phrase("Enemies can't walk here, and you can't build here.");
    case HILL: return phrase("A tower here gets +1 range.");
    case FOREST:
        return phrase("Blocks the tile. Clearing it costs %d gold.",
                      map->balance.clear_cost);
    case TERRAINS: break;
    }
    return (Phrase){""};
}

Phrase phrase_tile_rule(const World *world, Tile tile)
{
    Terrain terrain = land_terrain(&world->land, tile);
    if (world->land.rubble[tile.y][tile.x])
        return phrase("%s", RUBBLE_RULE);
    return terrain == HILL || terrain == FOREST
               ? phrase_terrain(world->map, terrain)
               : (Phrase){""};
}

Phrase phrase_tile_change(const World *world, Tile tile)
{
    const Forecast *next = &world->forecast;
    Terrain becomes = land_terrain(&next->land, tile);
    return becomes == land_terrain(&world->land, tile)
               ? (Phrase){""}
               : phrase("Becomes %s at wave %d.",
                        terrain_name(world->map, becomes), next->wave);
}

Phrase phrase_change(const Map *map, int wave)
{
    Phrase news = {""};
    EACH (const BoardChange, change, map->changes)
        if (change->wave == wave && *change->about)
            phrase_append(&news, " ", phrase("%s", change->about));
    return *news.text ? news : phrase("The board changes.");
}

Phrase phrase_next_change(const World *world)
{
    int wave = land_next_change(world->map, world_land_wave(world));
    return wave ? phrase("Before wave %d: %s", wave,
                         phrase_change(world->map, wave).text)
                : (Phrase){""};
}

bool land_has(const Land *land, Terrain terrain)
{
    for (int y = 0; y < land->height; y++)
        if (memchr(land->tiles[y], (int)terrain, (size_t)land->width))
            return true;
    return false;
}
