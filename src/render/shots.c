#include "render/shots.h"

#include "render/pixels.h"
#include "render/towers.h"

ShotLook shot_look(const ShotDef *def)
{
    enum { TOO_QUICK = 3 * TILE / 2 }; /* in a tick */
    if (def->speed >= TOO_QUICK)
        return def->jumps ? SHOT_BOLT : SHOT_BEAM;
    if (def->type == FIRE)
        return SHOT_FLAME;
    if (def->type == BLAST)
        return def->homing ? SHOT_ROCKET : SHOT_SHELL;
    return def->slow < WHOLE && !def->damage ? SHOT_BLOB : SHOT_DART;
}

/* Draws `count` dots behind a shot, `gap` dots apart, and up to `spread` dots
 * to the side. They stay where they are as the shot flies on. */
static void draw_tail(const Board *board, const Shot *shot, int count,
                      int gap, int spread, Paint paint)
{
    int dot = dot_size(board);
    Vec across = {shot->heading.y, -shot->heading.x};
    for (int i = 0; i < count && i * gap * dot <= shot->flown; i++) {
        Vec at = vec_advance(shot->at, shot->heading, -i * gap * dot);
        int place = shot->flown / (gap * dot) - i;
        int stray = place * 7 % 3 - 1;
        at = vec_advance(at, across, stray * dot * spread * i / count);
        dot_put(board, at, paint);
    }
}

static void draw_head(const Board *board, const Shot *shot, wchar_t glyph,
                      Paint paint)
{
    Box at = board_point_box(board, shot->at);
    Cell *cell = board_cell(board, at.x, at.y);
    if (cell)
        *cell = (Cell){glyph, {paint, cell->style.back, 0}};
}

static void draw_painted(const Board *board, const Shot *shot, const Hue *hue)
{
    Paint paint = hue->tones[TONE_MAIN];
    /* Among letters, a tail would only be clutter. */
    int tail = board->scale > 1 ? board->scale : 0;
    switch (shot_look(shot->def)) {
    case SHOT_BLOB: draw_head(board, shot, L'•', paint); break;
    case SHOT_SHELL: draw_head(board, shot, L'●', paint); break;
    case SHOT_FLAME:
        draw_tail(board, shot, 4 * tail, 1, 2, PAINT_FIRE);
        draw_head(board, shot, '*', PAINT_GOLD);
        break;
    case SHOT_ROCKET:
        draw_tail(board, shot, 5 * tail, 2, 2, PAINT_STEEL);
        draw_head(board, shot,
                  tail ? look_triangle(board->look, shot->angle) : L'•',
                  paint);
        break;
    default:
        if (!tail)
            draw_head(board, shot, L'∙', paint);
        else
            draw_tail(board, shot, 3, 1, 0, paint);
    }
}

static void draw_shot(const Board *board, const World *world, Shot *shot)
{
    Box cell = board_point_box(board, shot->at);
    if (shot->hostile) {
        board_mark(board, cell, look_glyph(board->look, GLYPH_DANGER),
                   INK_HOSTILE);
        return;
    }
    const TowerDef *def = &world->map->towers.items[shot->kind];
    /* One that has gained another tower's effects looks like that tower's. */
    const Tower *crossed = world_tower(world, shot->crossed);
    if (crossed) {
        def = crossed->def;
        shot->def = &crossed->stats->gun.shot;
    }
    if (look_has_pixels(board->look))
        draw_painted(board, shot, &HUES[def->hue]);
    else
        board_mark(board, cell, look_glyph(board->look, GLYPH_SHOT),
                   crossed ? INK_STRONG : shot_ink(def));
}

void shots_draw(const Board *board, const World *world)
{
    bool is_crowded = world->enemies.count > CROWD;
    int step = TILE / board->scale;
    EACH (const Shot, each, world->shots) {
        Shot shot = *each;
        if (is_crowded) {
            int extra = shot.flown % step;
            shot.at = vec_advance(shot.at, shot.heading, -extra);
            shot.flown -= extra;
        }
        draw_shot(board, world, &shot);
    }
}
