#include "render/sortie.h"

#include "base/random.h"
#include "render/enemies.h"
#include "render/towers.h"
#include "sim/enemy.h"
#include "sim/sortie/monster.h"

/* Scenery is laid out in dots: a column wide and half a row high, and so
 * square. Finer measures are in FINE parts of one. */
enum {
    DOTS_WIDE = 2 * BOARD_WIDTH,
    DOTS_HIGH = 2 * BOARD_HEIGHT,
    FINE = 16,
    BANDS = 5,
};

/* Heights in dots at even steps from left to right, with 'a' for ten. */
typedef struct {
    const char *heights;
    Paint paint;
} Skyline;

/* One cell in `rarity` has one, and it takes `fall` ticks over a row. */
typedef struct {
    char glyph;
    Paint paint;
    short rarity, fall;
} Specks;

typedef struct {
    Paint sky[BANDS]; /* from the top down */
    struct {
        short x, y, radius;
        Paint paint;
    } disc; /* the sun, a moon or a planet */
    Skyline far, near;
    bool stepped;
    Specks air, land;
    /* Where nothing is painted, the far skyline is drawn with this. */
    char crest;
    Ink crest_ink;
} Scenery;

/* clang-format off */
static const Scenery SCENERY[BACKDROPS] = {
    [BACKDROP_STARS] = {{232, 232, 232, 233, 234}, {47, 12, 4, 236},
        {"0246776420", 18}, {"0135665310", 17},
        .air = {'.', 243, 29, 0}, .crest = '_', .crest_ink = INK_WATER},
    [BACKDROP_HILLS] = {{232, 17, 53, 89, 95}, {41, 33, 6, 130},
        {"79aa86556545789", 236}, {"43223455432234", 22},
        .air = {'.', 242, 61, 0}, .land = {',', 28, 13, 0},
        .crest = '_', .crest_ink = INK_GROUND},
    [BACKDROP_SEA] = {{232, 233, 17, 18, 25}, {11, 18, 4, 241},
        {"888888888888abdca988", 235}, {"88", 23},
        .air = {'.', 242, 47, 0}, .land = {'~', 30, 6, 0},
        .crest = '~', .crest_ink = INK_WATER},
    [BACKDROP_FOREST] = {{232, 233, 234, 235, 23}, {46, 22, 5, 238},
        {"e7g8d6h9e7c6f8i9d7g8e", 22}, {"3a4829495b4727a3c483", 232},
        .air = {'.', 64, 71, 0}, .crest = '^', .crest_ink = INK_GROUND},
    [BACKDROP_DESERT] = {{232, 233, 52, 52, 88}, {15, 32, 7, 130},
        {"56787655669dhd96666", 94}, {"432345543223443", 58},
        .air = {'.', 240, 83, 0}, .land = {'.', 100, 11, 0},
        .crest = '.', .crest_ink = INK_ROCK},
    [BACKDROP_CITY] = {{232, 233, 17, 53, 54}, {50, 16, 4, 240},
        {"9dd8hhb9kkc8ee9gg8cc", 236}, {"6b47794c85a6d48", 233}, true,
        .air = {'.', 240, 67, 0}, .land = {':', 136, 5, 0},
        .crest = '_', .crest_ink = INK_AIRWAY},
    [BACKDROP_PEAKS] = {{233, 234, 17, 17, 24}, {0},
        {"8ejd9gmfadib7", 60}, {"6384a5373956", 237},
        .air = {'.', 245, 47, 15}, .crest = '^', .crest_ink = INK_WATER},
    [BACKDROP_STORM] = {{237, 234, 233, 233, 232}, {0},
        {"685796857a6858", 17}, {"35243625342635", 24},
        .air = {'\'', 60, 73, 6}, .land = {'~', 31, 9, 0},
        .crest = '~', .crest_ink = INK_ROCK},
    [BACKDROP_VOLCANO] = {{232, 232, 233, 52, 88}, {30, 25, 5, 130},
        {"4568bfedefb8654", 235}, {"53243213242354", 232},
        .air = {'.', 130, 79, -15}, .land = {'~', 124, 13, 0},
        .crest = '^', .crest_ink = INK_LIVES},
};
/* clang-format on */

