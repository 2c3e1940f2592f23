#include "render/enemies.h"

#include "render/pixels.h"

static Health health_of(const Enemy *enemy)
{
    int64_t third = enemy->full_health / 3;
    return enemy->health <= third ? HEALTH_DYING
           : enemy->health <= enemy->full_health - third &&
                   enemy->health < enemy->full_health
               ? HEALTH_HURT
               : HEALTH_WHOLE;
}

static bool is_shielded(const Enemy *enemy)
{
    return enemy->covered > 0;
}

static Paint health_paint(const Enemy *enemy)
{
    static const Paint PAINTS[HEALTHS] = {PAINT_GOOD, PAINT_GOLD,
                                          PAINT_BLOOD};
    return is_shielded(enemy) ? PAINT_ICE : PAINTS[health_of(enemy)];
}

/* Of `count` parts, how many it has left. Never none, while it lives. */
static int health_parts(const Enemy *enemy, int count)
{
    double share = (double)enemy->health / (double)enemy->full_health;
    return clamp((int)(share * count + 0.5), 1, count);
}

static bool is_slowed(const Enemy *enemy)
{
    return enemy->slow_count > 0 && enemy->speed < enemy->def->speed;
}

static bool faces_west(const Enemy *enemy)
{
    return enemy->leg.heading.x < 0;
}

Ink enemy_ink(const EnemyDef *def)
{
    return (Ink)(INK_ENEMY + def->colour);
}

wchar_t enemy_glyph(Look look, const EnemyDef *def, int angle)
{
    return def->glyph == '>' ? look_triangle(look, angle) : def->glyph;
}

static wchar_t glyph_of(const Board *board, const Enemy *enemy)
{
    if (enemy->def->glyph != '>')
        return enemy->def->glyph;
    return look_triangle(board->look, angle_of(enemy->leg.heading));
}

/* Whether any enemy's colour can be read on it. */
static bool is_dark(Paint paper)
{
    enum { BRIGHTEST = 0x60 };
    int rgb = paint_rgb(paper);
    return rgb >> 16 < BRIGHTEST && (rgb >> 8 & 0xff) < BRIGHTEST;
}

/* Some terminals can't underline in colour, so the three differ without.
 * Most enemies are whole, so in mono that style is the cheapest. */
Style enemy_style(Look look, const EnemyDef *def, Health health, Style under)
{
    static const unsigned EFFECTS[PALETTES][HEALTHS] = {
        [RICH] = {BOLD, UNDERLINE, UNDERLINE},
        [PLAIN] = {BOLD, UNDERLINE, REVERSE},
        [MONO] = {0, BOLD | UNDERLINE, REVERSE}};
    const Hue *hue = &HUES[def->colour];
    unsigned effects = EFFECTS[look.palette][health];
    if (look.palette != RICH)
        return (Style){look.palette == PLAIN ? hue->letter : PAINT_OWN,
                       PAINT_OWN, effects};
    Style style = {hue->tones[TONE_MAIN],
                   def->flies || !is_dark(under.back) ? hue->plate
                                                      : under.back,
                   effects};
    if (health == HEALTH_DYING)
        style.fore = paint_tint(style.fore, 0, 25);
    /* A healer must stand out in a crowd. */
    if (def->heals)
        style = (Style){PAINT(0xc81820, 160), style.fore, style.effects};
    return style;
}

static void draw_glyph(const Board *board, const Enemy *enemy, Box cell)
{
    const Cell *under = board_cell(board, cell.x, cell.y);
    if (!under)
        return;
    Style style =
        enemy_style(board->look, enemy->def, health_of(enemy), under->style);
    if (board->look.palette == RICH && !enemy->def->heals) {
        if (enemy->burn_ticks)
            style.back = PAINT(0x8c2c08, 88);
        else if (is_slowed(enemy))
            style.back = PAINT(0x14507c, 24);
    }
    board_put(board, cell.x, cell.y, glyph_of(board, enemy), style);
}

static void draw_boss_glyphs(const Board *board, const Enemy *enemy, Box cell)
{
    Style style = look_style(board->look, INK_BOSS);
    if (board->look.palette == RICH)
        style = (Style){PAINT_SNOW, HUES[enemy->def->colour].tones[TONE_DARK],
                        BOLD};
    const wchar_t *row = board->scale == 1 ? L"{ }" : L"<{ }>";
    int half = board->scale;
    for (int i = -half; i <= half; i++)
        board_put(board, cell.x + i, cell.y,
                  i ? row[i + half] : glyph_of(board, enemy), style);
}

static void put_sign(const Board *board, int x, int y, wchar_t glyph,
                     Paint rich)
{
    const Cell *under = board_cell(board, x, y);
    if (!under)
        return;
    Style style = {PAINT_OWN, PAINT_OWN, 0};
    if (board->look.palette == RICH)
        style = (Style){rich, under->style.back, 0};
    board_put(board, x, y, glyph, style);
}

