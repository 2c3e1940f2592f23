/* Enemies on the board: as letters on solid blocks, or as sprites. This has
 * what the two ways share. */
#pragma once

#include "render/board.h"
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
