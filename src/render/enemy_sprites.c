/* Enemies as sprites. A bar shows the health of one that is hurt, and small
 * additions to the sprite show the rest of its state. */

#include "render/enemies.h"
#include "render/pixels.h"
#include "sim/enemy.h"
#include "sim/tricks.h"

/* One enemy's sprite, and where it is on the board. */
typedef struct {
    const Enemy *enemy;
    Pose pose;
    Pixel corner;
    int width, height; /* in pixels of the board */
    bool goes_across;  /* or else it goes up or down */
} Placed;

/* Flyers and tiny enemies come so close together that in one line they would
 * merge into a stripe. They are drawn this many pixels to one side. */
static int lane_of(const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    int side = enemy->id % 2 ? 1 : -1;
    if (def->flies && !def->boss)
        return 2 * side;
    return def->picture.width <= 2 ? side : 0;
}

/* A tall one stands on the road's lower edge, and a small one in the road's
 * middle. `step` is how many pixels it moves at a time. */
static Placed place(const Board *board, const Enemy *enemy, int step)
{
    const EnemyDef *def = enemy->def;
    Vec at = enemy_position(enemy), heading = enemy->leg.heading;
    int half_pixel = TILE / pixels_a_tile(board) / 2;
    Pixel middle =
        pixel_of(board, (Vec){at.x + half_pixel, at.y + half_pixel});
    if (heading.x)
        middle.x = divide_down(middle.x + step / 2, step) * step;
    if (heading.y)
        middle.y = divide_down(middle.y + step / 2, step) * step;
    Placed placed = {enemy, .width = enlarged(board, def->picture.width),
                     .height = enlarged(board, def->picture.height),
                     .goes_across = abs(heading.x) > abs(heading.y)};
    *(placed.goes_across ? &middle.y : &middle.x) +=
        lane_of(enemy) * board->scale / 2;
    int feet = middle.y +
               MIN((placed.height + 1) / 2, enlarged(board, 2 + def->boss));
    placed.corner =
        (Pixel){middle.x - placed.width / 2, feet - placed.height};
    placed.pose =
        (Pose){HUES[def->colour].tones, (middle.x + middle.y) / MAX(step, 2),
               .mirrored = heading.x < 0};
    return placed;
}

/* Fire on its back, an elite's crown, and for one that has hardened, the
 * colour of the damage that it now resists. */
static void draw_signs(const Board *board, const Placed *placed)
{
    static const Paint RESISTED[DAMAGE_TYPES] = {PAINT_SNOW, PAINT_GOLD,
                                                 PAINT_ICE, PAINT_BLOOD};
    const Enemy *enemy = placed->enemy;
    Pixel corner = placed->corner;
    int back = corner.x + (placed->pose.mirrored ? placed->width - 1 : 0);
    int ahead = placed->pose.mirrored ? -1 : 1;
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(enemy->hardened, type))
            pixel_put(board, (Pixel){corner.x + placed->width / 2, corner.y},
                      RESISTED[type]);
    if (enemy->burn_ticks) {
        pixel_put(board, (Pixel){back, corner.y}, PAINT_GOLD);
        pixel_put(board, (Pixel){back, corner.y + 1}, PAINT_FIRE);
        pixel_put(board,
                  (Pixel){back - ahead, corner.y + (placed->pose.frame & 1)},
                  PAINT_FIRE);
    }
    for (int x = 0; x < placed->width && enemy->def->elite; x += 2)
        pixel_put(board, (Pixel){corner.x + x, corner.y - 1}, PAINT_GOLD);
}

static void draw_balloon(const Board *board, const Placed *placed)
{
    static const Sprite BALLOON = {
        5,
        4,
        1,
        {{{0, 6, 4, 6}, {6, 6, 4, 6, 6}, {6, 6, 4, 6, 6}, {0, 9, 0, 9}}}};
    Pixel corner = placed->corner;
    corner.x += (placed->width - enlarged(board, BALLOON.width)) / 2;
    corner.y -= enlarged(board, BALLOON.height);
    sprite_draw(board, &BALLOON, corner, placed->pose);
}

static void draw_mound(const Board *board, const Placed *placed)
{
    static const Sprite MOUND = {
        5,
        2,
        2,
        {{{0, 3, 2}, {2, 2, 1, 2, 1}}, {{0, 0, 3, 2}, {1, 2, 2, 1, 2}}}};
    Pixel corner = placed->corner;
    corner.x += (placed->width - enlarged(board, MOUND.width)) / 2;
    corner.y += placed->height - enlarged(board, MOUND.height);
    Pose pose = placed->pose;
    pose.tones = HUES[BROWN].tones;
    sprite_draw(board, &MOUND, corner, pose);
}

