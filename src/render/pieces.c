#include "render/pieces.h"

#include "render/monsters.h"
#include "render/pixels.h"
#include "render/shots.h"
#include "sim/enemy.h"

/* From the bottom: the tiny, the crowd, those in it that must stand out,
 * flyers, and bosses. */
static int rank_of(const EnemyDef *def)
{
    if (def->boss || def->flies)
        return def->boss ? 4 : 3;
    return def->heals || def->gun.cooldown ? 2 : def->picture.width > 2;
}

/* A sprite is sent anew at every step. In a crowd they take steps of two
 * pixels, which halves the bytes. */
static Vec place_of(const Board *board, const World *world,
                    const Enemy *enemy)
{
    enum { CROWD = 20, STEP = TILE / 2 };
    Vec at = enemy_position(enemy);
    if (world->enemies.count <= CROWD || !board_has_sprites(board) ||
        !enemy->def->picture.height)
        return at;
    return (Vec){divide_down(at.x + STEP / 2, STEP) * STEP,
                 divide_down(at.y + STEP / 2, STEP) * STEP};
}

/* Where several share a place, the one in front shows. */
static void draw_layer(const Board *board, const World *world, Layer layer)
{
    int ranks = 0;
    EACH (const Enemy, enemy, world->enemies)
        ranks |= 1 << rank_of(enemy->def);
    for (int rank = 0; ranks >> rank; rank++) {
        for (int i = world->enemies.count - 1; i >= 0 && has_bit(ranks, rank);
             i--) {
            const Enemy *enemy = &world->enemies.items[i];
            if (rank_of(enemy->def) == rank && enemy_is_visible(world, enemy))
                enemy_draw(board, enemy, place_of(board, world, enemy),
                           layer);
        }
    }
}

static void draw_defence(const Board *board, const World *world)
{
    for (int i = 0; i < world->shots.count && !board->look.sparse; i++)
        shot_draw(board, world->map, &world->shots.items[i]);
    /* With more enemies than tiles, sprites would be a slow smear. */
    Board crowded = *board;
    crowded.look.flat |= world->enemies.count > BOARD_WIDTH * BOARD_HEIGHT;
    draw_layer(&crowded, world, LAYER_UNDER);
    EACH (const Tower, tower, world->towers)
        tower_draw_head(board, tower);
    EACH (const Tower, tower, world->towers)
        tower_draw_body(board, tower);
    draw_layer(&crowded, world, LAYER_BODY);
    if (board_has_sprites(&crowded))
        draw_layer(&crowded, world, LAYER_OVER);
}

void pieces_draw(const Board *board, const World *world)
{
    static void (*const DRAW[GAME_KINDS])(const Board *, const World *) = {
        [DEFENCE] = draw_defence, [SORTIE] = monsters_draw};
    DRAW[world->map->kind](board, world);
}

void portrait_enemy(Canvas *canvas, Look look, Box box, const EnemyDef *def)
{
    Board board = {canvas, look, box, 2};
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
    Board board = {canvas, look, two, 2};
    Tower tower = {.tile = {0, 1},
                   .tiers = {tiers[0], tiers[1]},
                   .aim = {TILE, 0},
                   .def = def,
                   .stats = &def->stats[tiers[0]][tiers[1]]};
    tower.reload = tower.stats->gun.cooldown;
    tower_draw_head(&board, &tower);
    tower_draw_body(&board, &tower);
}
