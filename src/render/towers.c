#include "render/towers.h"

#include "render/pixels.h"
#include "sim/tower.h"

static int top_tier(const Tower *tower)
{
    return MAX(tower->tiers[0], tower->tiers[1]);
}

static int facing(const Tower *tower)
{
    int fixed = tower->stats->gun.facing;
    return fixed == UNSET ? angle_of(tower->aim) : fixed;
}

static const Hue *hue_of(const Tower *tower)
{
    return &HUES[tower->stunned ? GREY : tower->def->hue];
}

/* What it is doing, for beside its letter. */
static wchar_t gun_glyph(Look look, const Tower *tower)
{
    const Gun *gun = &tower->stats->gun;
    if (tower->stunned)
        return '!';
    if (tower->def->wall)
        return tower->def->glyph;
    if (!tower_is_armed(tower))
        return tower_is_worn(tower) ? '_' : '+';
    if (!tower_blocks(tower->def))
        return '^';
    if (look.sparse || abs(gun->shot.count * gun->shot.spread) >= FULL_TURN)
        return '*';
    return look_gun(look, facing(tower));
}

void tower_draw_head(const Board *board, const Tower *tower)
{
    static const Sprite TURRET = {
        6, 2, 1, {{{3, 0, 3, 2, 0, 2}, {3, 3, 2, 2, 2, 1}}}};
    if (!board_has_sprites(board))
        return;
    const TowerDef *def = tower->def;
    int size = pixels_a_tile(board);
    /* A wall is all head. */
    Pixel foot = {tower->tile.x * size + size / 2,
                  tower->tile.y * size + (def->wall ? size : size / 2)};
    sprite_draw_narrow(
        board, def->picture.height ? &def->picture : &TURRET, foot,
        (Pose){hue_of(tower)->tones,
               .mirrored =
                   !def->wall && angle_direction(facing(tower)).x < 0});
}

/* The plate lights up as the tower is upgraded. */
static void draw_plate(const Board *board, const Tower *tower, int x, int y,
                       wchar_t beside)
{
    const Hue *hue = hue_of(tower);
    int tier = top_tier(tower);
    Style style = {hue->tones[TONE_MAIN], hue->plate, BOLD};
    if (tier == TIERS)
        style = (Style){PAINT_NIGHT, hue->tones[TONE_MAIN], BOLD};
    else if (tier == TIERS - 1 && board->scale == 1)
        style = (Style){PAINT_SNOW, hue->tones[TONE_DARK], BOLD};
    board_put(board, x, y, tower->def->glyph, style);
    if (tier < TIERS)
        style = (Style){hue->tones[TONE_MAIN], hue->plate, BOLD};
    board_put(board, x + 1, y, beside, style);
}

/* A plate has room for one sign: trouble first, and then its tier. */
static wchar_t plate_sign(Look look, const Tower *tower)
{
    int tier = top_tier(tower);
    if (tower->stunned || tower_is_worn(tower) || tier == 0)
        return gun_glyph(look, tower);
    if (tier == TIERS && look.unicode)
        return look_glyph(look, GLYPH_STAR);
    return '0' + tier;
}

/* The plate between two posts. Each post is one branch's, and is iron once
 * that is upgraded, and gold at its top tier. */
static void draw_plinth(const Board *board, const Tower *tower, Box box)
{
    int y = box.y + 1;
    draw_plate(board, tower, box.x + 1, y, plate_sign(board->look, tower));
    for (int i = 0; i < BRANCHES; i++) {
        const Paint posts[TIERS + 1] = {hue_of(tower)->plate, PAINT_IRON,
                                        PAINT_IRON, PAINT_GOLD};
        Cell *post = board_cell(board, box.x + i * (box.width - 1), y);
        if (post)
            *post = (Cell){L"▐▌" [i],
                           { posts[tower->tiers[i]], post->style.back, 0 }};
    }
    if (tower->rank > 0)
        board_mark(board, (Box){box.x, box.y, 1, 1},
                   look_glyph(board->look, GLYPH_STAR), INK_GOLD);
}

static void draw_lettered(const Board *board, const Tower *tower, Box box)
{
    Look look = board->look;
    Style style = look_style(look, tower->stunned ? INK_STUNNED
                                                  : tower_ink(tower->def));
    Style quiet = {style.fore, style.back, 0};
    int x = box.x + board->scale - 1;
    board_put(board, x, box.y, tower->def->glyph, style);
    board_put(board, x + 1, box.y,
              board->scale == 1 ? plate_sign(look, tower)
                                : gun_glyph(look, tower),
              quiet);
    for (int i = 0; i < BRANCHES && board->scale > 1; i++)
        board_put(board, x + i, box.y + 1,
                  tower->tiers[i] ? '0' + tower->tiers[i] : '_',
                  tower->tiers[i] == TIERS
                      ? (Style){style.fore, style.back, REVERSE}
                      : quiet);
}

void tower_draw_body(const Board *board, const Tower *tower)
{
    Box box = board_tile_box(board, tower->tile);
    if (board_has_sprites(board)) {
        if (!tower->def->wall)
            draw_plinth(board, tower, box);
    } else if (board->scale == 1 && board->look.palette == RICH)
        draw_plate(board, tower, box.x, box.y,
                   plate_sign(board->look, tower));
    else
        draw_lettered(board, tower, box);
}

void tower_draw_ghost(const Board *board, const TowerDef *def, Tile tile,
                      bool may)
{
    Ink ink = may ? INK_GHOST : INK_REFUSED;
    wchar_t verdict = may ? '+' : 'x';
    if (!board_has_sprites(board)) {
        board_mark_tile(board, tile, def->glyph, verdict, ink);
        return;
    }
    tower_draw_head(board, &(Tower){.tile = tile,
                                    .aim = {TILE, 0},
                                    .def = def,
                                    .stats = &def->stats[0][0]});
    Box box = board_tile_box(board, tile);
    board_mark(board, (Box){box.x + 1, box.y + 1, 1, 1}, def->glyph, ink);
    board_mark(board, (Box){box.x + 2, box.y + 1, 1, 1}, verdict, ink);
}
