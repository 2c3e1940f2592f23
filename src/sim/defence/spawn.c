/* Phase 1: enemies that are due enter. */
#include "sim/defence/versus.h"
#include "sim/enemy.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/wave.h"

/* Picks one of the first side's routes. In endless play, a group may ask for
 * a route that has closed since, and then gets a random one. */
static int draw_route(const World *world, const Group *group, Random *random)
{
    const Map *map = world->map;
    const Land *land = &world->land;
    if (group->route && !land->closed[group->route - 1])
        return group->route - 1;
    int ways = map_ways(map) / map_sides(map);
    if (ways == 1)
        return 0;
    int total = 0;
    for (int way = 0; way < ways; way++)
        total += land_way_weight(land, map, way);
    int ticket = random_below(random, total);
    int drawn = 0;
    while (ticket >= land_way_weight(land, map, drawn))
        ticket -= land_way_weight(land, map, drawn++);
    return drawn;
}

static int route_on_side(const Map *map, int route, int side)
{
    return route + side * (map_ways(map) / SIDES);
}

/* Both sides of a versus board get the same route. */
static void enter_from_group(World *world, Squad *squad)
{
    Mix room;
    const Wave *wave = wave_at(world, squad->wave, &room);
    const Group *group = &wave->groups.items[squad->group];
    int route = draw_route(world, group, &world->random);
    for (int side = 0; side < map_sides(world->map); side++) {
        enemy_enter(world, group->enemy, squad->wave,
                    route_on_side(world->map, route, side),
                    wave_toughness(world, squad->wave, group));
        tricks_enter(world);
    }
    squad->left--;
    squad->due += group->gap;
}

static void enter_from_send(World *world, Raid *raid)
{
    const Send *send = &world->map->versus.sends[raid->send];
    int route =
        draw_route(world, &send->group, &world->sides[raid->side].random);
    Enemy *enemy = enemy_enter(world, send->group.enemy, raid->wave,
                               route_on_side(world->map, route, raid->side),
                               send_toughness(world, send, raid->wave));
    enemy->sent = true;
    tricks_enter(world);
    raid->left--;
    raid->due += send->group.gap;
}

void phase_spawn(World *world)
{
    EACH (Squad, squad, world->squads)
        while (squad->left > 0 && squad->due <= world->tick)
            enter_from_group(world, squad);
    EACH (Raid, raid, world->raids)
        while (raid->left > 0 && raid->due <= world->tick)
            enter_from_send(world, raid);
    ARRAY_KEEP(Squad, squad, world->squads, squad->left > 0);
    ARRAY_KEEP(Raid, raid, world->raids, raid->left > 0);
}