/* Behind it, what ails it; ahead of it, what helps it. */
static void draw_signs(const Board *board, const Enemy *enemy, Box cell)
{
    const EnemyDef *def = enemy->def;
    Look look = board->look;
    int step = (faces_west(enemy) ? -1 : 1) * (1 + def->boss * board->scale);
    bool has_paper = look.palette == RICH && !def->boss && !def->heals;
    if (enemy->burn_ticks && !has_paper)
        put_sign(board, cell.x - step, cell.y, '"', PAINT_FIRE);
    else if (is_slowed(enemy) && (!has_paper || enemy->burn_ticks))
        put_sign(board, cell.x - step, cell.y, '~', PAINT_ICE);
    else if (has_paper && board->scale == 1 && look_has_pixels(look) &&
             health_of(enemy) != HEALTH_WHOLE)
        put_sign(board, cell.x - step, cell.y,
                 look_column(look, health_parts(enemy, 6)),
                 health_paint(enemy));
    if (is_shielded(enemy))
        put_sign(board, cell.x + step, cell.y, step > 0 ? ')' : '(',
                 PAINT_ICE);
    else if (def->heals && look.palette != RICH)
        put_sign(board, cell.x + step, cell.y, '+', PAINT_SNOW);
    else if (def->elite)
        put_sign(board, cell.x + step, cell.y, '\'', PAINT_GOLD);
}

/* In the row of cells above whatever it belongs to. */
static void draw_bar(const Board *board, const Enemy *enemy, Box bar)
{
    int full = health_parts(enemy, bar.width);
    for (int i = 0; i < bar.width; i++) {
        Cell *cell = board_cell(board, bar.x + i, bar.y);
        if (cell && look_has_pixels(board->look))
            *cell = (Cell){L'▂',
                           {i < full ? health_paint(enemy) : PAINT_NIGHT,
                            cell_upper(*cell), 0}};
        else
            put_sign(board, bar.x + i, bar.y, i < full ? '=' : '-',
                     health_paint(enemy));
    }
}

static bool needs_bar(const Enemy *enemy)
{
    return is_shielded(enemy) ||
           enemy->health < enemy->full_health - enemy->full_health / 16;
}

/* Out of reach: between wings, or between heaps of earth. */
static void draw_away_glyphs(const Board *board, const Enemy *enemy, Box cell)
{
    Paint paint = HUES[enemy->def->colour].tones[TONE_DARK];
    put_sign(board, cell.x - 1, cell.y, enemy->aloft ? '\\' : '_', paint);
    put_sign(board, cell.x, cell.y, glyph_of(board, enemy), paint);
    put_sign(board, cell.x + 1, cell.y, enemy->aloft ? '/' : '_', paint);
}

static void draw_lettered(const Board *board, const Enemy *enemy, Vec at,
                          Layer layer)
{
    Box cell = board_point_box(board, at);
    bool is_boss = enemy->def->boss;
    if (enemy->away) {
        if (layer == LAYER_UNDER)
            draw_away_glyphs(board, enemy, cell);
        return;
    }
    if (layer == LAYER_BODY)
        (is_boss ? draw_boss_glyphs : draw_glyph)(board, enemy, cell);
    if (layer != LAYER_UNDER)
        return;
    draw_signs(board, enemy, cell);
    int half = is_boss ? board->scale : 1;
    if (is_boss ||
        (board->scale > 1 && !board->look.sparse && needs_bar(enemy)))
        draw_bar(board, enemy,
                 (Box){cell.x - half, cell.y - 1, 2 * half + 1, 1});
}

/* Flames on its back, and an elite's crown. */
static void draw_sprite_signs(const Board *board, const Enemy *enemy,
                              Pixel corner, Pose pose)
{
    static const Paint PROOFS[DAMAGE_TYPES] = {PAINT_SNOW, PAINT_GOLD,
                                               PAINT_ICE, PAINT_BLOOD};
    const Sprite *sprite = &enemy->def->picture;
    int back = corner.x + (pose.mirrored ? sprite->width - 1 : 0);
    int ahead = pose.mirrored ? -1 : 1;
    /* One that has hardened wears the colour of what it is proof against. */
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(enemy->hardened, type))
            pixel_put(board, (Pixel){corner.x + sprite->width / 2, corner.y},
                      PROOFS[type]);
    if (enemy->burn_ticks) {
        pixel_put(board, (Pixel){back, corner.y}, PAINT_GOLD);
        pixel_put(board, (Pixel){back, corner.y + 1}, PAINT_FIRE);
        pixel_put(board, (Pixel){back - ahead, corner.y + (pose.frame & 1)},
                  PAINT_FIRE);
    }
    for (int x = 0; x < sprite->width && enemy->def->elite; x += 2)
        pixel_put(board, (Pixel){corner.x + x, corner.y - 1}, PAINT_GOLD);
}

