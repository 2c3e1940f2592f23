#include "sim/defence/roadblocks.h"

#include "sim/defence/attacks.h"
#include "sim/target.h"
#include "sim/tower.h"
#include "sim/tricks.h"
#include "sim/units/unit.h"

/* Less than a tile, so that it doesn't stop those on the road beside it. */
enum { STOPS_AT = 9 * TILE / 10 };

/* A blow is as hard as a leak would be, so a boss is soon through. */
static void strike(World *world, Tower *tower, const Enemy *enemy)
{
    int64_t blow =
        (int64_t)enemy_melee(enemy->def) * MAX(enemy->def->lives, 1);
    Event event = tower_event(EVENT_DENT, tower);
    event.enemy = enemy->id;
    event.amount = amount_scale(blow, enemy_held_strength(enemy));
    tower->wounds += MIN(event.amount, tower_health(tower));
    event.left = tower_health(tower);
    world_emit(world, event);
}

static void block(World *world, Tower *tower, Enemy *enemy)
{
    if (enemy->def->leaps) {
        tricks_leap(world, enemy);
        return;
    }
    enemy_stop(world, enemy, 1);
    enemy_count_hold(world, enemy);
    if (world->tick % TICKS_PER_SECOND == 0)
        strike(world, tower, enemy);
}

static void block_all(World *world, Tower *tower)
{
    enemies_within(world, tower->centre, STOPS_AT, &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (!enemy->def->flies && !enemy->is_held &&
            enemy->held_ticks < HELD_TICKS_MAX && tower_health(tower) > 0)
            block(world, tower, enemy);
    }
}

void roadblocks_run(World *world)
{
    for (int i = world->towers.count - 1; i >= 0; i--) {
        Tower *tower = &world->towers.items[i];
        if (!tower_is_roadblock(world, tower))
            continue;
        block_all(world, tower);
        if (tower_health(tower) == 0)
            attacks_raze(world, tower);
    }
}
