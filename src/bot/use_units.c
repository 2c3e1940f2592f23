#include "bot/use_units.h"

#include "bot/outlook.h"
#include "sim/damage.h"
#include "sim/enemy.h"
#include "sim/units/march.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"
#include "sim/wave.h"

enum {
    MOMENTS = 8, /* that it looks ahead to, in a wave */
    MOMENT_TICKS = TICKS_PER_SECOND,
    SCALE = 100000, /* Sums holds whole numbers */
};

/* What a commander can do, and from how far. */
typedef struct {
    const World *world;
    const FireMap *fire_map;
    const CommanderDef *def;
    Disc range, grasp, aura;
    double strikes, holds, raises, helps; /* how much each job is worth */
} Skills;

static Skills skills_of(const World *world, const FireMap *fire_map)
{
    const CommanderDef *def = world_commander(world, 0)->commander;
    double gold = 1;
    EACH (const Tower, tower, world->towers)
        gold += (double)tower->spent;
    double help =
        (double)(def->boost - WHOLE) / WHOLE + (double)def->extend / TILE / 8;
    return (Skills){.world = world,
                    .fire_map = fire_map,
                    .def = def,
                    .range = disc_of(def->body.range),
                    .grasp = disc_of(TILE),
                    .aura = disc_of(def->aura),
                    .strikes =
                        2.0 * def->gun.shot.damage / def->gun.cooldown +
                        5.0 * def->relays / WHOLE,
                    .holds = MIN(def->body.blocks, 3),
                    .raises = MIN(def->raises.count, 1),
                    .helps = 10 * help / gold};
}

static void add_disc(Sums *sums, Tile centre, const Disc *disc, double worth)
{
    if (worth > 0)
        sums_add(sums, centre, disc, (int64_t)(worth * SCALE));
}

/* Adds what the commander would be worth on each tile against an enemy that
 * is at `at`. */
static void add_enemy(Sums *sums, const Skills *skills, const Enemy *enemy,
                      Tile at, double weight)
{
    const EnemyDef *def = enemy->def;
    const ShotDef *shot = &skills->def->gun.shot;
    double fire = skills->fire_map->fire[at.y][at.x];
    if (shot->air || !def->flies)
        add_disc(sums, at, &skills->range,
                 weight * skills->strikes *
                     (double)damage_expected(enemy, shot->damage,
                                             (DamageType)shot->type) /
                     WHOLE / MAX(shot->damage, 1));
    if (!def->flies && !def->boss && !def->leaps) {
        add_disc(sums, at, &skills->grasp,
                 weight * skills->holds * (0.1 + fire));
        add_disc(sums, at, &skills->aura, weight * skills->raises * fire);
    }
    if (skills->helps <= 0)
        return;
    EACH (const Tower, tower, skills->world->towers)
        if (tower->reload && (tower->stats->gun.shot.air || !def->flies) &&
            within(tile_centre(tower->tile), tile_centre(at), tower->range))
            add_disc(sums, tower->tile, &skills->aura,
                     weight * skills->helps * (double)tower->spent);
}

/* Adds the enemies on the board, as they will be in some ticks. */
static void add_present(Sums *sums, const Skills *skills, double calm,
                        int ticks)
{
    const World *world = skills->world;
    EACH (const Enemy, enemy, world->enemies) {
        Tile at = enemy_tile_after(world, enemy, ticks);
        if ((enemy->away && !enemy->is_carried) ||
            !map_has_tile(world->map, at) ||
            (int64_t)enemy->speed * ticks > enemy_distance_left(world, enemy))
            continue;
        double urgency =
            calm + MAX(pressure_of(skills->fire_map, world, enemy), 0);
        add_enemy(sums, skills, enemy, at,
                  urgency * urgency * clamp(enemy->def->lives, 1, 4));
    }
}

/* The same for the next enemy of each group, if its route is no secret. */
static void add_coming(Sums *sums, const Skills *skills,
                       const Traffic *traffic, double weight, int ticks)
{
    const World *world = skills->world;
    const Map *map = world->map;
    EACH (const ComingGroup, coming, world->coming_groups) {
        Mix room;
        const Group *group =
            &wave_at(world, coming->wave, &room)->groups.items[coming->group];
        const EnemyDef *def = &map->enemies.items[group->enemy];
        int64_t walked = def->speed * (world->tick + ticks - coming->due);
        if (walked < 0 || (!group->route && map_ways(map) > 1))
            continue;
        const Lane *lane =
            &traffic->lanes[traffic_lane(map, def, MAX(group->route - 1, 0))];
        if (!lane->closed &&
            walked / TILE < MIN(lane->length, PATH_MAX_TILES))
            add_enemy(sums, skills,
                      &(Enemy){.def = def, .armour = def->armour},
                      lane_tile(lane, (int)(walked / TILE)),
                      weight * clamp(def->lives, 1, 4));
    }
}

/* Orders a march to the best tile, if that is `patience` times as good as the
 * commander's present goal. */
