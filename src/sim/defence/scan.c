/* Phase 3: cooldowns fall, and towers pick a target and turn toward it. */
#include "sim/enemy.h"
#include "sim/target.h"
#include "sim/tick.h"
#include "sim/tower.h"
#include "sim/units/fight.h"

/* The choice matters only when the tower can fire. While it reloads it
 * just follows the last one, which saves most of the searching. */
static const Enemy *tower_pick_target(World *world, Tower *tower)
{
    if (tower->cooldown == 0) {
        Search search = tower_search(tower);
        const Enemy *enemy = target_pick(world, &search);
        tower->target_index = enemy ? (int)(enemy - world->enemies.items) : 0;
        return enemy;
    }
    const Enemy *last = tower_target(world, tower);
    Search same = tower_search(tower);
    return last && target_is_allowed(world, &same, last) ? last : NULL;
}

static void tower_scan(World *world, Tower *tower)
{
    if (tower->cooldown > 0)
        tower->cooldown--;
    const Enemy *target = NULL;
    if (tower->stunned > 0)
        tower->stunned--;
    else if (tower_is_armed(tower))
        target = tower_pick_target(world, tower);

    tower->target = target ? target->id : 0;
    if (target)
        tower->aim = vec_sub(enemy_position(target), tower->centre);
    else if (tower->cooldown == 0)
        tower->streak = 0;
}

void phase_scan(World *world)
{
    if (world->units.count > 0)
        units_take_hold(world);
    EACH (Tower, tower, world->towers)
        tower_scan(world, tower);
}