static int height_of(char digit)
{
    return FINE * (digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

/* Whether a point is under a skyline. */
static bool is_under(const Skyline *line, bool stepped, Vec at)
{
    enum { WIDTH = DOTS_WIDE * FINE };
    int steps = (int)strlen(line->heights) - !stepped;
    const char *left = &line->heights[at.x * steps / WIDTH];
    int height = height_of(*left);
    if (!stepped)
        height +=
            (height_of(left[1]) - height) * (at.x * steps % WIDTH) / WIDTH;
    return DOTS_HIGH * FINE - at.y < height;
}

static Paint paint_at(const Scenery *scenery, Vec at)
{
    static const int BAND_ENDS[BANDS] = {12, 22, 28, 32, DOTS_HIGH};
    if (is_under(&scenery->near, scenery->stepped, at))
        return scenery->near.paint;
    if (is_under(&scenery->far, scenery->stepped, at))
        return scenery->far.paint;
    Vec disc = {scenery->disc.x * FINE, scenery->disc.y * FINE};
    if (within(at, disc, scenery->disc.radius * FINE))
        return scenery->disc.paint;
    int band = 0;
    while (at.y >= BAND_ENDS[band] * FINE)
        band++;
    return scenery->sky[band];
}

/* The middle of the upper or lower half of a cell of the board. */
static Vec dot_of(const Board *board, int x, int y, bool lower)
{
    return (Vec){(2 * x + 1) * FINE / board_tile_width(board),
                 (4 * y + 2 * lower + 1) * FINE / (2 * board->scale)};
}

static bool has_speck(const Specks *specks, int x, int y, int64_t tick)
{
    int64_t row = specks->fall ? y - tick / specks->fall : y;
    Random random = {(uint64_t)(row * 1000 + x)};
    return specks->rarity && random_below(&random, specks->rarity) == 0;
}

static Cell painted_cell(const Board *board, const Scenery *scenery, int x,
                         int y, int64_t tick)
{
    Vec dot = dot_of(board, x, y, true);
    Paint upper = paint_at(scenery, dot_of(board, x, y, false));
    Paint lower = paint_at(scenery, dot);
    if (upper != lower && board->look.unicode)
        return (Cell){L'▄', {lower, upper, 0}};
    const Specks *specks =
        is_under(&scenery->near, scenery->stepped, dot) ? &scenery->land
        : lower == scenery->far.paint || lower == scenery->disc.paint
            ? NULL
            : &scenery->air;
    if (specks && has_speck(specks, x, y, tick))
        return (Cell){specks->glyph, {specks->paint, lower, 0}};
    return (Cell){' ', {lower, lower, 0}};
}

static bool is_land(const Board *board, const Scenery *scenery, int x, int y)
{
    x = clamp(x, 0, board->box.width - 1);
    return is_under(&scenery->far, scenery->stepped,
                    dot_of(board, x, y, true));
}

/* Stars can't be dimmed in these looks, so there are only a few. */
static Cell outline_cell(const Board *board, const Scenery *scenery, int x,
                         int y)
{
    static const Specks STARS = {.rarity = 97};
    Style crest = look_style(board->look, scenery->crest_ink);
    Style paper = look_style(board->look, INK_PAPER);
    if (!is_land(board, scenery, x, y))
        return (Cell){has_speck(&STARS, x, y, 0) ? '.' : ' ', paper};
    if (!is_land(board, scenery, x, y - 1))
        return (Cell){scenery->crest, crest};
    bool wall = !is_land(board, scenery, x - 1, y) ||
                !is_land(board, scenery, x + 1, y);
    return wall ? (Cell){':', crest} : (Cell){' ', paper};
}

void sky_draw(const Board *board, Backdrop backdrop, int64_t tick)
{
    const Scenery *scenery = &SCENERY[backdrop];
    for (int y = 0; y < board->box.height; y++) {
        for (int x = 0; x < board->box.width; x++) {
            Cell cell = board->look.palette == RICH
                            ? painted_cell(board, scenery, x, y,
                                           board->look.sparse ? 0 : tick)
                            : outline_cell(board, scenery, x, y);
            board_put(board, board->box.x + x, board->box.y + y, cell.glyph,
                      cell.style);
        }
    }
}

/* On a large board each character is repeated, so that it still covers what
 * a shot can hit. Rows are repeated only to close the gaps between them. */
static void draw_monster(const Board *board, const Enemy *monster)
{
    const EnemyDef *def = monster->def;
    for (int row = 0; row < SPRITE_ROWS; row++) {
        const char *text = def->sprite[row];
        bool joins = row < SPRITE_BELOW && *def->sprite[row + 1];
        for (int i = 0; text[i]; i++) {
            Box box = board_point_box(board, monster_part(monster, row, i));
            box.width = (board_tile_width(board) + 1) / 2;
            box.x -= box.width - 1;
            box.height = joins ? board->scale : 1;
            if (text[i] != ' ')
                board_mark(board, box, text[i], enemy_ink(def));
        }
    }
}

/* Only its middle can be hit. It is in brackets while it is safe. */
static void draw_ship(const Board *board, const World *world)
{
    bool solid = board->look.unicode && board->look.palette == RICH;
    const wchar_t *wings = world->ship.safe ? L"()" : solid ? L"◢◣" : L"/\\";
    Box at = board_point_box(board, world->ship.at);
    if (world->outcome == LOST) {
        board_mark(board, (Box){at.x - 1, at.y, 3, 1}, '*', INK_LEAK);
        return;
    }
    board_mark_cell(board, at.x - 1, at.y, wings[0], INK_SHIP);
    board_mark_cell(board, at.x + 1, at.y, wings[1], INK_SHIP);
    board_mark(board, at, solid ? L'▲' : 'A', INK_BRACKETS);
}

/* The two sides share no glyph, since mono has no colour to tell them by. */
static wchar_t shot_glyph(Look look, const Shot *shot)
{
    if (shot->hostile)
        return look_glyph(look,
                          shot->def->homing ? GLYPH_SEEKER : GLYPH_BULLET);
    return shot->def->homing && look.unicode
               ? look_triangle(look, shot->angle)
               : look_streak(shot->angle);
}

static void draw_shot(const Board *board, const World *world,
                      const Shot *shot)
{
    board_mark_point(board, shot->at, shot_glyph(board->look, shot),
                     shot->hostile
                         ? INK_BULLET
                         : shot_ink(&world->map->towers.items[shot->kind]));
}

/* What can cost a life goes on top, and is drawn however slow the line. */
void monsters_draw(const Board *board, const World *world)
{
    EACH (const Shot, shot, world->shots)
        if (!shot->hostile && !board->look.sparse)
            draw_shot(board, world, shot);
    EACH (const Enemy, monster, world->enemies)
        if (enemy_is_visible(world, monster))
            draw_monster(board, monster);
    draw_ship(board, world);
    EACH (const Shot, shot, world->shots)
        if (shot->hostile)
            draw_shot(board, world, shot);
}
