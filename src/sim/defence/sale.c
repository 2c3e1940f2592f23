#include "sim/defence/sale.h"

#include "sim/defence/attacks.h"
#include "sim/defence/drops.h"
#include "sim/tower.h"

static bool is_strict_now(const World *world)
{
    return world->map->balance.strict_sales && world_in_wave(world);
}

static bool is_shot_at(const World *world, const Tower *tower)
{
    EACH (const Shot, shot, world->shots)
        if (shot->hostile && shot->target == tower->id && shot->def->stun > 0)
            return !tower->shielded;
    return false;
}

Refusal sale_check(const World *world, const Tower *tower)
{
    if (!world->map->balance.sells)
        return REFUSED_NO_SELLING;
    bool dodges = tower->stunned || is_shot_at(world, tower) ||
                  attacks_will_stun(world, tower);
    return is_strict_now(world) && dodges ? REFUSED_STUNNED : ACCEPTED;
}

/* A free wall never counts as refunded, or it could be opened like a door. */
bool sale_leaves_rubble(const World *world, const Tower *tower)
{
    bool in_full = tower->spent > 0 && tower->refundable == tower->spent;
    return is_strict_now(world) && map_is_open(world->map) &&
           tower_blocks(tower->def) && !in_full;
}

void sale_vacate(World *world, const Tower *tower)
{
    Tile tile = tower->tile;
    if (!sale_leaves_rubble(world, tower) ||
        world->land.rubble[tile.y][tile.x])
        return;
    ARRAY_PUSH(world->rubble, tile);
    world_refresh_land(world);
    world_emit(world, (Event){EVENT_RUBBLE, .at = tile_centre(tile)});
}

void sale_make(World *world, const Tower *tower)
{
    Event event = tower_event(EVENT_SELL, tower);
    event.amount = tower_refund(world, tower);
    world_pay(world, tower->seat, event.amount);
    if (world->map->balance.thrift)
        world->resold =
            amount_add(world->resold, event.amount - tower->refundable);
    world_emit(world, event);
    sale_vacate(world, tower);
    drops_add_bomb(world, tower, event.amount);
    tower_remove(world, tower);
}

void sale_note_build(const World *world, Tower *tower, bool diverted)
{
    if (!is_strict_now(world))
        return;
    tower->cooldown = tower->stats->gun.cooldown;
    if (diverted)
        tower->refundable = 0;
}

void sale_note_upgrade(const World *world, Tower *tower, const Tower *before)
{
    tower->wear = tower_wear(world, before);
    int longer = tower->stats->gun.cooldown - before->stats->gun.cooldown;
    if (is_strict_now(world) && longer > 0)
        tower->cooldown += longer;
}
