#include "render/towers.h"

#include "render/pixels.h"
#include "sim/special/places.h"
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

/* The sign beside its letter: first any trouble or stored shots, and then its
 * tier. A gun's direction needs Unicode arrows, since < and > are enemies. */
static wchar_t sign_of(Look look, const Tower *tower)
{
    const Gun *gun = &tower->stats->gun;
    int tier = top_tier(tower);
    if (tower->stunned)
        return look_glyph(look, GLYPH_STUNNED);
    if (tower->wounds)
        return look_glyph(look,
                          3 * tower_health(tower) > tower_full_health(tower)
                              ? GLYPH_HURT
                              : GLYPH_DYING);
    if (tower->def->wall)
        return tower->def->glyph;
    if (tower_is_worn(tower))
        return look_glyph(look, GLYPH_IDLE);
    if (special_stored_volleys(tower) > 0)
        return look_glyph(look, GLYPH_SHOT);
    if (tier == TIERS && look_has_pixels(look))
        return look_glyph(look, GLYPH_STAR);
    if (tier > 0)
        return '0' + tier;
    bool turns = tower_is_armed(tower) && tower_blocks(tower->def) &&
                 abs(gun->shot.count * gun->shot.spread) < FULL_TURN;
    if (!turns || !look_has_pixels(look) || look.sparse)
        return ' ';
    /* Four directions need half as many changes of the cell as eight. */
    return look_arrow(look, angle_sector(facing(tower), 4) * FULL_TURN / 4);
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
                  tower->tile.y * size +
                      (def->wall ? size : board->scale / 2 * 2)};
    sprite_draw_narrow(
        board, def->picture.height ? &def->picture : &TURRET, foot,
        (Pose){hue_of(tower)->tones,
               .mirrored =
                   !def->wall && angle_direction(facing(tower)).x < 0});
}

static void draw_plate(const Board *board, const Tower *tower, int x, int y,
                       Style style)
{
    board_put(board, x, y, tower->def->glyph, style);
    /* The sign changes as the gun turns, and bold costs many bytes. */
    if (board->look.palette == RICH)
        style.effects = 0;
    board_put(board, x + 1, y, sign_of(board->look, tower), style);
}

/* Under a sprite, the plate stands between two posts. Each post belongs to
 * one branch. It turns to iron when that is upgraded, and to gold at the top
 * tier. */
static void draw_base(const Board *board, const Tower *tower, Box box)
{
    const Hue *hue = hue_of(tower);
    const Paint posts[TIERS + 1] = {hue->plate, PAINT_IRON, PAINT_IRON,
                                    PAINT_GOLD};
    Style plate = {hue->tones[TONE_MAIN], hue->plate, BOLD};
    int bottom = box.y + box.height - 1;
    for (int y = box.y + box.height / 2; y <= bottom; y++) {
        for (int x = 1; x < box.width - 1; x++)
            board_put(board, box.x + x, y, ' ', plate);
        for (int i = 0; i < BRANCHES; i++) {
            Cell *post = board_cell(board, box.x + i * (box.width - 1), y);
            if (post)
                *post = (Cell){i ? L'▌' : L'▐',
                               {posts[tower->tiers[i]], post->style.back, 0}};
        }
    }
    draw_plate(board, tower, box.x + box.width / 2 - 1, bottom, plate);
    if (tower->level > 0)
        board_mark_cell(board, box.x, box.y,
                        look_glyph(board->look, GLYPH_PIP), INK_GOLD);
}

/* A large tile has room for the tier of each branch too. */
static void draw_letters(const Board *board, const Tower *tower, Box box)
{
    Style style = look_style(
        board->look, tower->stunned ? INK_STUNNED : tower_ink(tower->def));
    /* A maze has many walls, which must not outshine its guns. */
    if (tower->def->wall) {
        style.effects &= ~(unsigned)BOLD;
        if (board->look.palette == RICH)
            style.fore = hue_of(tower)->tones[TONE_DARK];
    }
    int x = box.x + box.width / 2 - 1, y = box.y + (box.height - 1) / 2;
    draw_plate(board, tower, x, y, style);
    for (int i = 0; i < BRANCHES && board->scale > 1; i++)
        board_put(board, x + i, y + 1,
                  tower->def->wall  ? tower->def->glyph
                  : top_tier(tower) ? '0' + tower->tiers[i]
                                    : ' ',
                  style);
}

void tower_draw_body(const Board *board, const Tower *tower)
{
    Box box = board_tile_box(board, tower->tile);
    if (!board_has_sprites(board))
        draw_letters(board, tower, box);
    else if (!tower->def->wall)
        draw_base(board, tower, box);
}

void tower_draw_ghost(const Board *board, const TowerDef *def, Tile tile,
                      bool is_allowed)
{
    Ink ink = is_allowed ? INK_ALLOWED : INK_REFUSED;
    wchar_t sign =
        look_glyph(board->look, is_allowed ? GLYPH_GROUND : GLYPH_DANGER);
    if (!board_has_sprites(board)) {
        board_mark_tile(board, tile, def->glyph, sign, ink);
        return;
    }
    tower_draw_head(board, &(Tower){.tile = tile,
                                    .aim = {TILE, 0},
                                    .def = def,
                                    .stats = &def->stats[0][0]});
    Box box = board_tile_box(board, tile);
    int x = box.x + box.width / 2, y = box.y + box.height - 1;
    board_mark_cell(board, x - 1, y, def->glyph, ink);
    board_mark_cell(board, x, y, sign, ink);
}
