/* Phase 1: enemies that are due enter. */
#include "sim/defence/versus.h"
#include "sim/enemy.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/wave.h"

/* In endless play a group may ask for a way that has since been closed.
 * This draws among the first side's ways. */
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

/* One lot serves every side. */
static void send_one(World *world, Squad *squad)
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

static void send_raider(World *world, Raid *raid)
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

static void spawn_raids(World *world)
{
    int kept = 0;
    EACH (Raid, raid, world->raids) {
        while (raid->left > 0 && raid->due <= world->tick)
            send_raider(world, raid);
        if (raid->left > 0)
            world->raids.items[kept++] = *raid;
    }
    world->raids.count = kept;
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
    if (world->raids.count > 0)
        spawn_raids(world);
}