static bool march_to_best(const World *world, TileValues worths,
                          double patience, Command *command)
{
    Tile goal = world_commander(world, 0)->goal;
    double most = patience * worths[goal.y][goal.x];
    *command = (Command){COMMAND_MARCH, .tile = goal};
    EACH_TILE (x, y) {
        if (worths[y][x] > most) {
            most = worths[y][x];
            command->tile = (Tile){x, y};
        }
    }
    return !tile_equal(command->tile, goal);
}

bool march_choose(const Tactics *tactics, const FireMap *fire_map,
                  const World *world, Command *command)
{
    const Unit *unit = world_commander(world, 0);
    if (unit->absent || !way_is_walkable(world, unit->tile))
        return false;
    Skills skills = skills_of(world, fire_map);
    Maze way;
    way_solve(world, unit->tile, &way);
    Traffic traffic;
    if (world->coming_groups.count > 0)
        traffic_trace(&traffic, world);
    TileValues worths = {0};
    double nearness = 1;
    for (int moment = 0; moment < MOMENTS; moment++) {
        int ticks = moment * MOMENT_TICKS + MOMENT_TICKS / 3;
        Sums sums = {0};
        add_present(&sums, &skills, tactics->calm, ticks);
        add_coming(&sums, &skills, &traffic, tactics->foresight, ticks);
        EACH (const Drop, drop, world->drops)
            if (drop->type == DROP_COINS && drop->ticks > ticks)
                add_disc(&sums, drop->tile, &skills.grasp,
                         (double)drop->amount / 10);
        sums_finish(&sums);
        int reached = (int)((int64_t)unit->body->speed * ticks / TILE);
        EACH_TILE (x, y) {
            if (sums.at[y][x] <= 0 || way.steps[y][x] < 0 ||
                way.steps[y][x] > reached)
                continue;
            /* One commander can deal with only so many at once, and a hold is
             * worth most under the towers' fire. */
            double sum = (double)sums.at[y][x] / SCALE;
            worths[y][x] += nearness * sum / (20 + sum) *
                            (1 + skills.holds * fire_map->fire[y][x]);
        }
        nearness *= 0.9;
    }
    return march_to_best(world, worths, tactics->patience, command);
}

static void survey_next_wave(Outlook *outlook, FireMap *fire_map,
                             const World *world)
{
    int next = world->wave + 1;
    outlook_survey(outlook, world, next, next, next);
    fire_map_survey(fire_map, world);
}

bool post_choose(const Tactics *tactics, const World *world, Command *command)
{
    const Unit *unit = world_commander(world, 0);
    if (!unit || !way_is_walkable(world, unit->tile))
        return false;
    Outlook outlook;
    FireMap fire_map;
    survey_next_wave(&outlook, &fire_map, world);
    Skills skills = skills_of(world, &fire_map);
    Sums sums = {0};
    for (int i = 0; i < outlook.count; i++) {
        const Threat *threat = &outlook.threats[i];
        const Lane *lane = &outlook.traffic.lanes[threat->lane];
        Enemy enemy = {.def = threat->enemy, .armour = threat->enemy->armour};
        double danger = threat_danger(threat, (Strength){0});
        for (int step = 0; step < MIN(lane->length, PATH_MAX_TILES); step++)
            add_enemy(&sums, &skills, &enemy, lane_tile(lane, step), danger);
    }
    sums_finish(&sums);
    Maze way;
    way_solve(world, unit->tile, &way);
    Random chance = {tactics->seed};
    TileValues worths = {0};
    EACH_TILE (x, y)
        if (way.steps[y][x] >= 0)
            worths[y][x] =
                (double)sums.at[y][x] *
                (1 + tactics->whim * random_below(&chance, WHOLE) / WHOLE);
    return march_to_best(world, worths, 1, command);
}

/* How much of the next wave passes a tile on foot, under how much fire. */
static double worth_of_rally(const Outlook *outlook, const FireMap *fire_map,
                             Tile tile)
{
    double walkers = 0;
    for (int i = 0; i < outlook->count; i++) {
        const Threat *threat = &outlook->threats[i];
        const Lane *lane = &outlook->traffic.lanes[threat->lane];
        if (!lane->airborne)
            walkers += threat->weight * lane_passes(lane, tile);
    }
    return walkers * (0.25 + fire_map->fire[tile.y][tile.x]);
}

bool rally_choose(const World *world, Command *command)
{
    if (world->units.count == world_commanders(world))
        return false;
    Outlook outlook;
    FireMap fire_map;
    survey_next_wave(&outlook, &fire_map, world);
    EACH (const Tower, tower, world->towers) {
        if (tower->seat || !tower->stats->soldiers.count)
            continue;
        Tile now = rally_point(world, tower);
        double most = worth_of_rally(&outlook, &fire_map, now);
        *command = (Command){COMMAND_RALLY, tower->tile, .goal = now};
        EACH_TILE (x, y) {
            Command rally = {COMMAND_RALLY, tower->tile, .goal = {x, y}};
            double worth = worth_of_rally(&outlook, &fire_map, rally.goal);
            if (worth > most && command_check(world, rally) == ACCEPTED) {
                most = worth;
                *command = rally;
            }
        }
        if (!tile_equal(command->goal, now))
            return true;
    }
    return false;
}
