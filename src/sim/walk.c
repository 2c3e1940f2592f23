/* Phase 2: each enemy moves toward its next waypoint. */
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/mouse.h"
#include "sim/tick.h"
#include "sim/tricks.h"
#include "sim/units/march.h"

static void enter_next_tile(World *world, Enemy *enemy)
{
    leg_enter_next_tile(&enemy->leg);
    enemy->hidden = enemy->def->blinks && !enemy->hidden;
    world_emit(world, (Event){EVENT_STEP, .enemy = enemy->id,
                              .at = tile_centre(enemy->leg.tile)});
    if (enemy->has_tricks)
        tricks_step(world, enemy);
}

/* Distance left over at a waypoint carries on to the next leg. */
static void pass_waypoint(World *world, Enemy *enemy)
{
    Leg *leg = &enemy->leg;
    Tile next;
    if (!enemy_next_waypoint(world, enemy, leg, enemy->waypoint, &next)) {
        leg->along = leg->length;
        enemy->escaped = true;
        world->to_settle++;
        return;
    }
    if (mouse_explores(world, enemy))
        mouse_remember(&world->maze, world_trail(world, enemy->id), leg);
    int left_over = leg->along - leg->length;
    *leg = leg_between(leg->to, next);
    leg->along = left_over;
    enemy->waypoint++;
}

/* It has reached a tile's edge or a waypoint, and perhaps several. */
static void pass_milestones(World *world, Enemy *enemy)
{
    do {
        if (leg_in_last_tile(&enemy->leg))
            pass_waypoint(world, enemy);
        else
            enter_next_tile(world, enemy);
    } while (enemy->leg.along >= enemy->leg.milestone && !enemy->escaped);
    grid_move(world, enemy);
}

static void age_slows(World *world)
{
    world->present.slowed = false;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->slow_count > 0) {
            world->present.slowed = true;
            enemy_age_slows(enemy);
        }
    }
}

/* In most ticks most enemies only move, so that has a short loop of its own.
 * Unrolled, it tests for its end only once in 8 enemies. */
void phase_walk(World *world)
{
    ARRAY_RESERVE(world->arrived, world->enemies.count);
    int *arrived = world->arrived.items;
    size_t count = 0;
#pragma GCC unroll 8
    EACH (Enemy, enemy, world->enemies) {
        enemy->leg.along += enemy->speed;
        if (enemy->leg.along >= enemy->leg.milestone)
            arrived[count++] = enemy->index;
    }
    for (size_t i = 0; i < count; i++)
        pass_milestones(world, &world->enemies.items[arrived[i]]);
    if (world->present.slowed)
        age_slows(world);
    if (world->units.count > 0)
        units_march(world);
}
