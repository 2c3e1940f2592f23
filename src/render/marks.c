#include "render/marks.h"

#include "base/phrase.h"
#include "render/pixels.h"
#include "render/text_land.h"
#include "sim/defence/drops.h"
#include "sim/special/places.h"
#include "sim/wave.h"

/* The tiles whose centres are within a radius of one tile's centre, for the
 * caller to free. */
static Tiles disc_of(const Map *map, Tile centre, int radius)
{
    Tiles disc = {0};
    int reach = radius / TILE;
    for (int y = MAX(centre.y - reach, 0);
         y <= MIN(centre.y + reach, map->height - 1); y++)
        for (int x = MAX(centre.x - reach, 0);
             x <= MIN(centre.x + reach, map->width - 1); x++)
            if (within(tile_centre(centre), tile_centre((Tile){x, y}),
                       radius))
                ARRAY_PUSH(disc, (Tile){x, y});
    return disc;
}

/* This cell of a tile hides least of a tower there. */
static void mark_corner(const Board *board, Tile tile, Glyph glyph, Ink ink)
{
    Box box = board_tile_box(board, tile);
    board_mark_cell(board, box.x + box.width - 1, box.y,
                    look_glyph(board->look, glyph), ink);
}

/* The seconds that are left, on the tile above all that it will strike. */
static void mark_countdown(const Board *board, const Blow *blow)
{
    int seconds = seconds_in(blow->ticks);
    int reach = blow->radius / TILE + 1;
    Tile tile = blow->tile;
    tile.y += tile.y >= reach ? -reach : reach;
    board_mark_label(board, board_point_box(board, tile_centre(tile)),
                     phrase("%ds", seconds).text, INK_LEAK);
}

static void mark_cast(const Board *board, const World *world, Tile tile,
                      const PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    Ink ink = (Ink)(INK_SHOT + def->colour);
    Box box = board_tile_box(board, tile);
    if (def->holds && !cast->due) {
        /* Half of a barricade goes when half of its strength has. */
        if (2 * cast->pushed >= def->holds)
            box.width /= 2;
        board_mark(board, box, 'X', INK_BARRICADE);
        return;
    }
    tile_tint(board, tile, HUES[def->colour].tones[TONE_MAIN],
              cast->due ? 20 : 30);
    Glyph sign = cast->due ? GLYPH_SOON : GLYPH_SHOT;
    wchar_t glyph = look_glyph(board->look, sign);
    if (tile_equal(tile, cast->tile))
        board_mark_tile(board, tile, glyph, glyph, ink);
    else if (def->every || board->look.palette != RICH)
        mark_corner(board, tile, sign, ink);
}

/* Coins that are about to go lose one of their two signs. */
static void mark_drop(const Board *board, const World *world,
                      const Drop *drop)
{
    wchar_t flame = look_glyph(board->look, GLYPH_SHOT);
    if (drop->type == DROP_BOMB) {
        Tiles disc = disc_of(world->map, drop->tile, BOMB_RADIUS);
        EACH (const Tile, tile, disc) {
            tile_tint(board, *tile, PAINT_FIRE, 30);
            mark_corner(board, *tile, GLYPH_SHOT, INK_TINTED + ORANGE);
        }
        ARRAY_FREE(disc);
    } else if (drop->type == DROP_FIRE) {
        tile_tint(board, drop->tile, PAINT_FIRE, 30);
        board_mark_tile(board, drop->tile, flame, flame, INK_TINTED + ORANGE);
    } else {
        board_mark_tile(board, drop->tile, '$',
                        3 * drop->ticks > COIN_TICKS ? '$' : ' ',
                        INK_TINTED + YELLOW);
    }
}

/* A wire hurts on whole tiles, so it is drawn on them and not as a line. */
static void mark_wire(const Board *board, Tripwire wire, const TowerDef *def)
{
    for (Leg leg = leg_between(wire.from, wire.to); wire_follow(&leg);) {
        /* Half of the tile is left, so that the road still shows. */
        Box box = board_tile_box(board, leg.tile);
        box.x += box.width - board->scale;
        box.width = board->scale;
        tile_tint(board, leg.tile, HUES[def->hue].tones[TONE_DARK], 30);
        board_mark(board, box, '\\', (Ink)(INK_TINTED + def->hue));
    }
}

void marks_draw_new_wires(const Board *board, const World *world,
                          const TowerDef *def, Tile tile)
{
    EACH (const Tower, other, world->towers)
        if (special_can_wire(world, &def->stats[0][0], tile, other))
            mark_wire(board, (Tripwire){tile, other->tile}, def);
}

/* Wires, mines and drops. A mine is drawn as a shot that lies still. */
static void draw_things_on_tiles(const Board *board, const World *world)
{
    EACH (const Tripwire, wire, world->wires) {
        const Tower *tower = world_tower_at(world, wire->from);
        if (!tower->stunned)
            mark_wire(board, *wire, tower->def);
    }
    EACH (const Mine, mine, world->mines)
        board_mark_point(
            board, tile_centre(mine->tile),
            look_glyph(board->look, GLYPH_SHOT),
            (Ink)(INK_TINTED + world_tower(world, mine->tower)->def->hue));
    EACH (const Drop, drop, world->drops)
        mark_drop(board, world, drop);
}

