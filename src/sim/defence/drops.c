#include "sim/defence/drops.h"

#include "sim/damage.h"
#include "sim/target.h"
#include "sim/units/unit.h"

/* A seat has at most one drop of each type on a tile. This finds it or makes
 * it, and starts its time again. */
static Drop *renew(World *world, Drop fresh)
{
    EACH (Drop, drop, world->drops) {
        if (drop->type == fresh.type && drop->seat == fresh.seat &&
            tile_equal(drop->tile, fresh.tile)) {
            drop->ticks = fresh.ticks;
            return drop;
        }
    }
    ARRAY_PUSH(world->drops, fresh);
    return ARRAY_LAST(world->drops);
}

void drops_add_coins(World *world, const Enemy *dead, int64_t bounty)
{
    Tile tile = dead->leg.tile;
    for (int seat = 0; seat < world_commanders(world); seat++) {
        int share = world_commander(world, seat)->commander->coins;
        int64_t gold = share ? amount_scale(bounty, share) : 0;
        if (gold == 0 || !map_has_tile(world->map, tile) ||
            enemy_side(world, dead) != map_side_of_seat(world->map, seat))
            continue;
        Drop *drop =
            renew(world, (Drop){DROP_COINS, seat, tile, .ticks = COIN_TICKS});
        drop->amount = amount_add(drop->amount, gold);
        world_emit(world, (Event){EVENT_COINS, .seat = seat,
                                  .at = tile_centre(tile), .amount = gold});
    }
}

void drops_add_fire(World *world, const Unit *commander)
{
    renew(world, (Drop){DROP_FIRE, commander->seat, tile_of(commander->at),
                        FIRE_TICKS, commander->commander->trail});
}

int64_t drops_bomb_damage(const World *world, const Tower *tower,
                          int64_t refund)
{
    if (!world_in_wave(world))
        return 0;
    return MIN(amount_scale(tower->spent - refund, tower->def->explodes),
               DAMAGE_MAX);
}

void drops_add_bomb(World *world, const Tower *tower, int64_t refund)
{
    int64_t damage = drops_bomb_damage(world, tower, refund);
    if (damage > 0)
        ARRAY_PUSH(world->drops, (Drop){DROP_BOMB, tower->seat, tower->tile,
                                        BOMB_TICKS, damage});
}

static void collect(World *world, Drop *coins)
{
    Event event =
        unit_event(EVENT_COLLECT, world_commander(world, coins->seat));
    event.at = tile_centre(coins->tile);
    event.amount = coins->amount;
    world_emit(world, event);
    world_pay(world, coins->seat, coins->amount);
    coins->ticks = 0;
}

/* Fire grows with its victim's toughness, so it matters in every wave. */
static ShotDef fire_for(const Drop *fire, const Enemy *enemy)
{
    int64_t exact = amount_scale(enemy->full_health, fire->amount * WHOLE) /
                    enemy->def->health;
    int whole = (int)MIN(exact / WHOLE + 1, DAMAGE_MAX);
    int rest = (int)(exact % WHOLE) - WHOLE;
    return (ShotDef){.damage = whole,
                     .damage_rest = rest,
                     .type = FIRE,
                     .slow = WHOLE,
                     .burn = whole,
                     .burn_rest = rest,
                     .burn_lasts = 2 * TICKS_PER_SECOND};
}

static void burn(World *world, const Drop *fire)
{
    Vec centre = tile_centre(fire->tile);
    enemies_within(world, centre, TILE, &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (enemy->def->flies || !tile_equal(enemy->leg.tile, fire->tile))
            continue;
        ShotDef flame = fire_for(fire, enemy);
        Shot shot = {.kind = BY_COMMANDER, .at = centre, .def = &flame};
        damage_splash(world, enemy, &shot,
                      world_commander(world, fire->seat)->id);
    }
}

static void explode(World *world, const Drop *bomb)
{
    Vec centre = tile_centre(bomb->tile);
    ShotDef blast = damage_only(bomb->amount, BLAST);
    world_emit(world, (Event){EVENT_EXPLODE, .seat = bomb->seat, .at = centre,
                              .amount = blast.damage, .left = BOMB_RADIUS});
    Shot shot = {.kind = BY_POWER, .at = centre, .def = &blast};
    enemies_within(world, centre, BOMB_RADIUS, &world->nearby);
    EACH (const int, index, world->nearby)
        damage_splash(world, &world->enemies.items[*index], &shot, 0);
}

static bool is_within_reach(const World *world, const Drop *coins)
{
    const Unit *unit = world_commander(world, coins->seat);
    return !unit->absent &&
           within(unit->at, tile_centre(coins->tile), COIN_REACH);
}

void drops_run(World *world)
{
    EACH (Drop, drop, world->drops) {
        drop->ticks--;
        if (drop->type == DROP_COINS && is_within_reach(world, drop))
            collect(world, drop);
        else if (drop->type == DROP_FIRE && world->tick % FIRE_EVERY == 0)
            burn(world, drop);
        else if (drop->type == DROP_BOMB && drop->ticks == 0)
            explode(world, drop);
    }
    ARRAY_KEEP(Drop, drop, world->drops, drop->ticks > 0);
}

void drops_clear(World *world)
{
    EACH (Drop, drop, world->drops)
        if (drop->type == DROP_COINS)
            collect(world, drop);
    world->drops.count = 0;
}
