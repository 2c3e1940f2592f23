/* Phase 5: shots move; homing shots turn toward their target first. */
#include "sim/enemy.h"
#include "sim/rules.h"
#include "sim/shot.h"
#include "sim/special/special.h"
#include "sim/target.h"
#include "sim/tick.h"

/* If a shot's target has gone, it picks the nearest enemy that it can
 * reach. */
static bool find_target(World *world, Shot *shot, Vec *target)
{
    if (shot->hostile)
        return world_rules(world)->find_piece(world, shot->target, target);
    const Enemy *enemy = world_enemy(world, shot->target);
    if (!enemy || enemy->escaped || enemy->away) {
        Search search = {.from = shot->at,
                         .range = shot->reach - shot->flown,
                         .air = shot->def->air,
                         .shot = shot->id};
        shot_mark_struck(world, shot);
        enemy = target_pick(world, &search);
        shot->target = enemy ? enemy->id : 0;
    }
    if (enemy)
        *target = enemy_position(enemy);
    return enemy != NULL;
}

static void shot_home(World *world, Shot *shot)
{
    Vec target;
    if (!find_target(world, shot, &target))
        return;
    int goal = angle_of(vec_sub(target, shot->at));
    shot->angle = angle_turn(shot->angle, goal, shot->def->homing);
    shot->heading = angle_direction(shot->angle);
}

/* How far it can fly before it passes 0 or `size` on one axis. */
static int64_t room_on_axis(int at, int heading, int size)
{
    if (heading == 0)
        return INT64_MAX;
    return (int64_t)(heading > 0 ? size - at : at) * UNIT / abs(heading);
}

/* In versus a shot ends just before the edge of its half, so its position
 * always shows whose it is. */
static int64_t room_across(const Map *map, const Shot *shot)
{
    enum { HALF = SIDE_WIDTH * TILE, SHORT = TILE / 256 };
    if (!map_is_versus(map))
        return room_on_axis(shot->at.x, shot->heading.x, map->width * TILE);
    return room_on_axis(shot->at.x % HALF - SHORT, shot->heading.x,
                        HALF - 2 * SHORT);
}

static void shot_move(const Map *map, Shot *shot)
{
    shot->from = shot->at;
    shot->step = MIN(shot->def->speed, shot->reach - shot->flown);
    int64_t room =
        MIN(room_across(map, shot),
            room_on_axis(shot->at.y, shot->heading.y, map->height * TILE));
    if (shot->step > room) {
        shot->step = (int)MAX(room, 0);
        shot->fate = SPENT_EDGE;
    } else if (shot->flown + shot->step == shot->reach) {
        shot->fate = SPENT_REACH;
    }
    shot->at = vec_advance(shot->from, shot->heading, shot->step);
    shot->flown += shot->step;
}

void phase_fly(World *world)
{
    EACH (Shot, shot, world->shots) {
        if (shot->def->homing)
            shot_home(world, shot);
        shot_move(world->map, shot);
    }
    if (world->has_specials)
        special_fly(world);
}
