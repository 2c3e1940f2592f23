#include "sim/strike.h"

#include "sim/combos.h"
#include "sim/damage.h"
#include "sim/shot.h"
#include "sim/target.h"

static bool can_hit(const Shot *shot, const Enemy *enemy)
{
    return enemy->health > 0 && enemy->last_shot != shot->id &&
           (shot->def->air || !enemy->def->flies);
}

static void strike(World *world, Shot *shot, Enemy *enemy, How how, Vec from)
{
    shot_add_struck(world, shot, enemy->id);
    enemy->last_shot = shot->id;
    int64_t damage = damage_by_shot(world, enemy, shot);
    world_emit(world, (Event){EVENT_HIT, .shot = shot->id, .enemy = enemy->id,
                              .detail = (int)how, .from = from,
                              .at = enemy_position(enemy), .amount = damage,
                              .left = enemy->health});
}

/* How far a splash or a jump goes from this enemy. */
static int spread_of(const Shot *shot, int distance, const Enemy *from)
{
    int share = combos_share(&shot->def->carries, from);
    return (int)MIN(amount_scale(distance, WHOLE + share), 100 * TILE);
}

static void splash(World *world, Shot *shot, const Enemy *from)
{
    Vec centre = enemy_position(from);
    enemies_within(world, centre, spread_of(shot, shot->def->splash, from),
                   &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (can_hit(shot, enemy))
            strike(world, shot, enemy, HOW_SPLASH, centre);
    }
}

static void jump(World *world, Shot *shot, const Enemy *from)
{
    for (int i = 0; i < shot->def->jumps; i++) {
        Search search = {.from = enemy_position(from),
                         .range = spread_of(shot, shot->def->leap, from),
                         .air = shot->def->air,
                         .sees = true,
                         .shot = shot->id};
        Enemy *next = target_pick(world, &search);
        if (!next)
            return;
        strike(world, shot, next, HOW_JUMP, search.from);
        from = next;
    }
}

bool hit_enemy(World *world, Shot *shot, Enemy *enemy)
{
    if (!can_hit(shot, enemy))
        return false;
    strike(world, shot, enemy, HOW_DIRECT, shot->from);
    if (shot->def->splash)
        splash(world, shot, enemy);
    jump(world, shot, enemy);
    return true;
}
