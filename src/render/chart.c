#include "render/chart.h"

#include "base/random.h"

wchar_t chart_glyph(Look look, Terrain terrain)
{
    static const Glyph GLYPHS[TERRAINS] = {
        [GROUND] = GLYPH_TUFT, [WATER] = GLYPH_RIPPLE, [ROAD] = GLYPH_COVERED,
        [ROCK] = GLYPH_ROCK,   [HILL] = GLYPH_HILL,    [FOREST] = GLYPH_TREE};
    return look_glyph(look, GLYPHS[terrain]);
}

static Ink chart_ink(Terrain terrain)
{
    static const Ink INKS[TERRAINS] = {
        [GROUND] = INK_GROUND, [WATER] = INK_WATER, [ROAD] = INK_ROAD,
        [ROCK] = INK_ROCK,     [HILL] = INK_GROUND, [FOREST] = INK_GROUND};
    return INKS[terrain];
}

/* A diagonal road's tiles meet only at their corners. Paving the near half
 * of the tiles on either side makes it one road to the eye. */
static bool is_road(const Board *board, const Survey *survey, int x, int y)
{
#define ROAD_AT(dx, dy) \
    (survey_is_way(survey, (Tile){tile.x + (dx), tile.y + (dy)}) && \
     survey->tiles[tile.y + (dy)][tile.x + (dx)] == ROAD)
    if (!box_has((Box){0, 0, board->box.width, board->box.height}, x, y))
        return false;
    Tile tile = {x / (2 * board->scale), y / board->scale};
    int side = x / board->scale % 2 ? 1 : -1;
    return ROAD_AT(0, 0) ||
           (ROAD_AT(side, 0) && ((ROAD_AT(0, -1) && !ROAD_AT(side, -1)) ||
                                 (ROAD_AT(0, 1) && !ROAD_AT(side, 1))));
#undef ROAD_AT
}

/* A kerb joins two neighbouring cells if the road runs beside them. */
static int kerb_sides(const Board *board, const Survey *survey, int x, int y)
{
    bool near[3][3];
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            near[dy + 1][dx + 1] = is_road(board, survey, x + dx, y + dy);
    int sides = 0;
    for (int on = 0; on <= 2; on += 2) {
        if (!near[1][on] &&
            (near[0][1] || near[0][on] || near[2][1] || near[2][on]))
            sides |= on ? TO_EAST : TO_WEST;
        if (!near[on][1] &&
            (near[1][0] || near[on][0] || near[1][2] || near[on][2]))
            sides |= on ? TO_SOUTH : TO_NORTH;
    }
    return sides;
}

typedef struct {
    Terrain terrain;
    bool on_way, lit;
} Patch;

/* The same cells have a tuft every time. */
static bool has_tuft(int x, int y)
{
    Random random = {(uint64_t)(y * 1000 + x)};
    return random_next(&random) % 13 == 0;
}

static wchar_t open_glyph(Look look, Patch patch, int x, int y)
{
    bool dot = x % 2 == 1;
    if (patch.on_way && patch.lit)
        return look_glyph(look, GLYPH_COVERED);
    /* Plain tells road from verge by its green tufts. Mono has none, since
     * they would look like a range's dots. */
    if (patch.terrain == ROAD)
        return look.palette == MONO && (x + 2 * y) % 4 == 0 ? ':' : ' ';
    if (patch.on_way)
        return dot ? look_glyph(look, GLYPH_WAY) : ' ';
    if (patch.lit && dot)
        return look_glyph(look, GLYPH_DOT);
    if (patch.terrain == HILL ||
        (patch.terrain == WATER && ((x + y) % 2 == 0 || patch.lit)))
        return chart_glyph(look, patch.terrain);
    return patch.terrain == GROUND && !patch.lit && look.palette == PLAIN &&
                   has_tuft(x, y)
               ? look_glyph(look, GLYPH_TUFT)
               : ' ';
}

static Cell chart_cell(const Board *board, const Survey *survey,
                       const Region *lit, int x, int y)
{
    Look look = board->look;
    Tile tile = {x / (2 * board->scale), y / board->scale};
    Patch patch = {survey_terrain(survey, tile), survey_is_way(survey, tile),
                   lit->has[tile.y][tile.x]};
    if (is_road(board, survey, x, y))
        patch = (Patch){ROAD, true, patch.lit};
    Style style =
        look_style(look, chart_ink(patch.on_way ? ROAD : patch.terrain));
    if (patch.terrain == ROCK || patch.terrain == FOREST)
        return (Cell){chart_glyph(look, patch.terrain), style};
    int kerb = patch.on_way || patch.terrain == HILL
                   ? 0
                   : kerb_sides(board, survey, x, y);
    /* A bridge's edge is wavy, so that water never passes for land. */
    if (kerb && patch.terrain == WATER)
        return (Cell){kerb & (TO_EAST | TO_WEST) ? '~' : '{', style};
    return kerb ? (Cell){look_rule(look, kerb), look_style(look, INK_KERB)}
                : (Cell){open_glyph(look, patch, x, y), style};
}

void chart_draw(const Board *board, const Survey *survey, const Region *lit)
{
    for (int y = 0; y < board->box.height; y++)
        for (int x = 0; x < board->box.width; x++)
            *board_cell(board, board->box.x + x, board->box.y + y) =
                chart_cell(board, survey, lit, x, y);
}
