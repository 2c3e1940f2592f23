/* Draws enemies as letters. Each is a solid block of two cells: its letter,
 * and a sign for its state. In a crowd there may not be room for both, so all
 * the letters are placed before any sign. */
#include "render/enemies.h"
#include "sim/enemy.h"
#include "sim/tower.h"

enum { BOSS_NAME_MOST = 12, CROWN_WIDTH = 4 };

typedef struct {
    wchar_t glyph; /* a blank if it has nothing to tell */
    Ink ink;
} Sign;

/* Of all that is true of an enemy, the sign tells what matters most. */
static Sign sign_of(Look look, const Enemy *enemy, Health health)
{
    const EnemyDef *def = enemy->def;
    bool is_slowed = enemy_is_slowed(enemy);
    if (health == HEALTH_DYING)
        return (Sign){look_glyph(look, GLYPH_DYING), INK_DYING};
    if (def->heals && health == HEALTH_FULL && !enemy->away)
        return (Sign){look_glyph(look, GLYPH_HEALER), INK_HEALER};
    Glyph glyph = enemy->away
                      ? (enemy->is_carried ? GLYPH_AIRWAY : GLYPH_IDLE)
                  : enemy->covered        ? GLYPH_SHIELDED
                  : health == HEALTH_HURT ? GLYPH_HURT
                  : enemy->burn_ticks     ? GLYPH_SHOT
                  : is_slowed             ? GLYPH_SLOWED
                  : def->elite            ? GLYPH_ELITE
                                          : GLYPH_BLANK;
    /* The rich look has a colour to spare for a second fact. */
    Ink ink = look.palette != RICH ? enemy_ink(def)
              : enemy->burn_ticks  ? (Ink)(INK_ENEMY + FLAME)
              : is_slowed          ? (Ink)(INK_ENEMY + CYAN)
                                   : enemy_ink(def);
    return (Sign){look_glyph(look, glyph), ink};
}

/* A healer must stand out in a crowd, where its sign has no room. */
static Ink letter_ink(const EnemyDef *def)
{
    return def->heals ? INK_HEALER : enemy_ink(def);
}

/* Without reverse video or colour there are no solid blocks, so an enemy
 * stands in brackets instead. */
static bool needs_brackets(Look look)
{
    return look.no_reverse && look.palette == MONO;
}

static wchar_t right_edge(Look look, Sign sign)
{
    return sign.glyph == ' ' && needs_brackets(look) ? ')' : sign.glyph;
}

void enemy_letters_write(Pen *pen, const EnemyDef *def)
{
    Enemy plain = {.def = def};
    Sign sign = sign_of(pen->look, &plain, HEALTH_FULL);
    pen_put(pen, letter_ink(def), enemy_glyph(pen->look, def, 0));
    pen_put(pen, sign.ink, right_edge(pen->look, sign));
}

/* The block is centred on the point, so that it fills a road that runs up
 * or down. */
Box enemy_letters_box(const Board *board, Vec at)
{
    at.x -= TILE / board_tile_width(board) / 2;
    Box box = board_point_box(board, at);
    box.width = 2;
    return box;
}

/* What has each cell of the board so far. */
typedef enum { FREE, TOWER_HERE, ENEMY_HERE } Owner;

typedef struct {
    const Board *board;
    unsigned char *owners;
} Sheet;

/* NULL off the board. */
static unsigned char *owner_at(const Sheet *sheet, int x, int y)
{
    Box box = sheet->board->box;
    return box_has(box, x, y)
               ? &sheet->owners[(y - box.y) * box.width + x - box.x]
               : NULL;
}

static void mark_towers(const Sheet *sheet, const World *world)
{
    EACH (const Tower, tower, world->towers) {
        Box box = board_tile_box(sheet->board, tower->tile);
        for (int y = 0; y < box.height && tower_blocks(tower->def); y++)
            memset(owner_at(sheet, box.x, box.y + y), TOWER_HERE,
                   (size_t)box.width);
    }
}

/* Draws in a cell unless something above `may_cover` has it. */
static bool take(const Sheet *sheet, int x, int y, Owner may_cover,
                 wchar_t glyph, Style style)
{
    unsigned char *owner = owner_at(sheet, x, y);
    if (!owner || *owner > may_cover)
        return false;
    *owner = ENEMY_HERE;
    board_put(sheet->board, x, y, glyph, style);
    return true;
}

/* Only glyphs of one column fit on the board's grid. */
static int spell_name(const EnemyDef *def, wchar_t name[BOSS_NAME_MOST])
{
    Phrase title = title_of(def->name);
    int length = 0;
    for (const char *at = title.text; *at && length < BOSS_NAME_MOST;) {
        wchar_t glyph = text_next(&at);
        name[length++] = wcwidth(glyph) == 1 ? glyph : '?';
    }
    return length;
}

/* Where a row of this width starts, if its middle is as near to `x` as the
 * board's edges allow. */
static int start_on_board(const Board *board, int x, int width)
{
    Box box = board->box;
    return MAX(MIN(x - width / 2, box.x + box.width - width), box.x);
}

void boss_name_draw(const Board *board, const EnemyDef *def, int x, int y)
{
    wchar_t name[BOSS_NAME_MOST];
    int length = spell_name(def, name);
    x = start_on_board(board, x, length);
    for (int i = 0; i < length; i++)
        board_put(board, x + i, y, name[i],
                  look_style(board->look, enemy_ink(def)));
}

