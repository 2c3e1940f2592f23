#include "render/terrain.h"

#include "render/marks.h"
#include "render/pixels.h"
#include "render/quiet.h"
#include "render/scenery.h"
#include "render/text_land.h"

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
static const Paint DIM_STONE[] = {PAINT(0x38445c, 60), PAINT(0x4c5c84, 60),
                                  PAINT(0x6074a4, 61)};
static const Paint BASALT[] = {PAINT(0x3a2c3c, 237), PAINT(0x604860, 96),
                               PAINT(0x8c6c88, 139)};

/* It stands on its tile, unless that would put some of it off the board. It
 * never reaches the middle of a tile beside the road. */
static void paint_building(const Board *board, Tile tile,
                           const Sprite *sprite, const Paint *tones)
{
    int size = pixels_a_tile(board);
    int width = enlarged(board, sprite->width);
    int height = enlarged(board, sprite->height);
    Pixel corner = {tile.x * size + (size - width) / 2,
                    (tile.y + 1) * size + size / 4 - height};
    corner.x = MAX(MIN(corner.x, board->box.width - width), 0);
    corner.y = MAX(MIN(corner.y, 2 * board->box.height - height), 0);
    sprite_draw(board, sprite, corner, (Pose){.tones = tones});
}

static void draw_gate(const Board *board, Tile tile, int quarter)
{
    if (board_has_sprites(board))
        paint_building(board, tile, &GATEWAY, BASALT);
    else
        marks_draw_arrow(board, tile, quarter, INK_ENTRY);
}

static void draw_keep(const Board *board, Tile tile)
{
    if (!look_has_pixels(board->look)) {
        board_mark_label(board, board_point_box(board, tile_centre(tile)),
                         "KEEP", INK_EXIT);
    } else if (board->scale > 1) {
        paint_building(board, tile, &LARGE_KEEP, STONE);
    } else {
        Pixel foot = {MAX(MIN(2 * tile.x + 1, board->box.width - 2), 2),
                      MAX(2 * tile.y + 2, SMALL_KEEP.height)};
        sprite_draw_narrow(board, &SMALL_KEEP, foot,
                           (Pose){.tones = DIM_STONE});
    }
}

static void draw_landmarks(const Board *board, const LandPlan *plan)
{
    for (int y = 0; y < plan->height; y++) {
        for (int x = 0; x < plan->width; x++) {
            Tile tile = {x, y};
            int end = plan->ends[y][x];
            if (plan->rubble[y][x])
                board_mark(board, board_tile_box(board, tile),
                           look_glyph(board->look, GLYPH_RUBBLE), INK_DIM);
            if (end >= GATE)
                draw_gate(board, tile, end - GATE);
            else if (end == KEEP)
                draw_keep(board, tile);
        }
    }
}

/* A range is lighter. Where towers can stand, it is also chequered and
 * dotted, to show where each tile ends. */
static void light_tile(const Board *board, const LandPlan *plan, Tile tile)
{
    Box box = board_tile_box(board, tile);
    Terrain terrain = plan_terrain(plan, tile);
    bool is_open = terrain != ROCK && terrain != ROAD;
    bool is_bright = is_open && !board->look.flat && (tile.x + tile.y) % 2;
    tile_tint(board, tile, PAINT(0xf4ffd8, 230), is_bright ? 17 : 11);
    Cell *first = board_cell(board, box.x, box.y);
    if (is_open && first->glyph != UPPER_HALF && !board->look.flat)
        board_mark_cell(board, box.x, box.y,
                        look_glyph(board->look, GLYPH_DOT), INK_DIM);
}

/* Painting the land takes far longer than all the rest of a frame, and the
 * land seldom changes. So the last picture is cached, with its inputs. */
static struct {
    LandPlan plan;
    Theme theme;
    int style[6];
    Region lit;
    Canvas picture;
    Canvas unlit; /* in the rich look, the picture with no range on it */
} cache;

/* Starts a canvas that holds just a board like this one. */
static Board board_on(Canvas *canvas, const Board *like)
{
    Box box = {0, 0, like->box.width, like->box.height};
    canvas->unicode = like->look.unicode;
    canvas->line_drawing = like->look.line_drawing;
    canvas_start(canvas, box.width, box.height, (Style){0});
    return (Board){canvas, like->look, box, like->scale, .wide = like->wide};
}

static void paint_unlit(const Board *board)
{
    Board unlit = board_on(&cache.unlit, board);
    Theme theme = board_has_sprites(board)
                      ? theme_under_sprites(&cache.theme)
                      : theme_under_letters(&cache.theme);
    scenery_paint(&unlit, &cache.plan, &theme);
    draw_landmarks(&unlit, &cache.plan);
}

static void make_picture(const Board *board)
{
    const LandPlan *plan = &cache.plan;
    Board picture = board_on(&cache.picture, board);
    if (board->look.palette != RICH) {
        text_land_draw(&picture, plan, &cache.lit);
        draw_landmarks(&picture, plan);
        return;
    }
    canvas_paste(&cache.picture, picture.box, 0, 0, &cache.unlit);
    for (int y = 0; y < plan->height; y++)
        for (int x = 0; x < plan->width; x++)
            if (cache.lit.has[y][x])
                light_tile(&picture, plan, (Tile){x, y});
}

/* Makes `old` the same as `fresh`. True if that changed it. */
static bool update(void *old, const void *fresh, size_t size)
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
    LandPlan plan;
    land_plan_make(&plan, map, land, way);
    int style[] = {(int)look.palette, look.unicode, look.line_drawing,
                   look.flat,         board->scale, board->wide};
    bool is_new = update(&cache.plan, &plan, sizeof plan);
    is_new |= update(&cache.theme, &map->theme, sizeof map->theme);
    is_new |= update(cache.style, style, sizeof style);
    if (is_new && look.palette == RICH)
        paint_unlit(board);
    if (update(&cache.lit, lit ? lit : &NOWHERE, sizeof *lit) || is_new)
        make_picture(board);
    canvas_paste(board->canvas, board_view(board), board->box.x, board->box.y,
                 &cache.picture);
}

/* Its dots keep off whatever else has a mark, such as a road or a keep. */
static void draw_airway_leg(const Board *board, Vec from, Vec to)
{
    enum { STEP = 3 * TILE / 2 };
    Look look = board->look;
    Vec span = vec_sub(to, from);
    int steps = MAX(abs(span.x), abs(span.y)) / STEP;
    for (int i = 1; i < steps; i++) {
        Box at = board_point_box(board, (Vec){from.x + span.x * i / steps,
                                              from.y + span.y * i / steps});
        const Cell *under = board_cell(board, at.x, at.y);
        if (under && (look_has_pixels(look) || under->glyph == ' ' ||
                      under->glyph == look_glyph(look, GLYPH_GROUND)))
            board_mark(board, at, look_glyph(look, GLYPH_AIRWAY), INK_AIRWAY);
    }
}

void terrain_draw_airways(const Board *board, const Map *map)
{
    int count = map->air.points.count ? 1 : map->flights.count;
    for (int way = 0; way < count; way++) {
        const Route *route = map_route(map, way, true);
        for (int i = 1; i < route->points.count; i++)
            draw_airway_leg(board,
                            tile_centre(route->points.items[i - 1].tile),
                            tile_centre(route->points.items[i].tile));
    }
}