/* It hangs from a balloon, or is only a mound. */
static void draw_away_sprite(const Board *board, const Enemy *enemy,
                             Pixel corner, Pose pose)
{
    static const Sprite BALLOON = {
        5,
        4,
        1,
        {{{0, 6, 4, 6}, {6, 6, 4, 6, 6}, {6, 6, 4, 6, 6}, {0, 9, 0, 9}}}};
    static const Sprite MOUND = {
        5,
        2,
        2,
        {{{0, 3, 2}, {2, 2, 1, 2, 1}}, {{0, 0, 3, 2}, {1, 2, 2, 1, 2}}}};
    const Sprite *own = &enemy->def->picture;
    int x = corner.x + (own->width - BALLOON.width) / 2;
    if (enemy->aloft) {
        sprite_draw(board, own, corner, pose);
        sprite_draw(board, &BALLOON, (Pixel){x, corner.y - BALLOON.height},
                    pose);
    } else {
        pose.tones = HUES[BROWN].tones;
        sprite_draw(board, &MOUND,
                    (Pixel){x, corner.y + own->height - MOUND.height}, pose);
    }
}

static Pose shadow_of(Pose pose)
{
    static const Paint DARK[] = {PAINT(0x16140f, 233)};
    pose.tones = DARK;
    pose.as_shadow = true;
    return pose;
}

/* For those that leave the road, so that they show over any land. */
static void draw_outline(const Board *board, const Sprite *sprite,
                         Pixel corner, Pose pose)
{
    static const Pixel STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < LENGTH(STEPS); i++)
        sprite_draw(board, sprite,
                    (Pixel){corner.x + STEPS[i].x, corner.y + STEPS[i].y},
                    shadow_of(pose));
}

/* Flyers and tiny ones come so close that in single file they would merge
 * into a stripe. They are drawn this many pixels to one side. */
static int lane_of(const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    int side = enemy->id % 2 ? 1 : -1;
    if (def->flies && !def->boss)
        return 2 * side;
    return def->picture.width <= 2 ? side : 0;
}

static void draw_sprite(const Board *board, const Enemy *enemy, Vec at,
                        Layer layer)
{
    const EnemyDef *def = enemy->def;
    const Sprite *sprite = &def->picture;
    /* It stands on the road's lower edge, or for a small one in the middle.
     */
    int nudge = TILE / pixels_a_tile(board) / 2;
    Pixel middle = pixel_of(board, (Vec){at.x + nudge, at.y + nudge});
    bool is_level = abs(enemy->leg.heading.x) > abs(enemy->leg.heading.y);
    *(is_level ? &middle.y : &middle.x) += lane_of(enemy);
    int feet = middle.y + MIN((sprite->height + 1) / 2, 2 + def->boss);
    Pixel corner = {middle.x - sprite->width / 2, feet - sprite->height};
    Pose pose = {HUES[def->colour].tones, (middle.x + middle.y) / 2,
                 .mirrored = faces_west(enemy)};
    if (enemy->away) {
        if (layer == (enemy->aloft ? LAYER_BODY : LAYER_UNDER))
            draw_away_sprite(board, enemy, corner, pose);
    } else if (layer == LAYER_BODY) {
        /* A dark edge parts it from the one behind. */
        Pixel behind = corner;
        *(is_level ? &behind.x : &behind.y) -=
            sign(is_level ? enemy->leg.heading.x : enemy->leg.heading.y);
        sprite_draw(board, sprite, behind, shadow_of(pose));
        sprite_draw(board, sprite, corner, pose);
        draw_sprite_signs(board, enemy, corner, pose);
    } else if (layer == LAYER_UNDER) {
        if (def->flies || def->boss)
            draw_outline(board, sprite, corner, pose);
        if (is_shielded(enemy))
            put_sign(board,
                     board->box.x + corner.x +
                         (pose.mirrored ? -1 : sprite->width),
                     board->box.y + divide_down(middle.y - 1, 2),
                     pose.mirrored ? '(' : ')', PAINT_ICE);
        for (int x = -1; x <= sprite->width && is_slowed(enemy); x++)
            pixel_put(board, (Pixel){corner.x + x, feet - 1},
                      PAINT(0x2880d0, 32));
    } else if (def->boss || needs_bar(enemy)) {
        int width = def->boss ? sprite->width : MIN(sprite->width, 4);
        int top = corner.y - (def->elite != 0);
        draw_bar(board, enemy,
                 (Box){board->box.x + corner.x,
                       board->box.y + divide_down(top, 2) - 1, width, 1});
    }
}

void enemy_draw(const Board *board, const Enemy *enemy, Vec at, Layer layer)
{
    if (board_has_sprites(board) && enemy->def->picture.height)
        draw_sprite(board, enemy, at, layer);
    else
        draw_lettered(board, enemy, at, layer);
}
