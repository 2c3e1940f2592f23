#include "sim/target.h"

#include "sim/grid.h"
#include "sim/units/unit.h"

enum { LEAD_TICKS_MAX = 10 * TICKS_PER_SECOND };

#define OUT_OF_RANGE INT64_MAX

/* Puts enemies in order as targets: the lowest is the best. Those out of
 * range come last, which saves measuring their paths. */
static int64_t rank(const World *world, const Search *search,
                    const Enemy *enemy)
{
    int64_t distance = distance_squared(search->from, enemy_position(enemy));
    if (distance > squared(search->range))
        return OUT_OF_RANGE;
    if (search->targeting == NEAREST)
        return distance;
    switch (search->targeting) {
    case FIRST: return enemy_distance_left(world, enemy);
    case LAST: return -enemy_distance_left(world, enemy);
    case STRONG: return -enemy->health;
    case WEAK: return enemy->health;
    default: return distance;
    }
}

static Enemy *best_in_range(World *world, const Search search)
{
    Enemy *best = NULL;
    int64_t lowest = OUT_OF_RANGE - 1;
    grid_gather(world, search.from, search.from, search.range,
                &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        int64_t its = rank(world, &search, enemy);
        if (its > lowest)
            continue;
        bool better = !best || its < lowest || enemy->id < best->id;
        if (better && search_accepts(world, &search, enemy)) {
            best = enemy;
            lowest = its;
        }
    }
    return best;
}

/* The nearest in a small circle is the nearest of all, so in a crowd most
 * searches end among the first nine tiles. */
Enemy *target_pick(World *world, const Search *search)
{
    Search near = *search;
    for (near.range = TILE * 7 / 5;
         search->targeting == NEAREST && near.range < search->range;
         near.range += near.range * 3 / 4) {
        Enemy *enemy = best_in_range(world, near);
        if (enemy)
            return enemy;
    }
    return best_in_range(world, *search);
}

static const Guard *guard_at(const World *world, const Enemy *enemy, Vec at)
{
    EACH (const Guard, guard, world->guards)
        if (is_within_grasp(guard->at, at, enemy->speed))
            return guard;
    return NULL;
}

/* Whether a guard still has room when an enemy has walked so far to it. Those
 * between the two get there first. */
static bool will_have_room(const World *world, const Guard *guard,
                           const Enemy *enemy, int walked)
{
    int room = guard->room;
    int left = enemy_distance_left(world, enemy);
    EACH (const Enemy, other, world->enemies) {
        if (!within(guard->at, enemy_position(other), walked + TILE) ||
            !enemy_can_be_held(other) || other->def->leaps)
            continue;
        int lead = left - enemy_distance_left(world, other);
        if (lead > 0 && lead < walked && --room == 0)
            return false;
    }
    return true;
}

/* Walks a copy of the enemy along its way, round corners too, until a shot
 * could have flown that far. A shot already flies in the tick that it is
 * fired, and the enemy has by then had its move. The copy stops where a unit
 * will hold it. */
Vec target_lead(const World *world, const Enemy *enemy, Vec from,
                const ShotDef *shot)
{
    Leg leg = enemy->leg;
    int waypoint = enemy->waypoint;
    int flown = shot->speed;
    bool may_stop = world->guards.count > 0 && enemy_can_be_held(enemy) &&
                    !enemy->def->leaps;
    for (int tick = 0; tick < LEAD_TICKS_MAX; tick++, flown += shot->speed) {
        if (flown >= shot->reach || within(from, leg_position(&leg), flown))
            break;
        const Guard *guard =
            may_stop ? guard_at(world, enemy, leg_position(&leg)) : NULL;
        if (guard && will_have_room(world, guard, enemy, tick * enemy->speed))
            break;
        may_stop &= !guard;
        int along = leg.along + enemy->speed;
        while (along >= leg.length) {
            Tile next;
            if (!enemy_next_waypoint(world, enemy, &leg, waypoint++, &next))
                return tile_centre(leg.to);
            along -= leg.length;
            leg = leg_between(leg.to, next);
        }
        leg.along = along;
    }
    return leg_position(&leg);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void enemies_within(World *world, Vec centre, int radius, Indexes *found)
{
    grid_gather(world, centre, centre, radius, found);
    const Enemy *enemies = world->enemies.items;
    ARRAY_KEEP(int, index, *found,
               enemies[*index].health > 0 &&
                   within(centre, enemy_position(&enemies[*index]), radius));
    ARRAY_SORT(*found, ascending);
}
