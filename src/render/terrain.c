#include "render/terrain.h"

#include "render/chart.h"
#include "render/pixels.h"
#include "render/scenery.h"

/* clang-format off */
static const Sprite SMALL_KEEP =
    {8, 4, 1, {{{3, 0, 3, 0, 0, 2, 0, 2},
                {3, 3, 3, 0, 0, 2, 2, 2},
                {3, 3, 3, 3, 2, 2, 2, 2},
                {3, 3, 3, 5, 5, 2, 2, 2}}}};
static const Sprite LARGE_KEEP =
    {6, 9, 1, {{{0, 0, 4, 6, 6, 0},
                {0, 0, 4, 6, 0, 0},
                {3, 0, 3, 2, 0, 2},
                {3, 3, 3, 2, 2, 2},
                {1, 2, 2, 2, 2, 1},
                {3, 7, 2, 2, 7, 1},
                {3, 2, 2, 2, 2, 1},
                {3, 2, 5, 5, 2, 1},
                {2, 2, 5, 5, 1, 1}}}};
static const Sprite GATEWAY =
    {6, 7, 1, {{{3, 0, 0, 0, 0, 2},
                {3, 0, 3, 2, 0, 2},
                {3, 3, 2, 2, 2, 1},
                {3, 2, 5, 5, 2, 1},
                {2, 5, 5, 5, 5, 1},
                {2, 5, 6, 6, 5, 1},
                {2, 6, 7, 7, 6, 1}}}};
/* clang-format on */

static const Paint STONE[] = {PAINT(0x666c7a, 242), PAINT(0x949aa8, 247),
                              PAINT(0xc8cdd6, 252)};
static const Paint BASALT[] = {PAINT(0x3a2c3c, 237), PAINT(0x604860, 96),
                               PAINT(0x8c6c88, 139)};

/* It stands on its tile, unless that would put some of it off the board. It
 * never reaches the middle of a tile beside the road. */
static void paint_building(const Board *board, Tile tile,
                           const Sprite *sprite, const Paint *tones)
{
    int size = pixels_a_tile(board);
    Pixel corner = {tile.x * size + (size - sprite->width) / 2,
                    (tile.y + 1) * size + size / 4 - sprite->height};
    corner.x = MAX(MIN(corner.x, board->box.width - sprite->width), 0);
    corner.y = MAX(MIN(corner.y, 2 * board->box.height - sprite->height), 0);
    sprite_draw(board, sprite, corner, (Pose){.tones = tones});
}

static void draw_gate(const Board *board, Tile tile, int sector)
{
    wchar_t arrow = look_arrow(board->look, sector * FULL_TURN / 4);
    if (board_has_sprites(board))
        paint_building(board, tile, &GATEWAY, BASALT);
    else
        board_mark_tile(board, tile, arrow, arrow, INK_ENTRY);
}

static void draw_keep(const Board *board, Tile tile)
{
    if (!look_has_pixels(board->look)) {
        board_mark_tile(board, tile, '/', '\\', INK_EXIT);
    } else if (board->scale > 1) {
        paint_building(board, tile, &LARGE_KEEP, STONE);
    } else {
        Pixel foot = {MAX(MIN(2 * tile.x + 1, board->box.width - 2), 2),
                      MAX(2 * tile.y + 2, SMALL_KEEP.height)};
        sprite_draw_narrow(board, &SMALL_KEEP, foot, (Pose){.tones = STONE});
    }
}

static void draw_landmarks(const Board *board, const Survey *survey)
{
    for (int y = 0; y < survey->height; y++) {
        for (int x = 0; x < survey->width; x++) {
            Tile tile = {x, y};
            int end = survey->ends[y][x];
            if (survey->rubble[y][x])
                board_mark(board, board_tile_box(board, tile),
                           look_glyph(board->look, GLYPH_RUBBLE), INK_DIM);
            if (end >= GATE)
                draw_gate(board, tile, end - GATE);
            else if (end == KEEP)
                draw_keep(board, tile);
        }
    }
}

