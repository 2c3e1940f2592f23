#include "render/pieces.h"

#include "render/sprites.h"
#include "sim/enemy.h"
#include "sim/tower.h"

Ink enemy_ink(const EnemyDef *def, int64_t toughness)
{
    if (def->boss)
        return INK_BOSS;
    int band = 0;
    while (band < TOUGHNESS_BANDS - 1 && toughness >= 2 * WHOLE << band)
        band++;
    return (Ink)(INK_ENEMY + band);
}

wchar_t enemy_glyph(Look look, const EnemyDef *def, int angle)
{
    return def->glyph == '>' ? look_triangle(look, angle) : def->glyph;
}

/* What goes beside a tower's letter. */
static wchar_t gun_glyph(Look look, const Tower *tower)
{
    const Gun *gun = &tower->stats->gun;
    if (tower->stunned)
        return '!';
    if (!tower_is_armed(tower))
        return tower_is_worn(tower) ? '_' : '+';
    if (!tower_blocks(tower->def))
        return '^';
    if (look.sparse || abs(gun->shot.count * gun->shot.spread) >= FULL_TURN)
        return '*';
    return look_gun(look, gun->facing == UNSET ? angle_of(tower->aim)
                                               : gun->facing);
}

static void draw_tower(const Board *board, const Tower *tower)
{
    Ink ink = tower->stunned ? INK_STUNNED : tower_ink(tower->def);
    board_mark_tile(board, tower->tile, tower->def->glyph,
                    gun_glyph(board->look, tower), ink);
    /* The gun turns often, and bold costs more bytes than the glyph. */
    Box box = board_tile_box(board, tower->tile);
    canvas_cell(board->canvas, box.x + board->scale, box.y)->style.effects =
        0;
    if (tower->tiers[0] + tower->tiers[1] == 0)
        return;
    /* A large tile has room for its tiers. A small one is underlined. */
    for (int i = 0; i < BRANCHES; i++) {
        if (board->scale > 1)
            board_mark(board, (Box){box.x + 1 + i, box.y + 1, 1, 1},
                       '0' + tower->tiers[i], ink);
        else
            canvas_cell(board->canvas, box.x + i, box.y)->style.effects |=
                UNDERLINE;
    }
}

static void draw_enemy(const Board *board, const Enemy *enemy)
{
    Box cell = board_point_box(board, enemy_position(enemy));
    board_mark(
        board, cell,
        enemy_glyph(board->look, enemy->def, angle_of(enemy->leg.heading)),
        enemy_ink(enemy->def, enemy_toughness(enemy)));
    if (enemy->def->boss)
        return;
    if (enemy->burn_ticks)
        board_mark(board, cell, 0, INK_BURNING);
    else if (enemy->speed < enemy->def->speed)
        board_mark(board, cell, 0, INK_SLOWED);
}

/* Where several share a cell, the one in front shows. */
static void draw_enemies(const Board *board, const World *world, bool bosses)
{
    for (int i = world->enemies.count - 1; i >= 0; i--) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->def->boss == bosses && enemy_is_visible(world, enemy))
            draw_enemy(board, enemy);
    }
}

static void draw_shot(const Board *board, const World *world,
                      const Shot *shot)
{
    Ink ink = shot->hostile ? INK_HOSTILE
                            : shot_ink(&world->map->towers.items[shot->kind]);
    board_mark(board, board_point_box(board, shot->at),
               look_streak(shot->angle), ink);
}

static void draw_defence(const Board *board, const World *world)
{
    for (int i = 0; i < world->shots.count && !board->look.sparse; i++)
        draw_shot(board, world, &world->shots.items[i]);
    EACH (const Tower, tower, world->towers)
        draw_tower(board, tower);
    draw_enemies(board, world, false);
    draw_enemies(board, world, true);
}

void pieces_draw(const Board *board, const World *world)
{
    static void (*const DRAW[])(const Board *, const World *) = {
        [DEFENCE] = draw_defence, [SORTIE] = sprites_draw};
    ASSERT_EVERY_KIND(DRAW);
    DRAW[world->map->kind](board, world);
}
