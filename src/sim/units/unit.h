/* A unit is a piece of the player's that walks and fights: a commander, or a
 * soldier. This module has what can happen to one unit. The others are:
 *
 *   way.h        where units can walk
 *   march.h      orders, and walking
 *   fight.h      holding walkers, and trading blows with them
 *   commander.h  abilities, levels, and raising the dead
 *   roster.h     which units there are, and their rest between waves */
#pragma once

#include "sim/world.h"

enum {
    /* An enemy that has been held for this long, in all, breaks through. */
    HELD_TICKS_MAX = 20 * TICKS_PER_SECOND,
    /* It gains this much strength for each second until then. */
    HELD_GAIN = WHOLE / 10,
    MARK_BLOWS = 3, /* a mark that lands hurts as much as this many blows */
};

typedef enum {
    UNIT_GUARDING,
    UNIT_MARCHING,
    UNIT_HOLDING,
    UNIT_FALLEN
} UnitState;
extern const char *const UNIT_STATE_NAMES[];

UnitState unit_state(const Unit *unit);

/* "soldier", or a commander's own name. */
const char *unit_name(const Unit *unit);

static inline int unit_health(const Unit *unit)
{
    return unit->absent ? 0 : unit->full_health - unit->wounds;
}

/* Works out the fields that depend on a unit's state. */
void unit_refresh(const World *world, Unit *unit);

/* Puts a unit on the centre of a tile. */
void unit_place(Unit *unit, Tile tile);

/* Where a unit starts and returns: its post, or its barracks. */
Tile unit_home(const World *world, const Unit *unit);

/* Call it when a unit has begun or ceased to stand, for its aura's sake. */
void unit_note_stance(World *world, const Unit *unit);

/* Lets go of the enemy at this place in `held`; or of all. */
void unit_let_go(World *world, Unit *unit, int place);
void unit_let_all_go(World *world, Unit *unit);

/* The damage of one blow from a kind of enemy that has not been held. */
int enemy_melee(const EnemyDef *def);

/* Takes health from a unit, which falls if it has none left. */
void unit_wound(World *world, Unit *unit, Id enemy, int64_t damage);

/* An event that says which unit, whose, and where. */
Event unit_event(EventType type, const Unit *unit);

/* Whether a walker is one that a unit would try to hold. */
static inline bool enemy_can_be_held(const Enemy *enemy)
{
    return !enemy->is_held && !enemy->def->flies && !enemy->def->boss &&
           enemy->held_ticks < HELD_TICKS_MAX;
}

/* What multiplies its blows: 1 for its first, and then more and more. */
static inline int enemy_held_strength(const Enemy *enemy)
{
    return WHOLE +
           MAX(enemy->held_ticks / TICKS_PER_SECOND - 1, 0) * HELD_GAIN;
}

/* Whether a walker has come within a tile of a point. One that passes at
 * exactly a tile is that near only between two ticks, so its step counts. */
static inline bool is_within_grasp(Vec point, Vec walker, int step)
{
    return distance_squared(point, walker) <=
           squared(TILE) + squared(MIN(step, TILE / 2));
}
