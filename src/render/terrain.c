#include "render/terrain.h"

#include "base/random.h"
#include "render/survey.h"

/* The same cells have a tuft or a ripple every time. */
static bool is_one_in(unsigned count, int x, int y)
{
    Random random = {(uint64_t)(y * 1000 + x)};
    return random_next(&random) % count == 0;
}

typedef struct {
    Terrain terrain;
    bool on_way, lit;
} Patch;

/* What only glyphs can tell, in the looks that paint nothing. */
static wchar_t unpainted_glyph(Look look, Patch land, int x, int y)
{
    bool dot = x % 2 == 1;
    if (land.on_way && land.lit)
        return look_glyph(look, GLYPH_COVERED);
    /* Plain tells road from verge by its green tufts. Mono has none, since
     * they would look like a range's dots. */
    if (land.terrain == ROAD)
        return look.palette == MONO && (x + 2 * y) % 4 == 0 ? ':' : ' ';
    if (land.on_way)
        return dot ? look_glyph(look, GLYPH_WAY) : ' ';
    if (land.terrain == WATER && !(land.lit && dot))
        return (x + y) % 2 == 0 || land.lit ? look_glyph(look, GLYPH_RIPPLE)
                                            : ' ';
    if (land.lit)
        return dot ? look_glyph(look, GLYPH_DOT) : ' ';
    return look.palette == PLAIN && is_one_in(9, x, y)
               ? look_glyph(look, GLYPH_TUFT)
               : ' ';
}

static wchar_t painted_glyph(Look look, Patch land, int x, int y)
{
    if (land.on_way)
        return (land.lit || land.terrain != ROAD) && x % 2 == 1
                   ? look_glyph(look, GLYPH_DOT)
                   : ' ';
    if (land.terrain == WATER)
        return is_one_in(6, x, y) ? look_glyph(look, GLYPH_RIPPLE) : ' ';
    return is_one_in(17, x, y) ? look_glyph(look, GLYPH_TUFT) : ' ';
}

/* What every cell of a frame needs, worked out once. */
typedef struct {
    Look look;
    Survey survey;
    Style styles[ROCK + 1][2]; /* by terrain, and by whether it is lit */
    Style kerb;
} Brushes;

static void mix_styles(Brushes *brushes)
{
    static const Ink INKS[] = {[GROUND] = INK_GROUND,
                               [WATER] = INK_WATER,
                               [ROAD] = INK_ROAD,
                               [ROCK] = INK_ROCK};
    brushes->kerb = look_style(brushes->look, INK_KERB);
    for (int i = 0; i < LENGTH(INKS); i++)
        for (int lit = 0; lit <= 1; lit++)
            brushes->styles[i][lit] =
                look_style(brushes->look, (Ink)((int)INKS[i] + lit));
}

/* Rich rock is solid, with its top corners knocked off. */
static Cell rock_cell(const Brushes *brushes, bool lit, int x, int y)
{
    Look look = brushes->look;
    Cell cell = {look_glyph(look, GLYPH_ROCK), brushes->styles[ROCK][lit]};
    if (look.palette != RICH || !look.unicode)
        return cell;
    int corner = survey_rock_corner(&brushes->survey, x, y);
    Terrain beside = survey_at(&brushes->survey, x + corner, y);
    cell.glyph = L"▟█▙"[corner + 1];
    cell.style.back = brushes->styles[beside][lit].back;
    return cell;
}

static Cell land_cell(const Brushes *brushes, Patch land, int x, int y)
{
    Look look = brushes->look;
    if (land.terrain == ROCK)
        return rock_cell(brushes, land.lit, x, y);
    Style style =
        brushes->styles[land.on_way ? ROAD : land.terrain][land.lit];
    if (look.palette == RICH)
        return (Cell){painted_glyph(look, land, x, y), style};
    int kerb = land.on_way ? 0 : survey_kerb_sides(&brushes->survey, x, y);
    /* A bridge's edge is wavy, so that water never passes for land. */
    if (kerb && land.terrain == WATER)
        return (Cell){kerb & (TO_EAST | TO_WEST) ? '~' : '{', style};
    return kerb ? (Cell){look_rule(look, kerb), brushes->kerb}
                : (Cell){unpainted_glyph(look, land, x, y), style};
}

static void draw_ends(const Board *board, Tile entry, Tile heading, Tile exit)
{
    wchar_t arrow =
        look_arrow(board->look, angle_of((Vec){heading.x, heading.y}));
    board_mark_tile(board, entry, arrow, arrow, INK_ENTRY);
    board_mark_tile(board, exit, '[', ']', INK_EXIT);
}

void terrain_draw(const Board *board, const Map *map, const Region *way,
                  const Region *lit)
{
    Brushes brushes = {.look = board->look};
    mix_styles(&brushes);
    survey_start(&brushes.survey, board, map);
    for (int y = 0; y < board->box.height; y++) {
        for (int x = 0; x < board->box.width; x++) {
            Tile tile = {x / (2 * board->scale), y / board->scale};
            Terrain terrain = survey_at(&brushes.survey, x, y);
            Patch land = {terrain,
                          terrain == ROAD || way->has[tile.y][tile.x],
                          lit && lit->has[tile.y][tile.x]};
            Cell cell = land_cell(&brushes, land, x, y);
            canvas_put(board->canvas, board->box.x + x, board->box.y + y,
                       cell.glyph, cell.style);
        }
    }
    if (map_is_open(map))
        draw_ends(board, map->entry, map_inward(map), map->exit);
    /* A flight joins the first and last tiles of a route on the board. */
    for (int i = 0; i < MIN(map->routes.count, map->flights.count); i++) {
        const Waypoint *points = map->routes.items[i].points.items;
        const Waypoint *ends = map->flights.items[i].points.items;
        draw_ends(board, ends[0].tile,
                  tile_sub(points[1].tile, points[0].tile), ends[1].tile);
    }
}

void terrain_draw_airways(const Board *board, const Map *map)
{
    for (int i = 0; i < (map->air.points.count ? 1 : map->flights.count);
         i++) {
        const Route *route = map_route(map, i, true);
        for (int leg = 1; leg < route->points.count; leg++)
            board_mark_line(
                board, tile_centre(route->points.items[leg - 1].tile),
                tile_centre(route->points.items[leg].tile), TILE,
                look_glyph(board->look, GLYPH_AIRWAY), INK_AIRWAY);
    }
}
