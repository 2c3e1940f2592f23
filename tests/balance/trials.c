#include "balance/trials.h"

#include "bot/defender.h"
#include "bot/sites.h"
#include "sim/start.h"
#include "sim/tower.h"

const char *const COMMANDERS[] = {"marshal", "ranger", "engineer", "witch"};

static int towers_in(const World *world, Block block)
{
    int count = 0;
    EACH (const Tower, tower, world->towers)
        count += tower_blocks(tower->def) && !tower->def->wall &&
                 block_has(block, tower->tile);
    return count;
}

/* The greatest share of the towers that one block holds, in thousandths.
 * Walls and what lies on the road don't count. */
static int greatest_share(const World *world, int size)
{
    int most = 0;
    EACH_TILE (x, y)
        most = MAX(most, towers_in(world, (Block){{x, y}, size}));
    return most * WHOLE / MAX(towers_in(world, (Block){0}), 1);
}

void measure_pilot(Findings *findings, Map *map, Difficulty difficulty,
                   uint64_t seed, Pilot *pilot)
{
    Session *session = session_new(map, difficulty, seed);
    measure_begin(findings, session);
    while (measure_tick(findings, session, pilot))
        ;
    measure_end(findings, &session->world);
    findings->clumped += greatest_share(&session->world, CLUMP_SIZE);
    pilot_stop(pilot);
    session->map = NULL;
    session_free(session);
}

void measure_bot(Findings *findings, Map *map, Difficulty difficulty,
                 uint64_t seed, BotKind bot)
{
    Pilot pilot = {0};
    bot_attach(&pilot, bot, seed);
    measure_pilot(findings, map, difficulty, seed, &pilot);
}

static Command think(void *defender, const World *world)
{
    return defender_think(defender, world);
}

void measure_tactics(Findings *findings, Map *map, Difficulty difficulty,
                     uint64_t seed, const Tactics *tactics)
{
    Defender *defender = allocate(sizeof *defender);
    defender->shopper.tactics = *tactics;
    measure_pilot(findings, map, difficulty, seed,
                  &(Pilot){.think = think, .bot = defender});
}

void measure_script(Findings *findings, Map *map, Difficulty difficulty,
                    uint64_t seed, const Script *script, bool powers)
{
    Pilot pilot = {0};
    EACH (const Command, command, *script)
        if (powers || command->type != COMMAND_POWER)
            ARRAY_PUSH(pilot.script, *command);
    measure_pilot(findings, map, difficulty, seed, &pilot);
}

static bool wins_alone(Map *map, int kind, uint64_t seed)
{
    World world;
    world_start(&world, map, NORMAL, seed);
    Traffic traffic;
    traffic_trace(&traffic, &world);
    SiteRequest request = {.may_clear = true};
    for (int lane = 0; lane < LANE_MICE; lane++)
        request.lanes[lane] = traffic.lanes[lane].airborne ? 0.25 : 1;
    Tile tiles[3];
    int count =
        sites_find(&world, &traffic, kind, &request, tiles, LENGTH(tiles));
    world_free(&world);

    Tactics tactics = tactics_of_expert(map);
    for (int other = 0; other < TOOLBOX_SIZE; other++)
        tactics.towers[other] = other == kind;
    Findings found = {0};
    for (int i = 0; i < count; i++) {
        tactics.block = (Block){tiles[i], 1};
        measure_tactics(&found, map, NORMAL, seed, &tactics);
    }
    return found.wins > 0;
}

const char *lone_tower_that_wins(Map *map, uint64_t seed)
{
    for (int kind = 0; kind < map->towers.count; kind++)
        if (map->towers.items[kind].stats[0][0].gun.cooldown &&
            wins_alone(map, kind, seed))
            return map->towers.items[kind].name;
    return NULL;
}

int lives_lost_on_hard(Map *map, uint64_t seed)
{
    enum { PLENTY = 10000 };
    Map forgiving = *map; /* shares its arrays, and only reads them */
    forgiving.balance.lives = PLENTY;
    Tactics tactics = tactics_of_expert(map);
    tactics.seed = seed;
    Findings found = {0};
    measure_tactics(&found, &forgiving, HARD, seed, &tactics);
    int lost = 0;
    for (int wave = 0; wave < MEASURED_WAVES; wave++)
        lost += found.leaks[wave];
    return lost;
}

int findings_place(const Findings *findings, int kind)
{
    int place = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        place += findings->dealt[each] > findings->dealt[kind];
    return place;
}

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int measure_median(int *numbers, int count)
{
    qsort(numbers, (size_t)count, sizeof *numbers, by_number);
    return (numbers[count / 2] + numbers[(count - 1) / 2]) / 2;
}
