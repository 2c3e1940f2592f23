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
    /* This is the commonest event, so it is made in place and not copied. */
    ARRAY_PUSH(world->events, (Event){EVENT_STEP, .enemy = enemy->id,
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
    int index = (int)(enemy - world->enemies.items);
    grid_remove(world, index);
    while (enemy->leg.along >= enemy->leg.milestone && !enemy->escaped) {
        if (leg_in_last_tile(&enemy->leg))
            pass_waypoint(world, enemy);
        else
            enter_next_tile(world, enemy);
    }
    grid_add(world, index);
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

void phase_walk(World *world)
{
    EACH (Enemy, enemy, world->enemies) {
        enemy->leg.along += enemy->speed;
        if (enemy->leg.along >= enemy->leg.milestone)
            pass_milestones(world, enemy);
    }
    if (world->present.slowed)
        age_slows(world);
    if (world->units.count > 0)
        units_march(world);
}
