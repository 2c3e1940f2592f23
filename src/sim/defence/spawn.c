/* Phase 1: enemies that are due enter, and fallen units return. */
#include "sim/defence/versus.h"
#include "sim/enemy.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/units/roster.h"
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
static void enter_from_group(World *world, ComingGroup *coming)
{
    Mix room;
    const Wave *wave = wave_at(world, coming->wave, &room);
    const Group *group = &wave->groups.items[coming->group];
    int route = draw_route(world, group, &world->random);
    for (int side = 0; side < map_sides(world->map); side++) {
        enemy_enter(world, group->enemy, coming->wave,
                    route_on_side(world->map, route, side),
                    wave_toughness(world, coming->wave, group));
        tricks_enter(world);
    }
    coming->left--;
    coming->due += group->gap;
}

static void enter_from_send(World *world, ComingSend *sent)
{
    const Send *send = &world->map->versus.sends[sent->send];
    int route =
        draw_route(world, &send->group, &world->sides[sent->side].random);
    Enemy *enemy = enemy_enter(world, send->group.enemy, sent->wave,
                               route_on_side(world->map, route, sent->side),
                               send_toughness(world, send, sent->wave));
    enemy->sent = true;
    tricks_enter(world);
    sent->left--;
    sent->due += send->group.gap;
}

void phase_spawn(World *world)
{
    units_return(world);
    EACH (ComingGroup, coming, world->coming_groups)
        while (coming->left > 0 && coming->due <= world->tick)
            enter_from_group(world, coming);
    EACH (ComingSend, sent, world->coming_sends)
        while (sent->left > 0 && sent->due <= world->tick)
            enter_from_send(world, sent);
    ARRAY_KEEP(ComingGroup, coming, world->coming_groups, coming->left > 0);
    ARRAY_KEEP(ComingSend, sent, world->coming_sends, sent->left > 0);
}