/* A boss is its name, under a crown. At the top edge it moves down a row. */
static void draw_boss(const Sheet *sheet, const Enemy *boss, Box at)
{
    const Board *board = sheet->board;
    Look look = board->look;
    Style style = look_style(look, enemy_ink(boss->def));
    Sign sign = sign_of(look, boss, enemy_health(boss));
    wchar_t name[BOSS_NAME_MOST];
    int length = spell_name(boss->def, name);
    int width = length + (sign.glyph != ' ');
    int x = start_on_board(board, at.x + 1, width);
    int y = MAX(at.y, board->box.y + 1);
    for (int i = 0; i < length; i++)
        take(sheet, x + i, y, TOWER_HERE, name[i], style);
    if (width > length)
        take(sheet, x + length, y, TOWER_HERE, sign.glyph,
             look_style(look, sign.ink));
    x += (length - CROWN_WIDTH) / 2;
    const wchar_t *crown = look_has_pixels(look) ? L"▙▙▟▟" : L"\\^^/";
    for (int i = 0; i < CROWN_WIDTH; i++) {
        const Cell *under = board_cell(board, x + i, y - 1);
        if (under && look_has_pixels(look))
            style = (Style){PAINT_GOLD, under->style.back, 0};
        take(sheet, x + i, y - 1, TOWER_HERE, crown[i], style);
    }
    /* On a large board the body goes on under the name. */
    style = look_style(look, enemy_ink(boss->def));
    for (int row = 1; row < board->scale; row++)
        for (int i = 0; i < CROWN_WIDTH; i++)
            take(sheet, x + i, y + row, TOWER_HERE, L"/  \\"[i], style);
}

/* An enemy whose own cell is taken steps into the one beside it. Returns the
 * cell that it got, which has no width if it got none. */
static Box draw_letter(const Sheet *sheet, const Enemy *enemy, Box at)
{
    Look look = sheet->board->look;
    const EnemyDef *def = enemy->def;
    int angle = def->glyph == '>' ? angle_of(enemy->leg.heading) : 0;
    wchar_t glyph = enemy_glyph(look, def, angle);
    Style style = look_style(look, letter_ink(def));
    at.width = 0;
    for (int step = 0; step < 2 && !at.width; step++) {
        if (take(sheet, at.x + step, at.y, TOWER_HERE, glyph, style)) {
            at.x += step;
            at.width = 1;
        }
    }
    return at;
}

/* With no room for its sign, a dying enemy shows it in the letter itself. */
static void restyle_dying(const Board *board, Box at)
{
    Cell *letter = board_cell(board, at.x, at.y);
    if (!letter)
        return;
    letter->style = look_style(board->look, INK_DYING);
    if (board->look.palette == MONO)
        letter->style.effects |= BOLD | UNDERLINE;
}

static void draw_sign(const Sheet *sheet, const Enemy *enemy, Box at)
{
    Look look = sheet->board->look;
    Health health = enemy_health(enemy);
    Sign sign = sign_of(look, enemy, health);
    if (!take(sheet, at.x + 1, at.y, FREE, right_edge(look, sign),
              look_style(look, sign.ink)) &&
        health == HEALTH_DYING)
        restyle_dying(sheet->board, at);
    if (enemy->def->heals && sign.ink != INK_HEALER)
        take(sheet, at.x - 1, at.y, FREE, look_glyph(look, GLYPH_HEALER),
             look_style(look, INK_HEALER));
}

/* Adds the opening bracket, or on a large board makes the block larger. */
static void draw_margin(const Sheet *sheet, const Enemy *enemy, Box at)
{
    const Board *board = sheet->board;
    Style style = look_style(board->look, enemy_ink(enemy->def));
    if (needs_brackets(board->look)) {
        take(sheet, at.x - 1, at.y, FREE, '(', style);
    } else {
        for (int y = at.y - 1; y <= at.y; y++)
            for (int x = at.x - 1; x <= at.x + 1; x++)
                take(sheet, x, y, FREE, ' ', style);
    }
}

void enemy_letters_draw(const Board *board, const World *world,
                        const Lineup *lineup)
{
    if (lineup->count == 0)
        return;
    Sheet sheet = {board, allocate((size_t)board->box.width *
                                   (size_t)board->box.height)};
    Box *places = allocate((size_t)lineup->count * sizeof *places);
    mark_towers(&sheet, world);
    for (int i = 0; i < lineup->count; i++) {
        const Enemy *enemy = lineup->items[i];
        Vec point = enemy_position(enemy);
        if (lineup->count > CROWD && board->scale == 1)
            point = tile_centre(tile_of(point));
        Box at = enemy_letters_box(board, point);
        if (!enemy->def->boss)
            places[i] = draw_letter(&sheet, enemy, at);
        else if (owner_at(&sheet, at.x + 1, at.y))
            draw_boss(&sheet, enemy, at);
    }
    for (int i = 0; i < lineup->count; i++)
        if (places[i].width)
            draw_sign(&sheet, lineup->items[i], places[i]);
    bool has_margins = board->scale > 1 || needs_brackets(board->look);
    for (int i = 0; i < lineup->count && has_margins; i++)
        if (places[i].width)
            draw_margin(&sheet, lineup->items[i], places[i]);
    free(places);
    free(sheet.owners);
}
