#include "sim/units/march.h"

#include "sim/defence/build.h"
#include "sim/defence/drops.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

static Refusal check_way(const World *world, Tile from, Tile to)
{
    if (!map_has_tile(world->map, to))
        return REFUSED_BOUNDS;
    return way_exists(world, from, to) ? ACCEPTED : REFUSED_WAY;
}

Refusal march_check(const World *world, Command command)
{
    const Unit *unit = world_commander(world, command.seat);
    if (!unit)
        return REFUSED_NO_UNIT;
    return unit->absent ? REFUSED_FALLEN
                        : check_way(world, unit->tile, command.tile);
}

Refusal rally_check(const World *world, Command command)
{
    Refusal refusal = owner_check(world, command);
    if (refusal != ACCEPTED)
        return refusal;
    const Tower *tower = world_tower_at(world, command.tile);
    if (!tower->stats->soldiers.count)
        return REFUSED_NO_UNIT;
    if (map_has_tile(world->map, command.goal) &&
        !within(tile_centre(tower->tile), tile_centre(command.goal),
                tower->range))
        return REFUSED_RANGE;
    return check_way(world, way_nearest(world, tower->tile, 0), command.goal);
}

/* It is solved only when a unit has to walk it, and then kept. */
static const Maze *way_of(const World *world, Unit *unit)
{
    if (!unit->has_way)
        way_solve(world, unit->goal, &unit->way);
    unit->has_way = true;
    return &unit->way;
}

static void turn_round_if_shorter(const World *world, Unit *unit)
{
    const Maze *way = way_of(world, unit);
    if (maze_steps(way, unit->next) < maze_steps(way, unit->tile))
        return;
    Tile behind = unit->tile;
    unit->tile = unit->next;
    unit->next = behind;
    unit->along = TILE - unit->along;
}

void unit_send(World *world, Unit *unit, Tile goal)
{
    if (tile_equal(goal, unit->goal))
        return;
    unit->goal = goal;
    unit->has_way = unit->is_standing = false;
    unit_let_all_go(world, unit);
    if (!world_in_wave(world))
        unit_place(unit, goal);
    else if (unit->along > 0)
        turn_round_if_shorter(world, unit);
    else
        unit_place(unit, unit->tile);
    unit_note_stance(world, unit);
}

void march_order(World *world, Command command)
{
    Unit *unit = world_commander(world, command.seat);
    world_emit(world, (Event){EVENT_MARCH, .unit = unit->id,
                              .at = tile_centre(command.tile)});
    unit_send(world, unit, command.tile);
}

void rally_order(World *world, Command command)
{
    Id tower = world_tower_at(world, command.tile)->id;
    world_emit(world, (Event){EVENT_RALLY, .tower = tower,
                              .at = tile_centre(command.goal)});
    EACH (Unit, unit, world->units)
        if (unit->barracks == tower)
            unit_send(world, unit, command.goal);
}

/* Of several shortest ways it takes the one that looks straightest, by
 * preferring the direction in which it has farther to go. */
static Tile next_tile(const World *world, Unit *unit)
{
    Tile left = tile_sub(unit->goal, unit->tile);
    Tile facing = abs(left.x) >= abs(left.y) ? (Tile){sign(left.x), 0}
                                             : (Tile){0, sign(left.y)};
    return maze_next(way_of(world, unit), unit->tile, facing);
}

static void walk(World *world, Unit *unit)
{
    if (unit->along == 0)
        unit->next = next_tile(world, unit);
    int along = unit->along + unit->body->speed;
    for (; along >= TILE && !unit->is_standing; along -= TILE) {
        unit_place(unit, unit->next);
        unit->next = next_tile(world, unit);
    }
    if (unit->is_standing) {
        world_emit(world, unit_event(EVENT_ARRIVE, unit));
        unit_note_stance(world, unit);
        return;
    }
    unit->along = along;
    unit->at = way_position(unit->tile, unit->next, along);
    if (unit_is_commander(unit) && unit->commander->trail)
        drops_add_fire(world, unit);
}

void units_march(World *world)
{
    EACH (Unit, unit, world->units)
        if (!unit->is_standing && !unit->absent)
            walk(world, unit);
}

Tile rally_point(const World *world, const Tower *barracks)
{
    EACH (const Unit, unit, world->units)
        if (unit->barracks == barracks->id)
            return unit->goal;
    return way_first_rally(world, barracks,
                           way_nearest(world, barracks->tile, 0));
}
