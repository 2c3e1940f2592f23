#include "bot/tactics.h"

/* How many kinds of tower get random numbers. A short toolbox uses as many as
 * a full one of format 1, so that those games stay the same. */
static int kinds(const Map *map)
{
    return MAX(map->towers.count, TOOLBOX_KEYS);
}

Tactics tactics_of_beginner(const Map *map, Random *random)
{
    Tactics tactics = {.saving = 10,
                       .maze_weight = 1,
                       .seed = random_next(random),
                       .look_interval = 2 * TICKS_PER_SECOND,
                       .uses_powers = true,
                       .ability_threshold = 0.4,
                       .patience = 2,
                       .calm = 0.4,
                       .whim = 0.3};
    for (int kind = 0; kind < kinds(map); kind++) {
        tactics.towers[kind] = 0.85 + random_below(random, 300) / 1000.0;
        for (int branch = 0; branch < BRANCHES; branch++)
            tactics.branches[kind][branch] =
                0.85 + random_below(random, 300) / 1000.0;
    }
    for (int kind = 0; kind < POWERS_MAX; kind++)
        tactics.power_threshold[kind] = 0.8;
    return tactics;
}

Tactics tactics_of_expert(const Map *map)
{
    Tactics tactics = {.lookahead = 4,
                       .saving = 35,
                       .maze_weight = 2.5,
                       .clustering = 0.3,
                       .spread_weight = 0.2,
                       .shapes_land = true,
                       .look_interval = TICKS_PER_SECOND / 2,
                       .is_alert = true,
                       .hunts_bosses = true,
                       .uses_powers = true,
                       .ability_threshold = 0.1,
                       .patience = 1.2,
                       .calm = 0.6,
                       .foresight = 0.1};
    for (int kind = 0; kind < map->towers.count; kind++) {
        tactics.towers[kind] = 1;
        for (int branch = 0; branch < BRANCHES; branch++)
            tactics.branches[kind][branch] = 1.05;
        tactics.targeting[kind] = FIRST;
    }
    for (int kind = 0; kind < POWERS_MAX; kind++)
        tactics.power_threshold[kind] = 0.35;
    return tactics;
}

static double between(Random *random, double least, double most)
{
    return least + (most - least) * random_below(random, WHOLE) / WHOLE;
}

static void vary_kind(Tactics *tactics, int kind, Random *random, int rarity)
{
    static const Targeting AIMS[] = {NEAREST, FIRST, FIRST, STRONG};
    if (random_below(random, rarity) == 0) {
        double liking = between(random, 0.5, 1.5);
        liking *= liking;
        tactics->towers[kind] = liking;
        for (int branch = 0; branch < BRANCHES; branch++)
            tactics->branches[kind][branch] =
                liking * between(random, 0.7, 1.6);
    }
    if (random_below(random, rarity) == 0)
        tactics->targeting[kind] = AIMS[random_below(random, LENGTH(AIMS))];
}

static void vary_commander(Tactics *tactics, Random *random, int rarity)
{
    if (random_below(random, rarity) == 0)
        tactics->ability_threshold = between(random, -0.3, 0.6);
    if (random_below(random, rarity) == 0)
        tactics->patience = between(random, 1, 2.5);
    if (random_below(random, rarity) == 0)
        tactics->calm = between(random, 0.05, 1.2);
    if (random_below(random, rarity) == 0)
        tactics->foresight = between(random, 0, 0.4);
    if (random_below(random, rarity) == 0)
        tactics->whim = between(random, 0, 1);
}

void tactics_vary(Tactics *tactics, const Map *map, Random *random,
                  int rarity)
{
    for (int kind = 0; kind < map->towers.count; kind++)
        vary_kind(tactics, kind, random, rarity);
    for (int kind = 0; kind < map->powers.count; kind++)
        if (random_below(random, rarity) == 0)
            tactics->power_threshold[kind] = between(random, 0, 0.9);
    if (random_below(random, rarity) == 0)
        tactics->lookahead = random_below(random, 8);
    if (random_below(random, rarity) == 0)
        tactics->saving = random_below(random, 60);
    if (random_below(random, rarity) == 0)
        tactics->maze_weight = between(random, 0.5, 4);
    if (random_below(random, rarity) == 0)
        tactics->clustering = between(random, 0, 1);
    if (random_below(random, rarity) == 0)
        tactics->spread_weight = between(random, 0, 0.6);
    if (random_below(random, rarity) == 0)
        tactics->hunts_bosses = random_below(random, 3) > 0;
    if (map->commanders.count > 0)
        vary_commander(tactics, random, rarity);
    tactics->seed = random_next(random);
}
