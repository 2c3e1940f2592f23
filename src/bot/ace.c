#include "bot/ace.h"

enum { TRIES_MAX = 10 };

static int64_t damage_dealt(const World *world)
{
    int64_t dealt = 0;
    for (int kind = 0; kind < world->map->towers.count; kind++)
        dealt = amount_add(dealt, world->dealt[kind]);
    return dealt;
}

/* The lives that would be left, and a fraction for the harm done. */
static double rehearse(const Taste *taste, const World *world, Random *random)
{
    World trial = {0};
    world_copy(&trial, world);
    trial.random = (Random){random_next(random)};
    trial.auto_start = false;
    defender_play_wave(taste, &trial, NULL);
    double merit = trial.lives + 1 - 1 / (2.0 + (double)damage_dealt(&trial));
    world_free(&trial);
    return merit;
}

static Taste next_taste(const Ace *ace, Random *random, const World *world)
{
    Taste taste = taste_of_expert(world->map);
    taste.whim = random_next(random);
    if (ace->tries > 1) {
        taste = ace->defender.shopper.taste;
        taste_vary(&taste, world->map, random, 2);
    }
    if (ace->tries == 1)
        taste.foresight = taste.patience = 0;
    /* Nobody is shown an endless wave before it is the next. */
    if (world->endless)
        taste.foresight = -1;
    return taste;
}

static void plan(Ace *ace, Random *random, const World *world)
{
    Taste taste = next_taste(ace, random, world);
    double merit = rehearse(&taste, world, random);
    if (ace->tries++ == 0 || merit > ace->merit) {
        ace->merit = merit;
        ace->defender = (Defender){.shopper.taste = taste};
    }
    ace->content = ace->merit >= world->lives || ace->tries == TRIES_MAX;
}

Command ace_think(Ace *ace, Random *random, const World *world)
{
    if (world_in_wave(world)) {
        if (ace->planned == 0) /* it has taken over in mid-wave */
            ace->defender.shopper.taste = next_taste(ace, random, world);
        ace->planned = world->wave;
        return defender_think(&ace->defender, world);
    }
    if (ace->planned != world->wave + 1)
        *ace = (Ace){.planned = world->wave + 1};
    if (!ace->content)
        plan(ace, random, world);
    if (!ace->content)
        return (Command){.type = COMMAND_WAIT, .value = 1};
    return defender_think(&ace->defender, world);
}
