#include "sim/units/roster.h"

#include "sim/enemy.h"
#include "sim/tower.h"
#include "sim/units/march.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

/* Adds a unit at its home. If no wave runs, it is at its goal already. */
static void enlist(World *world, Unit unit)
{
    unit.id = ++world->last_unit;
    unit_place(&unit,
               world_in_wave(world) ? unit_home(world, &unit) : unit.goal);
    unit_refresh(world, &unit);
    ARRAY_PUSH(world->units, unit);
}

void units_start(World *world)
{
    for (int seat = 0; seat < world_commanders(world); seat++)
        enlist(world, (Unit){.seat = seat,
                             .kind = map_commander_of(world->map, seat),
                             .goal = way_post(world, seat)});
}

void units_refresh(World *world)
{
    EACH (Unit, unit, world->units) {
        unit_refresh(world, unit);
        unit->has_way = false;
        for (int place = 0; place < unit->holding; place++) {
            Enemy *enemy = world_enemy(world, unit->held[place]);
            enemy->is_held = true;
            enemy_update_speed(enemy);
        }
    }
    if (world->units.count > 0)
        towers_refresh(world);
}

/* How many soldiers of a barracks come before `end` in the list. */
static int soldiers_before(const World *world, Id barracks, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++)
        count += world->units.items[i].barracks == barracks;
    return count;
}

static bool is_dismissed(const World *world, int index)
{
    const Unit *unit = &world->units.items[index];
    if (!unit->barracks)
        return unit->is_raised && (unit->absent || !world_in_wave(world));
    const Tower *tower = world_tower(world, unit->barracks);
    return !tower || soldiers_before(world, tower->id, index) >=
                         tower->stats->soldiers.count;
}

static void fill_barracks(World *world, const Tower *tower)
{
    int have = soldiers_before(world, tower->id, world->units.count);
    for (; have < tower->stats->soldiers.count; have++) {
        enlist(world, (Unit){.seat = tower->seat,
                             .barracks = tower->id,
                             .goal = rally_point(world, tower)});
        world_emit(world, unit_event(EVENT_ENLIST, ARRAY_LAST(world->units)));
    }
}

void units_muster(World *world)
{
    for (int i = world->units.count - 1; i >= 0; i--) {
        if (is_dismissed(world, i)) {
            unit_let_all_go(world, &world->units.items[i]);
            ARRAY_REMOVE(world->units, i);
        } else {
            unit_refresh(world, &world->units.items[i]);
        }
    }
    EACH (const Tower, tower, world->towers)
        if (tower->stats->soldiers.count)
            fill_barracks(world, tower);
    world->guards.count = 0;
    world->must_muster = false;
}

/* A commander stays at its post. A soldier walks to its rally point. */
static void rise(World *world, Unit *unit)
{
    Tile home = unit_home(world, unit);
    unit->absent = 0;
    if (unit_is_commander(unit)) {
        unit->goal = home;
        unit->has_way = false;
    }
    unit_place(unit, home);
    unit_note_stance(world, unit);
    world_emit(world, unit_event(EVENT_RISE, unit));
}

void units_return(World *world)
{
    EACH (Unit, unit, world->units)
        if (unit->absent && --unit->absent == 0)
            rise(world, unit);
}

/* The board may have changed under its goal, or cut that off. */
static void rest(World *world, Unit *unit)
{
    if (unit->absent)
        rise(world, unit);
    Tile home = unit_home(world, unit);
    if (!way_is_walkable(world, unit->goal) ||
        (unit->barracks && !way_exists(world, home, unit->goal)))
        unit->goal = home;
    unit->has_way = false;
    unit->wounds = unit->cooldown = 0;
    unit_place(unit, unit->goal);
    unit_note_stance(world, unit);
}

void units_rest(World *world)
{
    units_muster(world);
    EACH (Unit, unit, world->units)
        rest(world, unit);
}
