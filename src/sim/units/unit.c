#include "sim/units/unit.h"

#include "sim/enemy.h"
#include "sim/tower.h"
#include "sim/units/way.h"

enum { USUAL_MELEE_MAX = 20 };

const char *const UNIT_STATE_NAMES[] = {"guarding", "marching", "holding",
                                        "fallen", NULL};

UnitState unit_state(const Unit *unit)
{
    if (unit->absent)
        return UNIT_FALLEN;
    if (!unit->is_standing)
        return UNIT_MARCHING;
    return unit->holding ? UNIT_HOLDING : UNIT_GUARDING;
}

const char *unit_name(const Unit *unit)
{
    return unit_is_commander(unit) ? unit->commander->name : "soldier";
}

void unit_refresh(const World *world, Unit *unit)
{
    const Tower *barracks = world_tower(world, unit->barracks);
    unit->commander =
        barracks ? NULL : &world->map->commanders.items[unit->kind];
    unit->body = barracks          ? &barracks->stats->soldiers.body
                 : unit->is_raised ? &unit->commander->raises.body
                                   : &unit->commander->body;
    unit->full_health =
        (int)amount_scale(unit->body->health, WHOLE + unit_bonus(unit));
    unit->wounds = MIN(unit->wounds, unit->full_health - 1);
    unit->at = way_position(unit->tile, unit->next, unit->along);
    unit->is_standing = !unit->absent && unit->along == 0 &&
                        tile_equal(unit->tile, unit->goal);
    unit->holding = 0;
    while (unit->holding < BLOCKS_MAX && unit->held[unit->holding])
        unit->holding++;
}

void unit_place(Unit *unit, Tile tile)
{
    unit->tile = unit->next = tile;
    unit->along = 0;
    unit->at = tile_centre(tile);
    unit->is_standing = !unit->absent && tile_equal(tile, unit->goal);
}

Tile unit_home(const World *world, const Unit *unit)
{
    const Tower *barracks = world_tower(world, unit->barracks);
    return barracks ? way_nearest(world, barracks->tile, 0)
                    : way_post(world, unit->seat);
}

void unit_note_stance(World *world, const Unit *unit)
{
    if (unit_is_commander(unit) && commander_helps(unit->commander))
        towers_refresh(world);
}

void unit_let_go(World *world, Unit *unit, int place)
{
    Enemy *enemy = world_enemy(world, unit->held[place]);
    if (enemy) {
        enemy->is_held = false;
        enemy_update_speed(enemy);
    }
    unit->holding--;
    for (int i = place; i < unit->holding; i++)
        unit->held[i] = unit->held[i + 1];
    unit->held[unit->holding] = 0;
}

void unit_let_all_go(World *world, Unit *unit)
{
    while (unit->holding > 0)
        unit_let_go(world, unit, unit->holding - 1);
}

int enemy_melee(const EnemyDef *def)
{
    return def->melee != UNSET ? def->melee
                               : clamp(def->health / 2, 1, USUAL_MELEE_MAX);
}

static void fall(World *world, Unit *unit)
{
    world_emit(world, unit_event(EVENT_FALL, unit));
    unit_let_all_go(world, unit);
    unit->absent = unit->body->returns;
    unit->wounds = unit->cooldown = 0;
    unit_place(unit, unit->tile);
    unit_note_stance(world, unit);
    world->must_muster |= unit->is_raised;
}

void unit_wound(World *world, Unit *unit, Id enemy, int64_t damage)
{
    if (unit->absent || damage == 0 || !world_in_wave(world))
        return;
    unit->wounds += (int)MIN(damage, unit_health(unit));
    Event event = unit_event(EVENT_WOUND, unit);
    event.enemy = enemy;
    event.amount = damage;
    event.left = unit_health(unit);
    world_emit(world, event);
    if (unit_health(unit) == 0)
        fall(world, unit);
}

Event unit_event(EventType type, const Unit *unit)
{
    return (Event){type, .unit = unit->id, .seat = unit->seat,
                   .at = unit->at};
}
