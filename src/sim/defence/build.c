#include "sim/defence/build.h"

#include "sim/defence/levels.h"
#include "sim/defence/offer.h"
#include "sim/defence/place.h"
#include "sim/defence/sale.h"
#include "sim/tower.h"

int build_count(const World *world, int seat)
{
    int count = 0;
    EACH (const Tower, tower, world->towers)
        count += tower->seat == seat && !tower->def->wall;
    return count;
}

bool build_has_room(const World *world, int seat, const TowerDef *def)
{
    int limit = world->map->balance.tower_limit;
    return !limit || def->wall || build_count(world, seat) < limit;
}

Refusal build_check(const World *world, Command command)
{
    int kind = command.value;
    if (kind < 0)
        return REFUSED_NOT_OWNED;
    if (!build_has_room(world, command.seat, &world->map->towers.items[kind]))
        return REFUSED_LIMIT;
    Refusal refusal = place_check(world, kind, command.tile);
    if (refusal != ACCEPTED)
        return refusal;
    return check_price(world, command.seat,
                       world->map->towers.items[kind].cost);
}

Refusal owner_check(const World *world, Command command)
{
    const Tower *tower = world_tower_at(world, command.tile);
    if (!tower)
        return REFUSED_EMPTY;
    return tower->seat == command.seat ? ACCEPTED : REFUSED_OWNER;
}

Refusal upgrade_check(const World *world, Command command)
{
    Refusal refusal = owner_check(world, command);
    if (refusal != ACCEPTED)
        return refusal;
    const Tower *tower = world_tower_at(world, command.tile);
    int cost = tower_level_cost(world, tower);
    if (cost)
        return check_price(world, tower->seat, cost);
    const Upgrade *upgrade = tower_next_upgrade(tower, command.value);
    if (!upgrade)
        return REFUSED_MAXED;
    if (tower_branch_is_locked(tower, command.value))
        return REFUSED_BRANCH;
    return check_price(world, tower->seat, upgrade->cost);
}

Refusal sell_check(const World *world, Command command)
{
    Refusal refusal = owner_check(world, command);
    if (refusal != ACCEPTED)
        return refusal;
    return sale_check(world, world_tower_at(world, command.tile));
}

static void spend(World *world, Tower *tower, int cost)
{
    world->purses[tower->seat] -= cost;
    tower->spent += cost;
    tower->refundable += cost;
    towers_refresh(world);
}

void build_tower(World *world, Command command)
{
    int kind = command.value;
    ARRAY_PUSH(world->towers, (Tower){.id = ++world->last_tower,
                                      .kind = kind,
                                      .seat = command.seat,
                                      .tile = command.tile,
                                      .aim = {0, -TILE}});
    Tower *tower = ARRAY_LAST(world->towers);
    veteran_arrive(world, tower);
    spend(world, tower, world->map->towers.items[kind].cost);
    sale_note_build(world, tower, place_divert_enemies(world, tower));
    world_emit(world, tower_event(EVENT_BUILD, tower));
}

static void add_level(World *world, Tower *tower)
{
    spend(world, tower, tower_level_cost(world, tower));
    Event event = tower_event(EVENT_TOWER_LEVEL, tower);
    event.amount = ++tower->level;
    world_emit(world, event);
}

static void add_tier(World *world, Tower *tower, int branch)
{
    int cost = tower_next_upgrade(tower, branch)->cost;
    Event event = tower_event(EVENT_UPGRADE, tower);
    event.detail = branch;
    event.amount = ++tower->tiers[branch];
    spend(world, tower, cost);
    world_emit(world, event);
}

void upgrade_tower(World *world, Command command)
{
    Tower *tower = world_tower_at(world, command.tile);
    Tower before = *tower;
    if (tower_level_cost(world, tower))
        add_level(world, tower);
    else
        add_tier(world, tower, command.value);
    sale_note_upgrade(world, tower, &before);
}

void set_targeting(World *world, Command command)
{
    world_tower_at(world, command.tile)->targeting = command.value;
}

void sell_tower(World *world, Command command)
{
    sale_make(world, world_tower_at(world, command.tile));
}
