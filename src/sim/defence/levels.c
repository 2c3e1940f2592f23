#include "sim/defence/levels.h"

#include "sim/tower.h"

static bool is_at_its_top(const Tower *tower)
{
    for (int branch = 0; branch < BRANCHES; branch++)
        if (tower_next_upgrade(tower, branch) &&
            !tower_branch_is_locked(tower, branch))
            return false;
    return true;
}

int tower_level_cost(const World *world, const Tower *tower)
{
    const ShotDef *shot = &tower->stats->gun.shot;
    bool harms = tower->reload && (shot->damage || shot->burn);
    if (!world->endless || !harms || tower->level == TOWER_LEVEL_MAX ||
        !is_at_its_top(tower))
        return 0;
    return world->map->balance.level_cost * (tower->level + 1);
}
