#include "render/marks.h"

#include "base/phrase.h"
#include "render/chart.h"
#include "render/pixels.h"
#include "sim/wave.h"

typedef void Marker(const Board *board, const World *world, Tile tile,
                    const void *what);

/* The tiles whose centres are within a radius of one's. */
static void mark_disc(const Board *board, const World *world, Tile centre,
                      int radius, Marker *mark, const void *what)
{
    int reach = radius / TILE;
    for (int y = MAX(centre.y - reach, 0);
         y <= MIN(centre.y + reach, world->map->height - 1); y++)
        for (int x = MAX(centre.x - reach, 0);
             x <= MIN(centre.x + reach, world->map->width - 1); x++)
            if (within(tile_centre(centre), tile_centre((Tile){x, y}),
                       radius))
                mark(board, world, (Tile){x, y}, what);
}

static void tint_tile(const Board *board, Tile tile, Paint paint, int percent)
{
    Box box = board_tile_box(board, tile);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (board_cell(board, x, y) && board->look.palette == RICH)
                cell_tint(board_cell(board, x, y), paint, percent);
}

/* The cell of a tile that hides least of a tower there. */
static Box corner_of(const Board *board, Tile tile)
{
    Box box = board_tile_box(board, tile);
    return (Box){box.x + box.width - 1, box.y, 1, 1};
}

static void mark_threatened(const Board *board, const World *world, Tile tile,
                            const void *blow)
{
    (void)world;
    (void)blow;
    tint_tile(board, tile, PAINT_BLOOD, 55);
    board_mark(board, corner_of(board, tile), 'x', INK_HOSTILE);
}

/* A tower hides the mark on its tile, and so gets one of its own. */
static void mark_doomed(const Board *board, const World *world, Tile tile,
                        const void *blow)
{
    (void)blow;
    if (world_tower_at(world, tile))
        board_mark(board, corner_of(board, tile), 'x', INK_LEAK);
}

