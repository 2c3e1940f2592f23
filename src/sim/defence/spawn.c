/* Phase 1: enemies that are due enter. */
#include "sim/enemy.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/wave.h"

/* In endless play a group may ask for a way that has since been closed. */
static int draw_route(World *world, const Group *group)
{
    const Map *map = world->map;
    const Land *land = &world->land;
    if (group->route && !land->closed[group->route - 1])
        return group->route - 1;
    if (map_ways(map) == 1)
        return 0;
    int total = 0;
    for (int way = 0; way < map_ways(map); way++)
        total += land_way_weight(land, map, way);
    int ticket = random_below(&world->random, total);
    int drawn = 0;
    while (ticket >= land_way_weight(land, map, drawn))
        ticket -= land_way_weight(land, map, drawn++);
    return drawn;
}

static void send_one(World *world, Squad *squad)
{
    Mix room;
    const Wave *wave = wave_at(world, squad->wave, &room);
    const Group *group = &wave->groups.items[squad->group];
    int route = draw_route(world, group);
    enemy_enter(world, group->enemy, squad->wave, route,
                wave_toughness(world, squad->wave, group));
    tricks_enter(world);
    squad->left--;
    squad->due += group->gap;
}

void phase_spawn(World *world)
{
    int kept = 0;
    EACH (Squad, squad, world->squads) {
        while (squad->left > 0 && squad->due <= world->tick)
            send_one(world, squad);
        if (squad->left > 0)
            world->squads.items[kept++] = *squad;
    }
    world->squads.count = kept;
}
