/* Phase 3: cooldowns fall, and towers pick a target and turn toward it. */
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/target.h"
#include "sim/tick.h"
#include "sim/tower.h"
#include "sim/units/fight.h"

static void lose_target(Tower *tower)
{
    tower->target = 0;
    if (tower->cooldown == 0)
        tower->streak = 0;
}

/* A tower spends much of a game with nobody near it. */
static void pick_target(World *world, Tower *tower)
{
    Search search = tower_search(tower);
    const Enemy *enemy = grid_is_empty_in(&world->grid, tower->box)
                             ? NULL
                             : target_pick(world, &search);
    if (!enemy) {
        lose_target(tower);
        return;
    }
    tower->target = enemy->id;
    tower->target_index = enemy->index;
    tower->aim = vec_sub(enemy_position(enemy), tower->centre);
}

static void follow_target(const World *world, Tower *tower)
{
    const Enemy *enemy = tower_target(world, tower);
    Search search = tower_search(tower);
    if (enemy && target_is_allowed(world, &search, enemy))
        tower->aim = vec_sub(enemy_position(enemy), tower->centre);
    else
        tower->target = 0;
}

/* The choice of target matters only when the tower can fire. While it
 * reloads it just follows the last one, which saves most of the searching. */
static void tower_scan(World *world, Tower *tower)
{
    if (tower->cooldown > 0)
        tower->cooldown--;
    if (tower->stunned > 0) {
        tower->stunned--;
        lose_target(tower);
    } else if (!tower_is_armed(tower)) {
        lose_target(tower);
    } else if (tower->cooldown > 0) {
        follow_target(world, tower);
    } else {
        pick_target(world, tower);
    }
}

void phase_scan(World *world)
{
    if (world->units.count > 0)
        units_take_hold(world);
    EACH (Tower, tower, world->towers)
        tower_scan(world, tower);
}