/* A range is lighter, and chequered and dotted where towers can stand, to
 * show where one tile ends. */
static void light_tile(const Board *board, const Survey *survey, Tile tile)
{
    Box box = board_tile_box(board, tile);
    Terrain terrain = survey_terrain(survey, tile);
    bool is_plot = terrain != ROCK && terrain != ROAD;
    bool is_bright = is_plot && !board->look.flat && (tile.x + tile.y) % 2;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            cell_tint(board_cell(board, x, y), PAINT(0xf4ffd8, 230),
                      is_bright ? 17 : 11);
    Cell *first = board_cell(board, box.x, box.y);
    if (is_plot && first->glyph != UPPER_HALF && !board->look.flat)
        board_mark(board, (Box){box.x, box.y, 1, 1},
                   look_glyph(board->look, GLYPH_DOT), INK_DIM);
}

/* Painting the land takes far longer than all the rest of a frame, and it
 * seldom changes. So the last picture is kept, with all that went into it. */
static struct {
    Survey survey;
    Theme theme;
    int manner[5];
    Region lit;
    Canvas unlit, picture;
} kept;

static Board board_on(Canvas *canvas, const Board *like)
{
    Box box = {0, 0, like->box.width, like->box.height};
    canvas->unicode = like->look.unicode;
    canvas->line_drawing = like->look.line_drawing;
    canvas_start(canvas, box.width, box.height, (Style){0});
    Look look = like->look;
    look.sparse = false;
    return (Board){canvas, look, box, like->scale};
}

static void paint_unlit(const Board *board)
{
    Board unlit = board_on(&kept.unlit, board);
    scenery_paint(&unlit, &kept.survey, &kept.theme);
    draw_landmarks(&unlit, &kept.survey);
}

static void make_picture(const Board *board)
{
    const Survey *survey = &kept.survey;
    Board picture = board_on(&kept.picture, board);
    if (board->look.palette != RICH) {
        chart_draw(&picture, survey, &kept.lit);
        draw_landmarks(&picture, survey);
        return;
    }
    canvas_paste(&kept.picture, 0, 0, &kept.unlit);
    for (int y = 0; y < survey->height; y++)
        for (int x = 0; x < survey->width; x++)
            if (kept.lit.has[y][x])
                light_tile(&picture, survey, (Tile){x, y});
}

/* Makes `old` the same as `fresh`, and says whether it was not. */
static bool renew(void *old, const void *fresh, size_t size)
{
    bool differs = memcmp(old, fresh, size) != 0;
    if (differs)
        memcpy(old, fresh, size);
    return differs;
}

void terrain_draw(const Board *board, const Map *map, const Land *land,
                  const Region *way, const Region *lit)
{
    static const Region NOWHERE;
    Look look = board->look;
    Survey survey;
    survey_start(&survey, map, land, way);
    int manner[] = {(int)look.palette, look.unicode, look.line_drawing,
                    look.flat, board->scale};
    bool is_new = renew(&kept.survey, &survey, sizeof survey);
    is_new |= renew(&kept.theme, &map->theme, sizeof map->theme);
    is_new |= renew(kept.manner, manner, sizeof manner);
    if (is_new && look.palette == RICH)
        paint_unlit(board);
    if (renew(&kept.lit, lit ? lit : &NOWHERE, sizeof *lit) || is_new)
        make_picture(board);
    canvas_paste(board->canvas, board->box.x, board->box.y, &kept.picture);
}

static void draw_airway(const Board *board, const Route *route)
{
    for (int leg = 1; leg < route->points.count; leg++)
        board_mark_line(board, tile_centre(route->points.items[leg - 1].tile),
                        tile_centre(route->points.items[leg].tile),
                        3 * TILE / 2, look_glyph(board->look, GLYPH_AIRWAY),
                        INK_AIRWAY);
}

void terrain_draw_airways(const Board *board, const Map *map)
{
    for (int i = 0; i < (map->air.points.count ? 1 : map->flights.count); i++)
        draw_airway(board, map_route(map, i, true));
}
