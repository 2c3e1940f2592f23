#include "sim/units/fight.h"

#include "sim/defence/levels.h"
#include "sim/grid.h"
#include "sim/strike.h"
#include "sim/target.h"
#include "sim/tricks.h"
#include "sim/units/unit.h"

/* Ties go to the lower id. */
static Enemy *nearest_to_hold(World *world, const Unit *unit)
{
    Enemy *nearest = NULL;
    int64_t least = INT64_MAX;
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (!enemy_can_be_held(enemy) || enemy->away)
            continue;
        Vec at = enemy_position(enemy);
        int64_t distance = distance_squared(unit->at, at);
        if (!is_within_grasp(unit->at, at, enemy->speed))
            continue;
        if (enemy->def->leaps) {
            tricks_leap(world, enemy);
        } else if (!nearest || distance < least ||
                   (distance == least && enemy->id < nearest->id)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

static void take_hold(World *world, Unit *unit)
{
    grid_gather(world, unit->at, unit->at, TILE + TILE / 8, &world->nearby);
    while (unit->holding < unit->body->blocks) {
        Enemy *enemy = nearest_to_hold(world, unit);
        if (!enemy) {
            ARRAY_PUSH(world->guards,
                       (Guard){unit->at, unit->body->blocks - unit->holding});
            return;
        }
        unit->held[unit->holding++] = enemy->id;
        enemy->is_held = true;
        enemy_update_speed(enemy);
        Event event = unit_event(EVENT_HOLD, unit);
        event.enemy = enemy->id;
        world_emit(world, event);
    }
}

void units_take_hold(World *world)
{
    world->guards.count = 0;
    EACH (Unit, unit, world->units)
        if (unit->holding < unit->body->blocks && unit->is_standing)
            take_hold(world, unit);
}

/* As with a tower's target, the index that it had last time usually saves
 * the search. NULL if the enemy has gone. */
static inline Enemy *held_enemy(const World *world, Unit *unit, int place)
{
    int *index = &unit->held_indexes[place];
    if (*index < world->enemies.count &&
        world->enemies.items[*index].id == unit->held[place])
        return &world->enemies.items[*index];
    Enemy *enemy = world_enemy(world, unit->held[place]);
    *index = enemy ? (int)(enemy - world->enemies.items) : 0;
    return enemy;
}

/* One that it holds comes first, and then the one nearest to the keep. */
static Enemy *pick_target(World *world, Unit *unit, const ShotDef *shot)
{
    for (int place = 0; place < unit->holding; place++)
        if (held_enemy(world, unit, place)->health > 0)
            return held_enemy(world, unit, place);
    Search search = {.from = unit->at,
                     .range = unit->body->range,
                     .targeting = FIRST,
                     .air = shot->air,
                     .sees = unit->commander && unit->commander->sees};
    return target_pick(world, &search);
}

/* A soldier fights with the gun of its barracks, or of the commander who
 * raised it, and the credit goes there too. */
static void strike(World *world, Unit *unit)
{
    const Tower *tower = world_tower(world, unit->barracks);
    const Gun *gun = tower ? &tower->stats->gun : &unit->commander->gun;
    Enemy *target = pick_target(world, unit, &gun->shot);
    if (!target)
        return;
    Shot shot = {.id = ++world->last_shot,
                 .owner = unit->barracks,
                 .kind = tower ? tower->kind : BY_COMMANDER,
                 .bonus = tower ? tower_damage_bonus(world, tower)
                                : unit_bonus(unit),
                 .def = &gun->shot,
                 .from = unit->at};
    int first = world->events.count;
    hit_enemy(world, &shot, target);
    for (int i = first; i < world->events.count; i++)
        world->events.items[i].unit = unit->id;
    unit->cooldown = tower ? tower->reload : gun->cooldown;
}

void units_wound_within(World *world, Vec centre, int radius, Id enemy,
                        int64_t damage)
{
    EACH (Unit, unit, world->units)
        if (map_reaches(world->map, centre, unit->at, radius))
            unit_wound(world, unit, enemy, damage);
}

/* A held enemy strikes once a second, and each time harder. */
static void strike_back(World *world, Unit *unit, const Enemy *enemy)
{
    int64_t damage =
        amount_scale(enemy_melee(enemy->def), enemy_held_strength(enemy));
    if (enemy->def->cleaves)
        units_wound_within(world, enemy_position(enemy), CLEAVE_RADIUS,
                           enemy->id, damage);
    else
        unit_wound(world, unit, enemy->id, damage);
}

/* A blow can make the unit fall, which empties its list. */
static void suffer_the_held(World *world, Unit *unit)
{
    for (int place = 0; place < unit->holding; place++) {
        Enemy *enemy = held_enemy(world, unit, place);
        if (++enemy->held_ticks % TICKS_PER_SECOND == 0 && enemy->health > 0)
            strike_back(world, unit, enemy);
        if (enemy->held_ticks >= HELD_TICKS_MAX && enemy->is_held) {
            Event event = unit_event(EVENT_BREAK, unit);
            event.enemy = enemy->id;
            world_emit(world, event);
            unit_let_go(world, unit, place--);
        }
    }
}

void units_fight(World *world)
{
    EACH (Unit, unit, world->units) {
        if (unit->cooldown > 0)
            unit->cooldown--;
        if (unit->cooldown == 0 && unit->is_standing)
            strike(world, unit);
        suffer_the_held(world, unit);
    }
}

void units_drop_the_gone(World *world)
{
    EACH (Unit, unit, world->units) {
        for (int place = unit->holding - 1; place >= 0; place--) {
            const Enemy *enemy = held_enemy(world, unit, place);
            if (enemy->health == 0 || !enemy_is_on_board(world, enemy))
                unit_let_go(world, unit, place);
        }
    }
}

const Unit *unit_nearest(const World *world, Vec from, int range)
{
    const Unit *nearest = NULL;
    EACH (const Unit, unit, world->units)
        if (map_reaches(world->map, from, unit->at, range) && !unit->absent &&
            (!nearest || distance_squared(from, unit->at) <
                             distance_squared(from, nearest->at)))
            nearest = unit;
    return nearest;
}
