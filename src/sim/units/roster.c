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

/* `squads` counts the soldiers that have stayed so far, by tower. */
static bool stays(World *world, Unit *unit, int squads[])
{
    const Tower *tower = world_tower(world, unit->barracks);
    bool is_kept = tower ? squads[tower - world->towers.items]++ <
                               tower->stats->soldiers.count
                         : unit_is_commander(unit) ||
                               (unit->is_raised && !unit->absent &&
                                world_in_wave(world));
    if (is_kept)
        unit_refresh(world, unit);
    else
        unit_let_all_go(world, unit);
    return is_kept;
}

static void add_soldier(World *world, const Tower *tower)
{
    enlist(world, (Unit){.seat = tower->seat,
                         .barracks = tower->id,
                         .goal = rally_point(world, tower)});
    world_emit(world, unit_event(EVENT_ENLIST, ARRAY_LAST(world->units)));
}

void units_muster(World *world)
{
    int squads[BOARD_WIDTH * BOARD_HEIGHT] = {0};
    ARRAY_KEEP(Unit, unit, world->units, stays(world, unit, squads));
    for (int i = 0; i < world->towers.count; i++) {
        const Tower *tower = &world->towers.items[i];
        while (squads[i]++ < tower->stats->soldiers.count)
            add_soldier(world, tower);
    }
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