/* The seconds that are left, on the tile above all that it will strike. */
static void mark_countdown(const Board *board, const Blow *blow)
{
    int seconds = (blow->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    int reach = blow->radius / TILE + 1;
    Tile tile = blow->tile;
    tile.y += tile.y >= reach ? -reach : reach;
    board_mark_label(board, board_point_box(board, tile_centre(tile)),
                     phrase("%ds", seconds).text, INK_LEAK);
}

static void mark_cast(const Board *board, const World *world, Tile tile,
                      const void *what)
{
    const PowerCast *cast = what;
    const PowerDef *def = cast_def(world, cast);
    Ink ink = (Ink)(INK_SHOT + def->colour);
    Box box = board_tile_box(board, tile);
    if (def->holds && !cast->due) {
        bool is_sound = 2 * cast->pushed < def->holds;
        board_mark(board, box, is_sound ? 'X' : 'x', INK_BARRICADE);
        return;
    }
    tint_tile(board, tile, HUES[def->colour].tones[TONE_MAIN],
              cast->due ? 20 : 30);
    if (tile_equal(tile, cast->tile))
        board_mark_tile(board, tile, cast->due ? '(' : '*',
                        cast->due ? ')' : '*', ink);
    else if (def->every || board->look.palette != RICH)
        board_mark(board, corner_of(board, tile), cast->due ? '`' : '"', ink);
}

static void mark_wave(const Board *board, Tile tile, int wave)
{
    board_mark_label(board, board_point_box(board, tile_centre(tile)),
                     phrase("w%d", wave).text, INK_COMING);
}

static bool has_gate(const Gates *gates, Tile tile)
{
    for (int i = 0; i < gates->count; i++)
        if (tile_equal(gates->at[i], tile))
            return true;
    return false;
}

/* Labels each of `gates` that `others` lacks. */
static void mark_gates(const Board *board, const Gates *gates,
                       const Gates *others, int wave)
{
    for (int i = 0; i < gates->count; i++)
        if (!has_gate(others, gates->at[i]))
            mark_wave(board, gates->at[i], wave);
}

/* Far ahead, a tile only has a ghost of what it will be. During the last wave
 * on this board, and while building for that, it says so plainly. */
static void mark_change(const Board *board, const World *world, Tile tile,
                        Terrain becomes, bool is_near)
{
    static const int SHADES_OF[TERRAINS] = {
        [GROUND] = SHADE_TUFT,     [WATER] = SHADE_WATER + 2,
        [ROAD] = SHADE_BRIDGE + 2, [ROCK] = SHADE_ROCK + 2,
        [HILL] = SHADE_HILL + 2,   [FOREST] = SHADE_LEAVES};
    /* A road stays dark for as long as enemies walk on it. */
    if (land_terrain(&world->land, tile) != ROAD)
        tint_tile(board, tile, world->map->theme.shades[SHADES_OF[becomes]],
                  30);
    Box box = board_tile_box(board, tile);
    box = (Box){box.x + board->scale, box.y + board->scale - 1, 1, 1};
    board_mark(board, box,
               is_near ? chart_glyph(board->look, becomes)
                       : look_glyph(board->look, GLYPH_LATER),
               is_near ? INK_GOLD : INK_DIM);
    box.x--;
    if (is_near && board->look.palette != RICH)
        board_mark(board, box, '?', INK_GOLD);
}

/* Labels each place where a road will come in and none does yet. */
static void mark_routes(const Board *board, const World *world,
                        const Forecast *next)
{
    const Map *map = world->map;
    for (int i = 0; i < MIN(map->routes.count, map->flights.count); i++) {
        Tile gate = map->flights.items[i].points.items[0].tile;
        if (land_terrain(&world->land, gate) != ROAD && !next->land.closed[i])
            mark_wave(board, gate, next->wave);
    }
}

static void draw_forecast(const Board *board, const World *world)
{
    const Forecast *next = &world->forecast;
    const Land *now = &world->land;
    bool is_near = next->wave == world_land_wave(world) + 1;
    Tile changing[BOARD_HEIGHT * BOARD_WIDTH];
    int count = 0;
    for (int y = 0; y < now->height && next->wave; y++) {
        if (memcmp(next->land.tiles[y], now->tiles[y], BOARD_WIDTH) == 0)
            continue;
        for (int x = 0; x < now->width; x++) {
            Terrain becomes = (Terrain)next->land.tiles[y][x];
            if (becomes == now->tiles[y][x])
                continue;
            changing[count++] = (Tile){x, y};
            mark_change(board, world, (Tile){x, y}, becomes, is_near);
        }
    }
    if (count > 0)
        mark_wave(board, changing[count / 2], next->wave);
    mark_routes(board, world, next);
    mark_gates(board, &next->land.entries, &now->entries, next->wave);
    mark_gates(board, &now->entries, &next->land.entries, next->wave);
}

/* Arrows along a road, or a word at an open map's gate. */
static void mark_way(const Board *board, const Map *map, int way)
{
    enum { EVERY = 3 };
    if (map_is_open(map)) {
        Vec gate = tile_centre(map_entry(map, way));
        board_mark_label(board, board_point_box(board, gate), "next",
                         INK_BAD);
        return;
    }
    Tiles road = map_tiles_crossed(map, &map->routes.items[way]);
    for (int i = EVERY; i + EVERY < road.count; i += EVERY) {
        Tile step = tile_sub(road.items[i + 1], road.items[i - 1]);
        int quarter = angle_sector(angle_of((Vec){step.x, step.y}), 4);
        board_mark(board, board_point_box(board, tile_centre(road.items[i])),
                   look_arrow(board->look, quarter * FULL_TURN / 4), INK_BAD);
    }
    ARRAY_FREE(road);
}

/* While the player builds for a wave that takes only some of the ways. */
static void draw_next_ways(const Board *board, const World *world)
{
    const Map *map = world->map;
    bool is_taken[WAYS_MAX] = {0};
    Mix room;
    EACH (const Group, group,
          wave_at(world, world->wave + 1, &room)->groups) {
        if (map->enemies.items[group->enemy].flies)
            continue;
        if (group->route == 0)
            return;
        is_taken[group->route - 1] = true;
    }
    bool is_any_left = false;
    for (int way = 0; way < map_ways(map); way++)
        is_any_left |= !is_taken[way] && !world->land.closed[way];
    for (int way = 0; way < map_ways(map) && is_any_left; way++)
        if (is_taken[way])
            mark_way(board, map, way);
}

void marks_draw_under(const Board *board, const World *world)
{
    if (world->map->kind == DEFENCE && !world_in_wave(world) &&
        wave_remains(world))
        draw_next_ways(board, world);
    if (world->map->changes.count > 0)
        draw_forecast(board, world);
    EACH (const PowerCast, cast, world->casts)
        mark_disc(board, world, cast->tile, cast_def(world, cast)->radius,
                  mark_cast, cast);
    EACH (const Blow, blow, world->blows)
        mark_disc(board, world, blow->tile, blow->radius, mark_threatened,
                  blow);
}

void marks_draw_over(const Board *board, const World *world)
{
    EACH (const Blow, blow, world->blows) {
        mark_disc(board, world, blow->tile, blow->radius, mark_doomed, blow);
        mark_countdown(board, blow);
    }
}

void marks_draw_cursor(const Board *board, Tile tile, bool is_taken, Ink ink)
{
    Box box = board_tile_box(board, tile);
    int left = box.x - is_taken, right = box.x + box.width - !is_taken;
    const wchar_t *brackets = board->scale == 1     ? L"[]"
                              : board->look.unicode ? L"┏┓┗┛"
                                                    : L"[][]";
    for (int row = 0; row < box.height; row++) {
        board_mark(board, (Box){left, box.y + row, 1, 1}, *brackets++, ink);
        board_mark(board, (Box){right, box.y + row, 1, 1}, *brackets++, ink);
    }
}
