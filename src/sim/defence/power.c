#include "sim/defence/power.h"

#include "sim/damage.h"
#include "sim/enemy.h"
#include "sim/tower.h"
#include "sim/units/unit.h"

int power_price(const Map *map, int kind)
{
    int rate = map->balance.power_price;
    int64_t price = amount_scale(map->powers.items[kind].cooldown, rate) /
                    TICKS_PER_SECOND;
    return rate ? (int)MAX(price, 1) : 0;
}

Refusal power_check(const World *world, Command command)
{
    int kind = command.value;
    if (kind < 0)
        return REFUSED_NOT_OWNED;
    if (!map_has_tile(world->map, command.tile))
        return REFUSED_BOUNDS;
    if (!world_in_wave(world))
        return REFUSED_NO_WAVE;
    if (world->powers[command.seat].cooldowns[kind])
        return REFUSED_COOLDOWN;
    return check_price(world, command.seat, power_price(world->map, kind));
}

static Event cast_event(EventType type, const PowerCast *cast)
{
    return (Event){type, .kind = cast->kind, .at = tile_centre(cast->tile)};
}

static void cast_at(World *world, int kind, Tile tile)
{
    int delay = world->map->powers.items[kind].delay;
    ARRAY_PUSH(world->casts,
               (PowerCast){.kind = kind, .tile = tile, .due = delay});
    world_emit(world, cast_event(EVENT_POWER, ARRAY_LAST(world->casts)));
}

void power_use(World *world, Command command)
{
    int kind = command.value;
    int price = power_price(world->map, kind);
    world->purses[command.seat] -= price;
    if (price == 0)
        world->powers[command.seat].cooldowns[kind] =
            world->map->powers.items[kind].cooldown;
    cast_at(world, kind, command.tile);
    const Unit *unit = world_commander(world, command.seat);
    if (unit && unit->commander->echoes && !unit->absent)
        cast_at(world, kind, tile_of(unit->at));
}

int power_damage(const World *world, const PowerDef *def)
{
    if (def->shot.damage == UNSET)
        return 0;
    int64_t more = (int64_t)def->raise * MAX(world->wave - 1, 0);
    return (int)MIN(def->shot.damage + more, INT_MAX / 2);
}

/* It looks at every enemy, since the grid lacks those just off the board,
 * under it or above it. */
static bool reaches(const World *world, const PowerCast *cast,
                    const Enemy *enemy)
{
    return enemy->health > 0 && !enemy->escaped &&
           cast_covers(world, cast, enemy_position(enemy));
}

int power_count_reached(const World *world, int kind, Tile tile)
{
    const PowerCast cast = {.kind = kind, .tile = tile};
    const PowerDef *def = cast_def(world, &cast);
    int count = 0;
    if (power_is_for_towers(def)) {
        EACH (const Tower, tower, world->towers)
            count += tower_is_armed(tower) &&
                     cast_covers(world, &cast, tile_centre(tower->tile));
        return count;
    }
    bool air = def->shot.damage == UNSET ? def->reveals : def->shot.air;
    EACH (const Enemy, enemy, world->enemies)
        count += reaches(world, &cast, enemy) && (air || !enemy->def->flies);
    return count;
}

/* The commander whose ability a cast is, or 0 for a power. */
static Id caster_of(const World *world, const PowerCast *cast)
{
    for (int seat = 0; seat < world_commanders(world); seat++) {
        const Unit *unit = world_commander(world, seat);
        if (cast->kind == POWERS_MAX + unit->kind &&
            map_side_of_seat(world->map, seat) ==
                map_side_of(world->map, cast->tile))
            return unit->id;
    }
    return 0;
}

static void strike_all(World *world, const PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    ShotDef strike = def->shot;
    strike.damage = power_damage(world, def);
    strike.damage_rest += def->raise_rest * MAX(world->wave - 1, 0);
    Shot shot = {.id = ++world->last_shot,
                 .kind = cast->kind < POWERS_MAX ? BY_POWER : BY_ABILITY,
                 .at = tile_centre(cast->tile),
                 .def = &strike};
    Id caster = caster_of(world, cast);
    EACH (Enemy, enemy, world->enemies) {
        if (reaches(world, cast, enemy) && (strike.air || !enemy->def->flies))
            damage_splash(world, enemy, &shot, caster);
    }
}

static bool has_broken_through(const World *world, const Enemy *enemy)
{
    return world->map->balance.holds_end &&
           enemy->held_ticks >= HELD_TICKS_MAX;
}

/* Stops each walker for the next tick. It pushes as hard as its leak would
 * hurt, so a boss is soon through. */
static void hold(World *world, PowerCast *cast)
{
    int strength = cast_def(world, cast)->holds;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->def->flies || enemy->away ||
            !reaches(world, cast, enemy) || has_broken_through(world, enemy))
            continue;
        int64_t push = MAX(enemy->def->lives, 1);
        if (world->map->balance.holds_end) {
            push = amount_scale(push, enemy_held_strength(enemy));
            enemy_count_hold(world, enemy);
        }
        enemy_stop(world, enemy, 1);
        cast->pushed = (int)MIN(cast->pushed + push, strength);
    }
}

/* The towers that it helps feel it at once, not after their next volley. */
static void help_towers_at_once(World *world, const PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    towers_refresh(world);
    EACH (Tower, tower, world->towers) {
        if (!cast_covers(world, cast, tile_centre(tower->tile)))
            continue;
        if (def->boost > WHOLE)
            tower->cooldown =
                (int)((int64_t)tower->cooldown * WHOLE / def->boost);
        if (def->shields)
            tower->stunned = 0;
    }
}

static void run_cast(World *world, PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    if (cast->due == 0) {
        cast->age++;
    } else if (--cast->due == 0) {
        world_emit(world, cast_event(EVENT_LAND, cast));
        help_towers_at_once(world, cast);
    } else {
        return;
    }
    bool strikes = def->every ? cast->age % def->every == 0 : cast->age == 0;
    if (strikes && def->shot.damage != UNSET)
        strike_all(world, cast);
    if (def->holds)
        hold(world, cast);
}

static bool is_broken(const PowerDef *def, const PowerCast *cast)
{
    return def->holds && cast->pushed >= def->holds;
}

static bool is_over(const World *world, const PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    if (cast->due > 0)
        return false;
    return !power_lingers(def) || is_broken(def, cast) ||
           !world_in_wave(world) || (def->lasts && cast->age >= def->lasts);
}

static void end_casts(World *world)
{
    int kept = 0;
    EACH (const PowerCast, cast, world->casts) {
        const PowerDef *def = cast_def(world, cast);
        if (!is_over(world, cast)) {
            world->casts.items[kept++] = *cast;
        } else if (power_lingers(def)) {
            Event event = cast_event(EVENT_FADE, cast);
            event.detail = is_broken(def, cast);
            world_emit(world, event);
        }
    }
    if (kept < world->casts.count) {
        world->casts.count = kept;
        towers_refresh(world);
    }
}

static void recharge(Powers *powers)
{
    for (int kind = 0; kind < POWERS_MAX; kind++)
        if (powers->cooldowns[kind] > 0)
            powers->cooldowns[kind]--;
}

void powers_run(World *world)
{
    if (world_in_wave(world))
        for (int seat = 0; seat < map_seats(world->map); seat++)
            recharge(&world->powers[seat]);
    EACH (PowerCast, cast, world->casts)
        run_cast(world, cast);
    end_casts(world);
}