/* Only one that leaves the road needs an outline. */
static void draw_under(const Board *board, const Placed *placed)
{
    const Enemy *enemy = placed->enemy;
    Pixel corner = placed->corner;
    if (enemy->away) {
        if (!enemy->is_carried)
            draw_mound(board, placed);
        return;
    }
    if (enemy->def->flies || enemy->def->boss)
        sprite_draw_outline(board, &enemy->def->picture, corner,
                            placed->pose);
    for (int y = 0; y < placed->height && enemy->covered; y++)
        pixel_put(
            board,
            (Pixel){corner.x + (placed->pose.mirrored ? -1 : placed->width),
                    corner.y + y},
            PAINT_ICE);
    for (int x = -1; x <= placed->width && enemy_is_slowed(enemy); x++)
        pixel_put(board, (Pixel){corner.x + x, corner.y + placed->height - 1},
                  PAINT(0x2880d0, 32));
}

static void draw_body(const Board *board, const Placed *placed)
{
    const Enemy *enemy = placed->enemy;
    Vec heading = enemy->leg.heading;
    if (enemy->away && !enemy->is_carried)
        return;
    /* A dark edge separates it from the one behind. */
    Pose shadow = placed->pose;
    Pixel behind = placed->corner;
    shadow.as_shadow = true;
    behind.x -= placed->goes_across ? sign(heading.x) : 0;
    behind.y -= placed->goes_across ? 0 : sign(heading.y);
    if (!enemy->away)
        sprite_draw(board, &enemy->def->picture, behind, shadow);
    sprite_draw(board, &enemy->def->picture, placed->corner, placed->pose);
    bool has_balloon = enemy->away && !enemy_is_leaping(enemy);
    (has_balloon ? draw_balloon : draw_signs)(board, placed);
}

void health_bar_draw(const Board *board, Box bar, int64_t health,
                     int64_t full_health, bool is_shielded)
{
    static const Paint PAINTS[HEALTHS] = {PAINT_GOOD, PAINT_GOLD,
                                          PAINT_BLOOD};
    Paint paint =
        is_shielded ? PAINT_ICE : PAINTS[health_level(health, full_health)];
    double share = (double)health / (double)full_health;
    int full = MAX((int)(share * bar.width + 0.5), 1);
    for (int i = 0; i < bar.width; i++) {
        Cell *cell = board_cell(board, bar.x + i, bar.y);
        if (cell)
            *cell = (Cell){
                L'▂', {i < full ? paint : PAINT_NIGHT, cell_upper(*cell), 0}};
    }
}

/* A boss always has a bar, and its name above that. */
static void draw_over(const Board *board, const Placed *placed)
{
    const Enemy *enemy = placed->enemy;
    const EnemyDef *def = enemy->def;
    bool is_scratched =
        enemy->health < enemy->full_health - enemy->full_health / 16;
    int top = placed->corner.y - (def->elite != 0);
    Box bar = {board->box.x + placed->corner.x,
               board->box.y + divide_down(top, 2) - 1,
               def->boss ? placed->width
                         : MIN(placed->width, pixels_a_tile(board)),
               1};
    if (def->boss || (!enemy->away && (is_scratched || enemy->covered)))
        health_bar_draw(board, bar, enemy->health, enemy->full_health,
                        enemy->covered);
    if (!def->boss || !box_has(board->box, bar.x + bar.width / 2,
                               board->box.y + (top + placed->height / 2) / 2))
        return;
    int under_feet = board->box.y + (top + placed->height + 1) / 2;
    boss_name_draw(board, def, bar.x + bar.width / 2,
                   bar.y > board->box.y ? bar.y - 1 : under_feet);
}

void enemy_sprites_draw(const Board *board, const Lineup *lineup, Layer layer)
{
    /* Steps grow with the crowd, which keeps the bytes about the same. */
    int step = MIN(1 + lineup->count * board->scale / 2 / CROWD,
                   pixels_a_tile(board));
    for (int i = lineup->count - 1; i >= 0; i--) {
        Placed placed = place(board, lineup->items[i], step);
        switch (layer) {
        case LAYER_UNDER: draw_under(board, &placed); break;
        case LAYER_BODY: draw_body(board, &placed); break;
        case LAYER_OVER: draw_over(board, &placed); break;
        }
    }
}
