/* Phase 1: enemies that are due enter. */
#include "sim/enemy.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/wave.h"

static int draw_route(World *world)
{
    const Map *map = world->map;
    if (map->routes.count <= 1)
        return 0;
    int total = 0;
    EACH (const Route, route, map->routes)
        total += route->weight;
    int ticket = random_below(&world->random, total);
    int drawn = 0;
    while (ticket >= map->routes.items[drawn].weight)
        ticket -= map->routes.items[drawn++].weight;
    return drawn;
}

static void send_one(World *world, Squad *squad)
{
    Mix room;
    const Wave *wave = wave_at(world, squad->wave, &room);
    const Group *group = &wave->groups.items[squad->group];
    int route = group->route ? group->route - 1 : draw_route(world);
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
