#include "bot/taste.h"

/* How many kinds a taste draws lots for. A short toolbox draws as many as a
 * full one of format 1, whose games must not change. */
static int kinds(const Map *map)
{
    return MAX(map->towers.count, TOOLBOX_KEYS);
}

Taste taste_of_beginner(const Map *map, Random *random)
{
    Taste taste = {.patience = 10,
                   .mazing = 1,
                   .whim = random_next(random),
                   .reflex = 2 * TICKS_PER_SECOND,
                   .casts = true};
    for (int kind = 0; kind < kinds(map); kind++) {
        taste.towers[kind] = 0.85 + random_below(random, 300) / 1000.0;
        for (int branch = 0; branch < BRANCHES; branch++)
            taste.branches[kind][branch] =
                0.85 + random_below(random, 300) / 1000.0;
    }
    for (int kind = 0; kind < POWERS_MAX; kind++)
        taste.nerve[kind] = 0.8;
    return taste;
}

Taste taste_of_expert(const Map *map)
{
    Taste taste = {.foresight = 4,
                   .patience = 35,
                   .mazing = 2.5,
                   .company = 0.3,
                   .wariness = 0.2,
                   .landscapes = true,
                   .reflex = TICKS_PER_SECOND / 2,
                   .alert = true,
                   .hunts = true,
                   .casts = true};
    for (int kind = 0; kind < map->towers.count; kind++) {
        taste.towers[kind] = 1;
        for (int branch = 0; branch < BRANCHES; branch++)
            taste.branches[kind][branch] = 1.05;
        taste.targeting[kind] = FIRST;
    }
    for (int kind = 0; kind < POWERS_MAX; kind++)
        taste.nerve[kind] = 0.35;
    return taste;
}

static double between(Random *random, double least, double most)
{
    return least + (most - least) * random_below(random, WHOLE) / WHOLE;
}

static void vary_kind(Taste *taste, int kind, Random *random, int rarity)
{
    static const Targeting AIMS[] = {NEAREST, FIRST, FIRST, STRONG};
    if (random_below(random, rarity) == 0) {
        double liking = between(random, 0.5, 1.5);
        liking *= liking;
        taste->towers[kind] = liking;
        for (int branch = 0; branch < BRANCHES; branch++)
            taste->branches[kind][branch] =
                liking * between(random, 0.7, 1.6);
    }
    if (random_below(random, rarity) == 0)
        taste->targeting[kind] = AIMS[random_below(random, LENGTH(AIMS))];
}

void taste_vary(Taste *taste, const Map *map, Random *random, int rarity)
{
    for (int kind = 0; kind < map->towers.count; kind++)
        vary_kind(taste, kind, random, rarity);
    for (int kind = 0; kind < map->powers.count; kind++)
        if (random_below(random, rarity) == 0)
            taste->nerve[kind] = between(random, 0, 0.9);
    if (random_below(random, rarity) == 0)
        taste->foresight = random_below(random, 8);
    if (random_below(random, rarity) == 0)
        taste->patience = random_below(random, 60);
    if (random_below(random, rarity) == 0)
        taste->mazing = between(random, 0.5, 4);
    if (random_below(random, rarity) == 0)
        taste->company = between(random, 0, 1);
    if (random_below(random, rarity) == 0)
        taste->wariness = between(random, 0, 0.6);
    if (random_below(random, rarity) == 0)
        taste->hunts = random_below(random, 3) > 0;
    taste->whim = random_next(random);
}
