#include "bot/ace.h"

#include "sim/defence/change.h"
#include "sim/wave.h"

enum {
    HORIZON = 3,     /* waves in a rehearsal */
    EFFORT = 500000, /* after which it begins no more for the same wave */
};

/* The same game, but for what no player can know. */
static void imagine(World *trial, const World *world, Random *random)
{
    world_copy(trial, world);
    trial->random = (Random){random_next(random)};
    trial->auto_start = false;
}

/* Nobody is shown an endless wave before it is the next. */
static int horizon(const World *world)
{
    return clamp(world->map->waves.count - world->wave, 1, HORIZON);
}

static Taste next_taste(const Ace *ace, Random *random, const World *world)
{
    Taste taste = ace->defender.shopper.taste;
    if (!taste.alert || ace->tries % 4 == 1) {
        taste = taste_of_expert(world->map);
        taste.whim = random_next(random);
    }
    if (ace->tries > 1)
        taste_vary(&taste, world->map, random, 2);
    if (world->endless)
        taste.foresight = -1;
    return taste;
}

/* Between rehearsals that lose as many lives, more harm done is better. */
static double harm_done(const World *world)
{
    double dealt = 0;
    for (int kind = 0; kind < world->map->towers.count; kind++)
        dealt += (double)world->dealt[kind];
    return -1 / (2 + dealt);
}

/* A rehearsal's merit is the sum of the lives after each of its waves, with
 * the last counted again for all the waves beyond. */
static double best_case(const Rehearsal *rehearsal)
{
    return rehearsal->merit +
           (double)rehearsal->world.lives * (rehearsal->waves_left + HORIZON);
}

static void rehearse(Ace *ace, Random *random, const World *world)
{
    Rehearsal *now = &ace->rehearsal;
    if (now->waves_left == 0) {
        now->taste = next_taste(ace, random, world);
        now->waves_left = horizon(world);
        now->merit = 0;
        imagine(&now->world, world, random);
    }
    ace->effort += defender_play_wave(&now->taste, &now->world, NULL);
    now->merit += now->world.lives;
    now->waves_left--;
    bool may_be_best = ace->tries == 0 || best_case(now) > ace->merit;
    if (may_be_best && now->waves_left > 0 && now->world.outcome == OPEN)
        return;
    double merit = best_case(now) + harm_done(&now->world);
    if (ace->tries++ == 0 || merit > ace->merit) {
        ace->merit = merit;
        ace->defender = (Defender){.shopper.taste = now->taste};
    }
    now->waves_left = 0;
    ace->content = now->world.lives >= world->lives || ace->effort >= EFFORT;
}

Command ace_think(Ace *ace, Random *random, const World *world)
{
    if (world_in_wave(world)) {
        if (!ace->defender.shopper.taste.alert) /* it has had no calm yet */
            ace->defender.shopper.taste = next_taste(ace, random, world);
        ace->planned = 0;
        return defender_think(&ace->defender, world);
    }
    if (ace->planned != world->wave + 1) {
        ace->planned = world->wave + 1;
        ace->effort = ace->tries = ace->rehearsal.waves_left = 0;
        ace->content = false;
    }
    if (ace->content)
        return defender_think(&ace->defender, world);
    rehearse(ace, random, world);
    return (Command){.type = COMMAND_WAIT, .value = 1};
}

void ace_free(Ace *ace)
{
    world_free(&ace->rehearsal.world);
}

int ace_appraise(const World *world, Random *random)
{
    enum { PLENTY = 1000000 };
    Taste taste = taste_of_expert(world->map);
    World trial = {0};
    imagine(&trial, world, random);
    trial.lives = PLENTY;
    while (trial.wave + 1 < trial.map->waves.count) {
        wave_skip(&trial);
        change_after_waves(&trial);
    }
    defender_play_wave(&taste, &trial, NULL);
    int lost = PLENTY - trial.lives;
    world_free(&trial);
    return lost;
}
