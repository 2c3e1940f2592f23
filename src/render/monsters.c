#include "render/monsters.h"

#include "render/enemies.h"
#include "render/towers.h"
#include "sim/enemy.h"
#include "sim/sortie/monster.h"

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
