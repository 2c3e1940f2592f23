#include "render/forecast.h"

#include "base/phrase.h"
#include "render/pixels.h"
#include "render/text_land.h"

static void find_tiles(Tiles *places, const Land *now, const Land *next)
{
    for (int y = 0; y < now->height; y++) {
        if (memcmp(next->tiles[y], now->tiles[y], BOARD_WIDTH) == 0)
            continue;
        for (int x = 0; x < now->width; x++)
            if (next->tiles[y][x] != now->tiles[y][x])
                ARRAY_PUSH(*places, (Tile){x, y});
    }
}

/* Adds each of `gates` that is not among `others`. */
static void add_gates(Tiles *places, const Gates *gates, const Gates *others)
{
    for (int i = 0; i < gates->count; i++) {
        bool is_shared = false;
        for (int j = 0; j < others->count; j++)
            is_shared |= tile_equal(others->at[j], gates->at[i]);
        if (!is_shared)
            ARRAY_PUSH(*places, gates->at[i]);
    }
}

/* Gates that will open or close, and places where a new road will come in. */
static void find_gates(Tiles *places, const World *world)
{
    const Map *map = world->map;
    const Land *now = &world->land, *next = &world->forecast.land;
    for (int i = 0; i < MIN(map->routes.count, map->flights.count); i++) {
        Tile gate = map->flights.items[i].points.items[0].tile;
        if (land_terrain(now, gate) != ROAD && !next->closed[i])
            ARRAY_PUSH(*places, gate);
    }
    add_gates(places, &next->entries, &now->entries);
    add_gates(places, &now->entries, &next->entries);
}

static void mark_tile(const Board *board, const World *world, Tile tile)
{
    static const int SHADES_OF[TERRAINS] = {
        [GROUND] = SHADE_TUFT,     [WATER] = SHADE_WATER + 2,
        [ROAD] = SHADE_BRIDGE + 2, [ROCK] = SHADE_ROCK + 2,
        [HILL] = SHADE_HILL + 2,   [FOREST] = SHADE_LEAVES};
    Terrain becomes = land_terrain(&world->forecast.land, tile);
    Box box = board_tile_box(board, tile);
    box = (Box){box.x + box.width / 2, box.y + box.height - 1, 1, 1};
    /* A road that is still in use must stay a road to the eye. */
    if (land_terrain(&world->land, tile) != ROAD) {
        tile_tint(board, tile, world->map->theme.shades[SHADES_OF[becomes]],
                  30);
        board_mark_cell(board, box.x - 1, box.y,
                        look_glyph(board->look, GLYPH_SOON), INK_GOLD);
    }
    /* The ASCII for a road is lighter than its shaded block. */
    board_mark(board, box, terrain_glyph((Look){0}, becomes), INK_GOLD);
}

static bool is_clear(const World *world, Tile tile)
{
    return !map_has_tile(world->map, tile) ||
           (land_terrain(&world->land, tile) != ROAD &&
            !world_tower_at(world, tile));
}

/* A label moves up or down a little to keep off roads and towers. */
static void draw_label(const Board *board, const World *world, Tile tile,
                       Ink ink)
{
    static const int STEPS[] = {0, -1, 1, -2, 2, 0};
    Tile at = tile;
    for (int i = 0; i < LENGTH(STEPS); i++) {
        at.y = clamp(tile.y + STEPS[i], 0, world->map->height - 1);
        bool is_free = true;
        for (int x = at.x - 2; x <= at.x + 2; x++)
            is_free = is_free && is_clear(world, (Tile){x, at.y});
        if (is_free)
            break;
    }
    Box cell = board_point_box(board, tile_centre(at));
    Phrase label = phrase("wave %d", world->forecast.wave);
    /* Dim text needs a dark background, whatever land is under it. */
    board_mark_label(board, cell, label.text, INK_PANEL);
    board_mark_label(board, cell, label.text, ink);
}

/* Two labels that are close together would run into each other. */
static bool is_near_an_earlier(const Tiles *places, int index)
{
    for (int i = 0; i < index; i++) {
        Tile away = tile_sub(places->items[i], places->items[index]);
        if (abs(away.x) <= 4 && abs(away.y) <= 4)
            return true;
    }
    return false;
}

void forecast_draw(const Board *board, const World *world)
{
    if (!world->forecast.wave)
        return;
    bool is_next = world->forecast.wave == world_land_wave(world) + 1;
    Ink ink = is_next ? INK_GOLD : INK_DIM;
    Tiles places = {0};
    find_tiles(&places, &world->land, &world->forecast.land);
    int tiles = places.count;
    for (int i = 0; i < tiles && is_next && !world_in_wave(world); i++)
        mark_tile(board, world, places.items[i]);
    /* One label for the tiles, and then one for each gate. */
    if (tiles > 0)
        places.items[0] = places.items[tiles / 2];
    places.count = tiles > 0;
    if (is_next || tiles == 0)
        find_gates(&places, world);
    for (int i = 0; i < places.count; i++)
        if (!is_near_an_earlier(&places, i))
            draw_label(board, world, places.items[i], ink);
    ARRAY_FREE(places);
}
