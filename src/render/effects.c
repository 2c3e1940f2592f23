#include "render/effects.h"

#include "base/phrase.h"
#include "base/random.h"
#include "render/pixels.h"

/* How the points of a line or a ring are drawn, where the look has dots. */
typedef struct {
    Paint paint;
    bool glows;
} Stroke;

/* It fades only among sprites, because each change sends its cells again. */
static Stroke stroke_of(const Board *board, const Flash *flash)
{
    if (!board_has_sprites(board))
        return (Stroke){HUES[flash->colour].tones[TONE_MAIN], false};
    int tone = flash->age < flash->ticks / 2   ? TONE_LIGHT
               : flash->age < flash->ticks - 1 ? TONE_MAIN
                                               : TONE_DARK;
    bool is_ray = flash->type == FLASH_BEAM || flash->type == FLASH_BOLT;
    return (Stroke){HUES[flash->colour].tones[tone],
                    is_ray && 2 * flash->age < flash->ticks};
}

static void draw_point(const Board *board, Vec at, Stroke stroke)
{
    if (look_has_pixels(board->look))
        (stroke.glows ? dot_put_glowing : dot_put)(board, at, stroke.paint);
    else
        board_mark_point(board, at, look_glyph(board->look, GLYPH_SHOT),
                         INK_SHOT);
}

/* The distance from one point of a line to the next. */
static int point_gap(const Board *board)
{
    return dot_size(board) * (look_has_pixels(board->look) ? 1 : 4);
}

static void draw_line(const Board *board, Vec from, Vec to, Stroke stroke)
{
    Vec span = vec_sub(to, from);
    int steps = MAX(abs(span.x), abs(span.y)) / point_gap(board) + 1;
    for (int i = 0; i <= steps; i++)
        draw_point(
            board,
            (Vec){from.x + span.x * i / steps, from.y + span.y * i / steps},
            stroke);
}

static void draw_spokes(const Board *board, Vec centre, int radius, int count,
                        Stroke stroke)
{
    for (int i = 0; i < count; i++)
        draw_point(board,
                   vec_advance(centre, angle_direction(i * FULL_TURN / count),
                               radius),
                   stroke);
}

static void draw_ring(const Board *board, Vec centre, int radius,
                      Stroke stroke)
{
    enum { MOST = 160 };
    draw_spokes(board, centre, radius,
                clamp(4 * (radius / point_gap(board)), 6, MOST), stroke);
}

/* Among letters, a solid patch of light would look like an enemy. */
static void glow(const Board *board, Vec centre, int radius, Paint paint,
                 int percent)
{
    if (board_has_sprites(board))
        pixels_tint_disc(board, centre, radius, paint, percent);
}

/* A share of `whole` that grows as the flash gets older. */
static int grown(const Flash *flash, int whole)
{
    return (int)((int64_t)whole * (flash->age + 1) / flash->ticks);
}

static void draw_beam(const Board *board, const Flash *flash)
{
    int angle = angle_of(vec_sub(flash->at, flash->from));
    Stroke stroke = stroke_of(board, flash);
    draw_line(board, flash->from, flash->at, stroke);
    if (!board_has_sprites(board) || flash->age >= flash->ticks / 2)
        return;
    Vec across = angle_direction(angle + FULL_TURN / 4);
    draw_line(board, vec_advance(flash->from, across, dot_size(board)),
              vec_advance(flash->at, across, dot_size(board)), stroke);
}

/* It bends at every half tile, and keeps its shape while it lasts. */
static void draw_bolt(const Board *board, const Flash *flash)
{
    Vec span = vec_sub(flash->at, flash->from);
    Vec across = angle_direction(angle_of(span) + FULL_TURN / 4);
    int bends = MAX(abs(span.x), abs(span.y)) / (TILE * 2 / 3) + 2;
    Random random = {(uint64_t)(flash->at.x ^ flash->from.y)};
    Vec last = flash->from;
    for (int i = 1; i <= bends; i++) {
        Vec next = {flash->from.x + span.x * i / bends,
                    flash->from.y + span.y * i / bends};
        int swing = TILE / 8 + random_below(&random, TILE / 4);
        if (i < bends)
            next = vec_advance(next, across, i % 2 ? swing : -swing);
        draw_line(board, last, next, stroke_of(board, flash));
        last = next;
    }
}

static void draw_blast(const Board *board, const Flash *flash)
{
    const Paint *tones = HUES[flash->colour].tones;
    if (flash->age < flash->ticks / 2) {
        glow(board, flash->at, flash->radius * 4 / 5, tones[TONE_DARK], 70);
        glow(board, flash->at, flash->radius / 2, tones[TONE_MAIN], 100);
        glow(board, flash->at, flash->radius / 4, tones[TONE_LIGHT], 100);
    }
    if (flash->age >= flash->ticks / 4)
        draw_ring(board, flash->at, flash->radius, stroke_of(board, flash));
}

/* It floats up from where it was won or lost. */
static void draw_amount(const Board *board, const Flash *flash, char sign,
                        Ink ink)
{
    Box at = board_point_box(board, flash->at);
    at.y -=
        board->scale + (board->scale > 1 && 2 * flash->age > flash->ticks);
    board_mark_label(board, at,
                     phrase("%c%s", sign, figure(flash->amount).text).text,
                     ink);
}