void marks_draw_arrow(const Board *board, Tile tile, int quarter, Ink ink)
{
    static const wchar_t *const TEXT[] = {L">>", L"/\\", L"<<", L"\\/"};
    wchar_t triangle = look_triangle(board->look, quarter * FULL_TURN / 4);
    if (look_has_pixels(board->look))
        board_mark_tile(board, tile, triangle, triangle, ink);
    else
        board_mark_tile(board, tile, TEXT[quarter][0], TEXT[quarter][1], ink);
}

/* Arrows along a road, or a word at an open map's gate. */
static void mark_way(const Board *board, const Map *map, int way)
{
    enum { EVERY = 4 };
    if (map_is_open(map)) {
        Vec gate = tile_centre(map_entry(map, way));
        board_mark_label(board, board_point_box(board, gate), "next",
                         INK_BAD);
        return;
    }
    Tiles road = map_tiles_crossed(map, &map->routes.items[way]);
    for (int i = EVERY; i + 2 < road.count; i += EVERY) {
        Tile step = tile_sub(road.items[i + 1], road.items[i - 1]);
        marks_draw_arrow(board, road.items[i],
                         angle_sector(angle_of((Vec){step.x, step.y}), 4),
                         board_has_sprites(board) ? INK_BAD : INK_STRONG);
    }
    ARRAY_FREE(road);
}

/* While the player builds for a wave that takes only some of the paths. */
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

/* A commander needs time to walk, so a wave shows the road of the next group
 * that has yet to begin. */
static void draw_coming_way(const Board *board, const World *world)
{
    int64_t soonest = INT64_MAX;
    int route = 0;
    EACH (const ComingGroup, coming, world->coming_groups) {
        Mix room;
        const Group *group =
            &wave_at(world, coming->wave, &room)->groups.items[coming->group];
        if (coming->left == group->count && coming->due < soonest &&
            !world->map->enemies.items[group->enemy].flies) {
            soonest = coming->due;
            route = group->route;
        }
    }
    if (route && !world->land.closed[route - 1])
        mark_way(board, world->map, route - 1);
}

/* The next change of the land, marked on the board. A small label says where
 * and when. The tiles themselves are marked only when the change is next and
 * the player is building, so they never hide the road that is in use. */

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

static void forecast_draw(const Board *board, const World *world)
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

void marks_draw_under(const Board *board, const World *world)
{
    if (!world_in_wave(world) && wave_remains(world))
        draw_next_ways(board, world);
    if (world_commanders(world) > 0 && map_ways(world->map) > 1)
        draw_coming_way(board, world);
    if (world->map->changes.count > 0)
        forecast_draw(board, world);
    draw_things_on_tiles(board, world);
    EACH (const PowerCast, cast, world->casts) {
        Tiles disc =
            disc_of(world->map, cast->tile, cast_def(world, cast)->radius);
        EACH (const Tile, tile, disc)
            mark_cast(board, world, *tile, cast);
        ARRAY_FREE(disc);
    }
    EACH (const Blow, blow, world->blows) {
        Tiles disc = disc_of(world->map, blow->tile, blow->radius);
        EACH (const Tile, tile, disc) {
            tile_tint(board, *tile, PAINT_BLOOD, 55);
            mark_corner(board, *tile, GLYPH_DANGER, INK_HOSTILE);
        }
        ARRAY_FREE(disc);
    }
}

/* A tower hides the mark on its tile, and so gets one of its own. */
void marks_draw_over(const Board *board, const World *world)
{
    EACH (const Blow, blow, world->blows) {
        EACH (const Tower, tower, world->towers)
            if (within(tile_centre(tower->tile), tile_centre(blow->tile),
                       blow->radius))
                mark_corner(board, tower->tile, GLYPH_DANGER, INK_LEAK);
        mark_countdown(board, blow);
    }
}

/* The box is what the brackets take up, and not what is inside them. */
static void draw_brackets(const Board *board, Box box, Ink ink)
{
    bool has_corners = box.height > 1 && board->look.line_drawing;
    for (int row = 0; row < box.height; row++) {
        const wchar_t *pair = !has_corners            ? L"[]"
                              : row == 0              ? L"┏┓"
                              : row == box.height - 1 ? L"┗┛"
                                                      : NULL;
        for (int i = 0; i < 2 && pair; i++)
            board_mark_cell(board, box.x + i * (box.width - 1), box.y + row,
                            pair[i], ink);
    }
}

void marks_draw_around(const Board *board, Box box, Ink ink)
{
    draw_brackets(board, (Box){box.x - 1, box.y, box.width + 2, box.height},
                  ink);
}

void marks_draw_cursor(const Board *board, Tile tile, bool is_taken, Ink ink)
{
    Box box = board_tile_box(board, tile);
    (is_taken ? marks_draw_around : draw_brackets)(board, box, ink);
}
