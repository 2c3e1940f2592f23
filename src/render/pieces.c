#include "render/pieces.h"

#include "render/pixels.h"
#include "render/shots.h"
#include "render/sortie.h"
#include "render/units.h"

/* Takes the enemies that can be drawn as sprites out of a lineup. With more
 * enemies than tiles, sprites would be slow and impossible to tell apart. */
static Lineup take_sprites(const Board *board, Lineup *lineup)
{
    Lineup sprites = {0};
    if (!board_has_sprites(board) ||
        lineup->count > BOARD_WIDTH * BOARD_HEIGHT)
        return sprites;
    int left = 0;
    for (int i = 0; i < lineup->count; i++) {
        const Enemy *enemy = lineup->items[i];
        if (enemy->def->picture.height)
            ARRAY_PUSH(sprites, enemy);
        else
            lineup->items[left++] = enemy;
    }
    lineup->count = left;
    return sprites;
}

static void draw_defence(const Board *board, const World *world)
{
    Lineup letters = enemies_line_up(world);
    Lineup sprites = take_sprites(board, &letters);
    if (!board->look.sparse)
        shots_draw(board, world);
    enemy_sprites_draw(board, &sprites, LAYER_UNDER);
    EACH (const Tower, tower, world->towers)
        tower_draw_head(board, tower);
    EACH (const Tower, tower, world->towers)
        tower_draw_body(board, tower);
    enemy_sprites_draw(board, &sprites, LAYER_BODY);
    enemy_sprites_draw(board, &sprites, LAYER_OVER);
    enemy_letters_draw(board, world, &letters);
    units_draw(board, world);
    ARRAY_FREE(sprites);
    ARRAY_FREE(letters);
}

void pieces_draw(const Board *board, const World *world)
{
    static void (*const DRAW[GAME_KINDS])(const Board *, const World *) = {
        [DEFENCE] = draw_defence, [SORTIE] = monsters_draw};
    DRAW[world->map->kind](board, world);
}

void portrait_enemy(Canvas *canvas, Look look, Box box, const EnemyDef *def)
{
    Board board = {canvas, look, box, .scale = 2};
    const Sprite *sprite = &def->picture;
    if (board_has_sprites(&board) && sprite->height)
        sprite_draw(&board, sprite,
                    (Pixel){(box.width - sprite->width) / 2,
                            box.height - (sprite->height + 1) / 2},
                    (Pose){.tones = HUES[def->colour].tones});
    else
        board_mark(&board,
                   (Box){box.x + box.width / 2, box.y + box.height / 2, 1, 1},
                   enemy_glyph(look, def, 0), enemy_ink(def));
}

void portrait_tower(Canvas *canvas, Look look, Box box, const TowerDef *def,
                    const int tiers[BRANCHES])
{
    /* It stands on the lower of two tiles, and its head rises out of that. */
    Box two = {box.x + (box.width - 4) / 2, box.y + (box.height + 3) / 2 - 4,
               4, 4};
    Board board = {canvas, look, two, .scale = 2};
    Tower tower = {.tile = {0, 1},
                   .tiers = {tiers[0], tiers[1]},
                   .aim = {TILE, 0},
                   .def = def,
                   .stats = &def->stats[tiers[0]][tiers[1]]};
    tower.reload = tower.stats->gun.cooldown;
    tower_draw_head(&board, &tower);
    tower_draw_body(&board, &tower);
}
