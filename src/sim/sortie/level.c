#include "sim/sortie/level.h"

const Level *sortie_level(const World *world)
{
    const Arcade *arcade = &world->map->arcade;
    return &arcade->levels.items[(sortie_level_number(world) - 1) %
                                 arcade->levels.count];
}

int sortie_lap(const World *world)
{
    return (sortie_level_number(world) - 1) / world->map->arcade.levels.count;
}

int sortie_haste(const World *world)
{
    return MIN(sortie_lap(world) * world->map->arcade.faster, HASTE_MAX);
}

const EnemyDef *level_boss(const Map *map, const Level *level)
{
    for (int kind = level->first; kind < level->end; kind++)
        if (map->enemies.items[kind].boss)
            return &map->enemies.items[kind];
    return NULL;
}
