#include "bot/fire_map.h"

#include "bot/traffic.h"
#include "sim/enemy.h"

static void survey_lane(FireMap *fire_map, const Lane *lane,
                        const Cover *cover)
{
    int length = MIN(lane->length, PATH_MAX_TILES);
    double all = 0;
    for (int step = 0; step < length; step++) {
        Tile at = lane_tile(lane, step);
        all += 1 + cover->gold[at.y][at.x];
    }
    double passed = 0;
    for (int step = 0; step < length; step++) {
        Tile at = lane_tile(lane, step);
        float *passed_share =
            &fire_map->passed_share[lane->airborne][at.y][at.x];
        /* Where a way crosses itself, the first pass counts. */
        if (*passed_share == 0)
            *passed_share = (float)(passed / all);
        passed += 1 + cover->gold[at.y][at.x];
    }
}

void fire_map_survey(FireMap *fire_map, const World *world)
{
    Traffic traffic;
    traffic_trace(&traffic, world);
    Cover cover;
    cover_survey(&cover, world);
    memset(fire_map, 0, sizeof *fire_map);
    for (int i = 0; i < FIRST_SECTION; i++)
        if (!traffic.lanes[i].closed)
            survey_lane(fire_map, &traffic.lanes[i], &cover);
    double most = 1;
    EACH_TILE (x, y)
        most = MAX(most, cover.gold[y][x]);
    EACH_TILE (x, y)
        fire_map->fire[y][x] = (float)(cover.gold[y][x] / most);
}

double pressure_of(const FireMap *fire_map, const World *world,
                   const Enemy *enemy)
{
    Tile at = enemy->leg.tile;
    if (!map_has_tile(world->map, at) || enemy->is_carried)
        return 0;
    return 1.5 * fire_map->passed_share[enemy->def->flies != 0][at.y][at.x] -
           1 + (double)enemy->health / (double)enemy->full_health;
}

Tile enemy_tile_after(const World *world, const Enemy *enemy, int ticks)
{
    Leg leg = enemy->leg;
    int waypoint = enemy->waypoint;
    int64_t along = leg.along + (int64_t)enemy->speed * ticks;
    while (along >= leg.length) {
        Tile next;
        if (enemy->def->explores ||
            !enemy_next_waypoint(world, enemy, &leg, waypoint++, &next))
            return leg.to;
        along -= leg.length;
        leg = leg_between(leg.to, next);
    }
    leg.along = (int)along;
    return tile_of(leg_position(&leg));
}
