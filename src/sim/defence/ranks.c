#include "sim/defence/ranks.h"

#include "sim/tower.h"

static bool is_at_its_top(const Tower *tower)
{
    for (int branch = 0; branch < BRANCHES; branch++)
        if (tower_next_upgrade(tower, branch) &&
            !tower_branch_is_locked(tower, branch))
            return false;
    return true;
}

int rank_cost(const World *world, const Tower *tower)
{
    const ShotDef *shot = &tower->stats->gun.shot;
    bool harms = tower->reload && (shot->damage || shot->burn);
    if (!world->endless || !harms || tower->rank == RANK_MAX ||
        !is_at_its_top(tower))
        return 0;
    return world->map->balance.rank_cost * (tower->rank + 1);
}
