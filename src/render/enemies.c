/* What the two ways of drawing an enemy share. */
#include "render/enemies.h"

#include "sim/enemy.h"

Health health_level(int64_t health, int64_t full_health)
{
    int64_t third = full_health / 3;
    if (health <= third)
        return HEALTH_DYING;
    return health <= full_health - third && health < full_health
               ? HEALTH_HURT
               : HEALTH_FULL;
}

/* The glyph > turns to show the way. In letters it only turns left and
 * right, because a v would look like another kind of enemy. */
wchar_t enemy_glyph(Look look, const EnemyDef *def, int angle)
{
    if (def->glyph != '>')
        return def->glyph;
    if (look_has_pixels(look))
        return look_triangle(look, angle);
    return angle_sector(angle, 4) == 2 ? '<' : '>';
}

typedef enum { BOSSES, SUPPORTERS, FLYERS, OTHERS, TINY, GROUPS } Importance;

static Importance importance_of(const EnemyDef *def)
{
    enum { TINY_WIDTH = 2 };
    if (def->boss)
        return BOSSES;
    if (def->heals || def->gun.cooldown)
        return SUPPORTERS;
    if (def->flies)
        return FLYERS;
    return def->picture.width > TINY_WIDTH ? OTHERS : TINY;
}

Lineup enemies_line_up(const World *world)
{
    int groups = 0;
    EACH (const Enemy, enemy, world->enemies)
        groups |= 1 << importance_of(enemy->def);
    Lineup lineup = {0};
    ARRAY_RESERVE(lineup, world->enemies.count);
    for (Importance group = 0; group < GROUPS; group++) {
        if (!has_bit(groups, (int)group))
            continue;
        EACH (const Enemy, enemy, world->enemies)
            if (importance_of(enemy->def) == group &&
                enemy_is_visible(world, enemy))
                lineup.items[lineup.count++] = enemy;
    }
    return lineup;
}
