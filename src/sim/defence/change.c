#include "sim/defence/change.h"

#include "sim/defence/place.h"
#include "sim/tower.h"
#include "sim/units/roster.h"

Refusal change_check_forest(const World *world, Command command)
{
    if (!map_has_tile(world->map, command.tile))
        return REFUSED_BOUNDS;
    if (land_terrain(&world->land, command.tile) != FOREST)
        return REFUSED_TERRAIN;
    return check_price(world, command.seat, world->map->balance.clear_cost);
}

void change_clear_forest(World *world, Command command)
{
    int cost = world->map->balance.clear_cost;
    Tile tile = command.tile;
    world->purses[command.seat] -= cost;
    ARRAY_PUSH(world->cleared, tile);
    world_refresh_land(world);
    towers_refresh(world);
    units_refresh(world);
    world_emit(world, (Event){EVENT_CLEAR_FOREST, .at = tile_centre(tile),
                              .amount = cost});
}

/* Refunds a tower that has lost its ground. Returns whether it can stay. */
static bool settle_ground(World *world, const Tower *tower)
{
    if (place_suits_terrain(&world->land, tower->def, tower->tile))
        return true;
    Event event = tower_event(EVENT_EVICT, tower);
    event.amount = tower->spent;
    world_pay(world, tower->seat, tower->spent);
    world_emit(world, event);
    return false;
}

void change_after_waves(World *world)
{
    int next = world->wave + 1;
    bool changes = land_next_change(world->map, world->wave) == next;
    if (!changes && world->rubble.count == 0)
        return;
    world->rubble.count = 0;
    world_refresh_land(world);
    if (changes) {
        world_emit(world, (Event){EVENT_CHANGE, .detail = next});
        ARRAY_KEEP(Tower, tower, world->towers, settle_ground(world, tower));
    }
    towers_refresh(world);
}

int change_evicts_at(const World *world, const TowerDef *def, Tile tile)
{
    int wave = world_land_wave(world);
    while ((wave = land_next_change(world->map, wave))) {
        Land land = land_at_wave(world->map, wave, &world->cleared);
        if (!place_suits_terrain(&land, def, tile))
            break;
    }
    return wave;
}
