#include "sim/units/commander.h"

#include "sim/enemy.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

Refusal ability_check(const World *world, Command command)
{
    const Unit *unit = world_commander(world, command.seat);
    if (!unit || !commander_has_ability(unit->commander))
        return REFUSED_NO_UNIT;
    if (!world_in_wave(world))
        return REFUSED_NO_WAVE;
    if (unit->absent)
        return REFUSED_FALLEN;
    return unit->ability_wait ? REFUSED_COOLDOWN : ACCEPTED;
}

void ability_use(World *world, Command command)
{
    Unit *unit = world_commander(world, command.seat);
    const PowerDef *def = &unit->commander->ability;
    Event event = unit_event(EVENT_ABILITY, unit);
    event.kind = POWERS_MAX + unit->kind;
    world_emit(world, event);
    unit->ability_wait = def->cooldown;
    ARRAY_PUSH(world->casts, (PowerCast){.kind = event.kind,
                                         .tile = tile_of(unit->at),
                                         .due = def->delay});
}

static bool aura_covers(const World *world, const Unit *unit, Vec at)
{
    return unit->is_standing &&
           map_reaches(world->map, unit->at, at, unit->commander->aura);
}

static void end_stuns(World *world, const Unit *unit)
{
    EACH (Tower, tower, world->towers)
        if (tower->stunned &&
            aura_covers(world, unit, tile_centre(tower->tile)))
            tower->stunned = 0;
}

void commanders_run(World *world)
{
    for (int seat = 0; seat < world_commanders(world); seat++) {
        Unit *unit = world_commander(world, seat);
        if (unit->ability_wait > 0)
            unit->ability_wait--;
        if (unit->commander->shields)
            end_stuns(world, unit);
    }
}

/* Each level costs `level_cost` more than the one before. */
int commander_next_level(const Unit *unit)
{
    int next = unit->level + 1;
    return next > COMMANDER_LEVEL_MAX
               ? 0
               : unit->commander->level_cost * next * (next + 1) / 2;
}

static void learn(World *world, Unit *unit, const Enemy *dead)
{
    int radius = MAX(LEARNING_RADIUS, unit->body->range);
    if (!commander_next_level(unit) ||
        !map_reaches(world->map, unit->at, enemy_position(dead), radius))
        return;
    unit->experience += MAX(dead->def->bounty, 1);
    while (commander_next_level(unit) &&
           unit->experience >= commander_next_level(unit)) {
        Event event = unit_event(EVENT_UNIT_LEVEL, unit);
        event.amount = ++unit->level;
        world_emit(world, event);
        unit_refresh(world, unit);
    }
}

/* The ground in a raiser's aura is cursed, and so is that under its
 * ability. */
static bool is_cursed(const World *world, const Unit *unit, Vec at)
{
    EACH (const PowerCast, cast, world->casts)
        if (cast->kind == POWERS_MAX + unit->kind &&
            cast_covers(world, cast, at))
            return true;
    return aura_covers(world, unit, at);
}

static bool can_raise(const World *world, const Unit *unit, const Enemy *dead)
{
    int room = unit->commander->raises.count;
    if (room == 0 || dead->def->flies || dead->def->boss ||
        enemy_side(world, dead) != map_side_of_seat(world->map, unit->seat) ||
        !way_is_walkable(world, dead->leg.tile) ||
        !is_cursed(world, unit, enemy_position(dead)))
        return false;
    EACH (const Unit, other, world->units)
        room -= other->is_raised && other->seat == unit->seat;
    return room > 0;
}

static void raise_soldier(World *world, const Unit *raiser, Tile tile)
{
    Unit soldier = {.id = ++world->last_unit,
                    .seat = raiser->seat,
                    .kind = raiser->kind,
                    .is_raised = true,
                    .level = raiser->level,
                    .goal = tile};
    unit_place(&soldier, tile);
    unit_refresh(world, &soldier);
    world_emit(world, unit_event(EVENT_ENLIST, &soldier));
    ARRAY_PUSH(world->units, soldier);
}

void commanders_see_death(World *world, const Enemy *dead)
{
    for (int seat = 0; seat < world_commanders(world); seat++) {
        Unit *unit = world_commander(world, seat);
        if (unit->absent)
            continue;
        learn(world, unit, dead);
        if (can_raise(world, unit, dead))
            raise_soldier(world, unit, dead->leg.tile);
    }
}
