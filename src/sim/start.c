#include "sim/start.h"

#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/tower.h"
#include "sim/units/roster.h"
#include "sim/wave.h"

void world_start(World *world, const Map *map, Difficulty difficulty,
                 uint64_t seed)
{
    *world =
        (World){.map = map, .difficulty = (int)difficulty, .random = {seed}};
    int64_t gold =
        amount_scale(map->balance.gold, map->balance.scales[difficulty].gold);
    for (int side = 0; side < map_sides(map); side++) {
        world_pay_side(world, side, gold);
        world->lives_of[side] = world_starting_lives(world);
    }
    if (map->balance.mixes)
        world->mix_seed = seed;
    if (world_rules(world)->start)
        world_rules(world)->start(world);
    world_refresh(world);
    units_start(world);
    units_refresh(world);
}

void world_refresh(World *world)
{
    world_refresh_land(world);
    towers_refresh(world);
    EACH (Enemy, enemy, world->enemies) {
        enemy_refresh(enemy, world->map);
        leg_measure(&enemy->leg);
        enemy_note_traits(world, enemy);
    }
    units_refresh(world);
    grid_fill(world);
    world->crowd = 0;
    EACH (const RunningWave, running, world->running_waves)
        world->crowd += wave_crowd_at(world, running->wave);
    EACH (Shot, shot, world->shots)
        shot_refresh(shot, world->map);
}
