#include "sim/defence/relocate.h"

#include "sim/defence/build.h"
#include "sim/defence/place.h"
#include "sim/defence/sale.h"
#include "sim/tower.h"
#include "sim/units/march.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

Refusal relocate_check(const World *world, Command command)
{
    if (!world->map->balance.move_time)
        return REFUSED_FIXED;
    Refusal refusal = owner_check(world, command);
    if (refusal != ACCEPTED)
        return refusal;
    if (tile_equal(command.tile, command.goal))
        return REFUSED_OCCUPIED;
    if (map_has_tile(world->map, command.goal) &&
        map_side_of(world->map, command.goal) !=
            map_side_of(world->map, command.tile))
        return REFUSED_SIDE;
    return place_check_move(world, world_tower_at(world, command.tile),
                            command.goal);
}

/* Soldiers walk after their barracks. If they can't, they appear beside it.
 */
static void bring_soldiers(World *world, const Tower *barracks)
{
    Tile home = way_nearest(world, barracks->tile, 0);
    Tile rally = way_first_rally(world, barracks, home);
    EACH (Unit, unit, world->units) {
        if (unit->barracks != barracks->id)
            continue;
        if (!way_exists(world, unit->tile, rally))
            unit_place(unit, home);
        unit_send(world, unit, rally);
    }
}

void relocate_tower(World *world, Command command)
{
    Tower *tower = world_tower_at(world, command.tile);
    Event event = tower_event(EVENT_RELOCATE, tower);
    event.from = event.at;
    event.at = tile_centre(command.goal);
    world_emit(world, event);
    sale_vacate(world, tower);
    tower->tile = command.goal;
    tower->target = 0;
    if (world_in_wave(world))
        tower->cooldown = MAX(tower->cooldown, world->map->balance.move_time);
    towers_refresh(world);
    if (place_divert_enemies(world, tower))
        tower->refundable = 0;
    if (tower->stats->soldiers.count)
        bring_soldiers(world, tower);
}
