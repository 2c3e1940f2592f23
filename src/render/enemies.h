/* Enemies on the board: as letters on solid blocks, or as sprites. */
#pragma once

#include "render/board.h"
#include "render/pen.h"
#include "sim/world.h"

/* Hurt is two thirds of its health or less, and dying is one third. */
typedef enum { HEALTH_FULL, HEALTH_HURT, HEALTH_DYING, HEALTHS } Health;

Health health_level(int64_t health, int64_t full_health);

static inline Health enemy_health(const Enemy *enemy)
{
    return health_level(enemy->health, enemy->full_health);
}

static inline bool enemy_is_slowed(const Enemy *enemy)
{
    return enemy->slow_count > 0 && enemy->speed < enemy->def->speed;
}

/* A dark letter on a block of the kind's colour. */
static inline Ink enemy_ink(const EnemyDef *def)
{
    return (Ink)(INK_ENEMY + def->colour);
}

/* A kind's glyph, for one that walks at this angle. */
wchar_t enemy_glyph(Look look, const EnemyDef *def, int angle);

/* The enemies that the player can see, the most important first. Where
 * several stand in one place, the first of them is the one to show. */
typedef ARRAY(const Enemy *) Lineup;
Lineup enemies_line_up(const World *world);

void enemy_letters_draw(const Board *board, const World *world,
                        const Lineup *lineup);

/* The two cells that an enemy at this point has, if it is alone. */
Box enemy_letters_box(const Board *board, Vec at);

/* The same two cells in a legend, for one that is unhurt. */
void enemy_letters_write(Pen *pen, const EnemyDef *def);

/* A boss's name, as it is written on the board. */
void boss_name_draw(const Board *board, const EnemyDef *def, int x, int y);

/* In a crowd, draw one layer for every enemy before the next layer. */
typedef enum { LAYER_UNDER, LAYER_BODY, LAYER_OVER } Layer;

void enemy_sprites_draw(const Board *board, const Lineup *lineup,
                        Layer layer);

/* The bar over a sprite. It is never empty while its owner lives. */
void health_bar_draw(const Board *board, Box bar, int64_t health,
                     int64_t full_health, bool is_shielded);