static void draw_kill(const Board *board, const Flash *flash)
{
    if (board_has_sprites(board))
        draw_spokes(board, flash->at, grown(flash, TILE * 3 / 4),
                    5 * board->scale, stroke_of(board, flash));
    else
        board_mark_point(board, flash->at,
                         look_glyph(board->look, GLYPH_SHOT),
                         (Ink)(INK_SHOT + flash->colour));
}

/* Rings that spread, one after another, to `radius`. */
static void draw_ripples(const Board *board, const Flash *flash, int radius)
{
    for (int ring = grown(flash, 2 * radius); ring > 0; ring -= radius / 2)
        if (ring <= radius)
            draw_ring(board, flash->at, ring, stroke_of(board, flash));
}

static void draw_boss_arrival(const Board *board, const Flash *flash)
{
    glow(board, flash->at, 3 * TILE, HUES[flash->colour].tones[TONE_MAIN],
         20);
    draw_ripples(board, flash, 6 * TILE);
}

static void draw_boss_death(const Board *board, const Flash *flash)
{
    int fire = 3 * TILE - abs(grown(flash, 5 * TILE) - 2 * TILE);
    glow(board, flash->at, fire, PAINT_FIRE, 55);
    glow(board, flash->at, fire * 2 / 3, PAINT_GOLD, 100);
    glow(board, flash->at, fire / 3, PAINT_SNOW, 100);
    draw_ripples(board, flash, 7 * TILE);
}

/* Sortie's sparks are glyphs in every look, as its monsters are. They fly
 * out half a tile every two ticks. */
static void draw_sparks(const Board *board, const Flash *flash, int count,
                        Ink ink)
{
    wchar_t glyph = L"*+."[MIN(flash->age / 3, 2)];
    for (int i = 0; i < count; i++) {
        Vec at =
            vec_advance(flash->at, angle_direction(i * FULL_TURN / count),
                        (flash->age / 2 + 1) * TILE / 2);
        board_mark_point(board, at, glyph, ink);
    }
}

static void draw_burst(const Board *board, const Flash *flash)
{
    enum { SPARK_TICKS = 8 };
    if (flash->age < SPARK_TICKS)
        draw_sparks(board, flash, 6, INK_KILL);
    board_mark_label(board, board_point_box(board, flash->at),
                     phrase("+%s", figure(flash->amount).text).text,
                     INK_KILL);
}

static void draw_heal(const Board *board, const Flash *flash)
{
    Box at = board_point_box(board, flash->at);
    at.y -= board->scale;
    board_mark(board, at, look_glyph(board->look, GLYPH_HEALER), INK_GOOD);
}

static void draw_leak(const Board *board, const Flash *flash)
{
    glow(board, flash->at, (board->scale + 1) * TILE / 2, PAINT_BLOOD, 55);
    draw_amount(board, flash, '-', INK_LEAK);
}

/* Only a sprite gets a spark. A letter must keep its kind's colour. */
static void draw_hit(const Board *board, const Flash *flash)
{
    if (board_has_sprites(board))
        pixel_put(board, pixel_of(board, flash->at), PAINT_SNOW);
}

static void draw_wreck(const Board *board, const Flash *flash)
{
    draw_sparks(board, flash, 12, INK_SHIP);
}

static void draw_bounty(const Board *board, const Flash *flash)
{
    draw_amount(board, flash, '+', INK_KILL);
}

/* Light erases dots and glyphs, so it is drawn first. A label may cover part
 * of a sprite, but it goes under a letter, which it would hide completely. */
typedef enum { LIGHT, MARKS, LABELS, OVER } Depth;

static const struct {
    void (*draw)(const Board *board, const Flash *flash);
    Depth depth;
} EFFECTS[FLASH_TYPES] = {
    [FLASH_HIT] = {draw_hit, OVER},
    [FLASH_BEAM] = {draw_beam, MARKS},
    [FLASH_BOLT] = {draw_bolt, MARKS},
    [FLASH_BLAST] = {draw_blast, LIGHT},
    [FLASH_HEAL] = {draw_heal, MARKS},
    [FLASH_KILL] = {draw_kill, MARKS},
    [FLASH_BOUNTY] = {draw_bounty, LABELS},
    [FLASH_LEAK] = {draw_leak, MARKS},
    [FLASH_BOSS_ARRIVES] = {draw_boss_arrival, LIGHT},
    [FLASH_BOSS_DIES] = {draw_boss_death, LIGHT},
    [FLASH_BURST] = {draw_burst, MARKS},
    [FLASH_WRECK] = {draw_wreck, MARKS},
};

static void draw_depth(const Flashes *flashes, const Board *board,
                       Depth depth)
{
    for (int i = 0; i < flashes->count; i++)
        if (EFFECTS[flashes->items[i].type].depth == depth)
            EFFECTS[flashes->items[i].type].draw(board, &flashes->items[i]);
}

void effects_draw_under(const Flashes *flashes, const Board *board)
{
    draw_depth(flashes, board, LIGHT);
    draw_depth(flashes, board, MARKS);
    if (!board_has_sprites(board))
        draw_depth(flashes, board, LABELS);
}

void effects_draw_over(const Flashes *flashes, const Board *board)
{
    draw_depth(flashes, board, OVER);
    if (board_has_sprites(board))
        draw_depth(flashes, board, LABELS);
}
