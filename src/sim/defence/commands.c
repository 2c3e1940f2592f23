/* The commands of tower defence. */
#include "sim/defence/change.h"
#include "sim/defence/offer.h"
#include "sim/defence/place.h"
#include "sim/defence/power.h"
#include "sim/defence/ranks.h"
#include "sim/defence/rules.h"
#include "sim/defence/sale.h"
#include "sim/defence/versus.h"
#include "sim/tower.h"
#include "sim/wave.h"

static Refusal check_price(const World *world, int seat, int cost)
{
    return world->purses[seat] < cost ? REFUSED_GOLD : ACCEPTED;
}

static Refusal check_build(const World *world, int seat, int kind, Tile tile)
{
    Refusal refusal = place_check(world, kind, tile);
    return refusal == ACCEPTED
               ? check_price(world, seat, world->map->towers.items[kind].cost)
               : refusal;
}

static Refusal check_upgrade(const World *world, const Tower *tower,
                             int branch)
{
    int cost = rank_cost(world, tower);
    if (cost)
        return check_price(world, tower->seat, cost);
    const Upgrade *upgrade = tower_next_upgrade(tower, branch);
    if (!upgrade)
        return REFUSED_MAXED;
    if (tower_branch_is_locked(tower, branch))
        return REFUSED_BRANCH;
    return check_price(world, tower->seat, upgrade->cost);
}

/* An upgrade, a change of target, or a sale. */
static Refusal check_on_tower(const World *world, Command command)
{
    const Tower *tower = world_tower_at(world, command.tile);
    if (!tower)
        return REFUSED_EMPTY;
    if (tower->seat != command.seat)
        return REFUSED_OWNER;
    if (command.type == COMMAND_UPGRADE)
        return check_upgrade(world, tower, command.value);
    return command.type == COMMAND_SELL ? sale_check(world, tower) : ACCEPTED;
}

static Refusal check_gift(const World *world, Command gift)
{
    if (gift.to == gift.seat || gift.to >= map_seats(world->map))
        return REFUSED_SEAT;
    return check_price(world, gift.seat, gift.value);
}

static Refusal check_wave(const World *world)
{
    if (!wave_remains(world) ||
        (map_is_versus(world->map) && world->wave > 0))
        return REFUSED_WAVES;
    if (world_in_wave(world) &&
        land_next_change(world->map, world->wave) == world->wave + 1)
        return REFUSED_CHANGE;
    int64_t more = wave_crowd_at(world, world->wave + 1);
    return world->crowd + more > CROWD_MAX ? REFUSED_CROWD : ACCEPTED;
}

Refusal defence_check(const World *world, Command command)
{
    if (map_is_versus(world->map) && versus_trespasses(command))
        return REFUSED_SIDE;
    if (world->outcome != OPEN &&
        !(world->outcome == WON && command.type == COMMAND_ENDLESS))
        return REFUSED_OVER;
    if (offer_is_open(world) && command.type != COMMAND_TAKE &&
        command.type != COMMAND_AUTO)
        return REFUSED_OFFER;
    if ((command.type == COMMAND_BUILD || command.type == COMMAND_POWER) &&
        command.value < 0)
        return REFUSED_LACKED;
    int seat = command.seat;
    Tile tile = command.tile;
    switch (command.type) {
    case COMMAND_BUILD: return check_build(world, seat, command.value, tile);
    case COMMAND_UPGRADE:
    case COMMAND_TARGET:
    case COMMAND_SELL: return check_on_tower(world, command);
    case COMMAND_POWER: return power_check(world, seat, command.value, tile);
    case COMMAND_CLEAR: return change_check_felling(world, seat, tile);
    case COMMAND_GIVE: return check_gift(world, command);
    case COMMAND_SEND: return send_check(world, seat, command.value);
    case COMMAND_TAKE: return offer_check(world, command.value);
    case COMMAND_WAVE: return check_wave(world);
    default: return ACCEPTED;
    }
}

static void spend(World *world, Tower *tower, int cost)
{
    world->purses[tower->seat] -= cost;
    tower->spent += cost;
    tower->fresh += cost;
    towers_refresh(world);
}

static void build(World *world, int seat, int kind, Tile tile)
{
    ARRAY_PUSH(world->towers, (Tower){.id = ++world->last_tower,
                                      .kind = kind,
                                      .seat = seat,
                                      .tile = tile,
                                      .aim = {0, -TILE}});
    Tower *tower = ARRAY_LAST(world->towers);
    spend(world, tower, world->map->towers.items[kind].cost);
    sale_note_build(world, tower, place_divert_enemies(world, tower));
    world_emit(world, tower_event(EVENT_BUILD, tower));
}

static void promote(World *world, Tower *tower)
{
    spend(world, tower, rank_cost(world, tower));
    Event event = tower_event(EVENT_RANK, tower);
    event.amount = ++tower->rank;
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

static void upgrade(World *world, Tower *tower, int branch)
{
    Tower before = *tower;
    if (rank_cost(world, tower))
        promote(world, tower);
    else
        add_tier(world, tower, branch);
    sale_note_upgrade(world, tower, &before);
}

static void give(World *world, Command gift)
{
    world->purses[gift.seat] -= gift.value;
    world_pay(world, gift.to, gift.value);
    world_emit(world,
               (Event){EVENT_GIVE, .detail = gift.to, .amount = gift.value});
}

void defence_obey(World *world, Command command)
{
    int seat = command.seat;
    Tile tile = command.tile;
    Tower *tower = world_tower_at(world, tile);
    switch (command.type) {
    case COMMAND_BUILD: build(world, seat, command.value, tile); break;
    case COMMAND_UPGRADE: upgrade(world, tower, command.value); break;
    case COMMAND_TARGET: tower->targeting = command.value; break;
    case COMMAND_SELL: sale_make(world, tower); break;
    case COMMAND_POWER: power_use(world, seat, command.value, tile); break;
    case COMMAND_CLEAR: change_fell(world, seat, tile); break;
    case COMMAND_GIVE: give(world, command); break;
    case COMMAND_SEND: send_make(world, seat, command.value); break;
    case COMMAND_RESIGN: versus_resign(world, seat); break;
    case COMMAND_TAKE: offer_take(world, command.value); break;
    case COMMAND_WAVE: wave_call(world); break;
    case COMMAND_AUTO: world->auto_start = command.value; break;
    case COMMAND_ENDLESS:
        world->endless = true;
        world->outcome = OPEN;
        break;
    /* No default, so that the compiler finds a command with no case. */
    case COMMAND_MOVE:
    case COMMAND_FIRE:
    case COMMAND_WAIT:
    case COMMAND_RUN:
    case COMMAND_UNDO:
    case COMMAND_REWIND:
    case COMMAND_SAY:
    case COMMAND_TYPES: break;
    }
}
