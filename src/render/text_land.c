#include "render/text_land.h"

wchar_t terrain_glyph(Look look, Terrain terrain)
{
    static const Glyph GLYPHS[TERRAINS] = {
        [GROUND] = GLYPH_GROUND, [WATER] = GLYPH_WATER,
        [ROAD] = GLYPH_ROAD,     [ROCK] = GLYPH_ROCK,
        [HILL] = GLYPH_HILL,     [FOREST] = GLYPH_TREE};
    return look_glyph(look, GLYPHS[terrain]);
}

/* The tiles of a diagonal road meet only at their corners. Filling the near
 * half of the tiles on each side makes it look like one road. `side` is 1
 * for the right half of the tile, and -1 for the left. */
static bool is_paved(const LandPlan *plan, Tile tile, int side)
{
    if (plan_is_way(plan, tile))
        return true;
    if (!plan_is_way(plan, (Tile){tile.x + side, tile.y}) ||
        plan_terrain(plan, (Tile){tile.x + side, tile.y}) != ROAD)
        return false;
    for (int y = tile.y - 1; y <= tile.y + 1; y += 2)
        if (plan_is_way(plan, (Tile){tile.x, y}) &&
            !plan_is_way(plan, (Tile){tile.x + side, y}))
            return true;
    return false;
}

/* Every second tile of water has a mark. So does any that has no water
 * beside it, which would otherwise look like rock. */
static bool has_ripple(const LandPlan *plan, Tile tile)
{
    return (tile.x + tile.y) % 2 == 0 ||
           (plan_terrain(plan, (Tile){tile.x - 1, tile.y}) != WATER &&
            plan_terrain(plan, (Tile){tile.x + 1, tile.y}) != WATER);
}

/* A tile's mark is in its first cell, and a range doubles it. */
static wchar_t land_glyph(Look look, const LandPlan *plan, Tile tile,
                          int column, bool is_lit)
{
    Terrain terrain = plan_terrain(plan, tile);
    bool is_bare = terrain == ROCK ||
                   (terrain == WATER && !is_lit && !has_ripple(plan, tile));
    return is_bare || column > is_lit ? ' ' : terrain_glyph(look, terrain);
}

static void draw_tile(const Board *board, const LandPlan *plan, Tile tile,
                      bool is_lit)
{
    Look look = board->look;
    Box box = board_tile_box(board, tile);
    Style style = look_style(
        look, plan_terrain(plan, tile) == WATER ? INK_WATER : INK_GROUND);
    bool is_covered = is_lit && plan_is_way(plan, tile);
    Cell road = {look_glyph(look, is_covered ? GLYPH_COVERED : GLYPH_ROAD),
                 look_style(look, INK_ROAD)};
    for (int x = 0; x < box.width; x++) {
        bool is_road = is_paved(plan, tile, 2 * x < box.width ? -1 : 1);
        for (int y = 0; y < box.height; y++)
            *board_cell(board, box.x + x, box.y + y) =
                is_road ? road
                : y > 0
                    ? (Cell){' ', style}
                    : (Cell){land_glyph(look, plan, tile, x, is_lit), style};
    }
}

void text_land_draw(const Board *board, const LandPlan *plan,
                    const Region *lit)
{
    for (int y = 0; y < plan->height; y++)
        for (int x = 0; x < plan->width; x++)
            draw_tile(board, plan, (Tile){x, y}, lit->has[y][x]);
}
