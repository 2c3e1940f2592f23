#include "bot/ace.h"

#include "sim/defence/change.h"
#include "sim/wave.h"

enum {
    HORIZON = 3,     /* waves in a trial */
    EFFORT = 500000, /* the most work on trials before one wave */
};

/* Copies the game, without the random numbers that no player can know. */
static void copy_for_trial(World *copy, const World *world, Random *random)
{
    world_copy(copy, world);
    copy->random = (Random){random_next(random)};
    copy->auto_start = false;
}

/* Players see an endless wave only when it is the next one, so ace looks no
 * further. */
static int horizon(const World *world)
{
    return clamp(world->map->waves.count - world->wave, 1, HORIZON);
}

static Tactics next_tactics(const Ace *ace, Random *random,
                            const World *world)
{
    Tactics tactics = ace->defender.shopper.tactics;
    if (!tactics.is_alert || ace->tries % 4 == 1) {
        tactics = tactics_of_expert(world->map);
        tactics.seed = random_next(random);
    }
    if (ace->tries > 1)
        tactics_vary(&tactics, world->map, random, 2);
    if (world->endless)
        tactics.lookahead = -1;
    return tactics;
}

/* Of two trials that lose the same lives, the one with more damage wins. */
static double damage_bonus(const World *world)
{
    double dealt = 0;
    for (int kind = 0; kind < world->map->towers.count; kind++)
        dealt += (double)world->dealt[kind];
    return -1 / (2 + dealt);
}

/* A trial's rating is the sum of the lives left after each of its waves. The
 * last figure also counts for the waves after the trial. */
static double best_case(const Trial *trial)
{
    return trial->rating +
           (double)trial->world.lives * (trial->waves_left + HORIZON);
}

static void play_trial_wave(Ace *ace, Random *random, const World *world)
{
    Trial *now = &ace->trial;
    if (now->waves_left == 0) {
        now->tactics = next_tactics(ace, random, world);
        now->waves_left = horizon(world);
        now->rating = 0;
        copy_for_trial(&now->world, world, random);
    }
    ace->effort += defender_play_wave(&now->tactics, &now->world, NULL);
    now->rating += now->world.lives;
    now->waves_left--;
    bool may_be_best = ace->tries == 0 || best_case(now) > ace->rating;
    if (may_be_best && now->waves_left > 0 && now->world.outcome == OPEN)
        return;
    double rating = best_case(now) + damage_bonus(&now->world);
    if (ace->tries++ == 0 || rating > ace->rating) {
        ace->rating = rating;
        ace->defender = (Defender){.shopper.tactics = now->tactics};
    }
    now->waves_left = 0;
    ace->is_ready = now->world.lives >= world->lives || ace->effort >= EFFORT;
}

Command ace_think(Ace *ace, Random *random, const World *world)
{
    if (world_in_wave(world)) {
        if (!ace->defender.shopper.tactics
                 .is_alert) /* it joined during a wave */
            ace->defender.shopper.tactics = next_tactics(ace, random, world);
        ace->planned = 0;
        return defender_think(&ace->defender, world);
    }
    if (ace->planned != world->wave + 1) {
        ace->planned = world->wave + 1;
        ace->effort = ace->tries = ace->trial.waves_left = 0;
        ace->is_ready = false;
    }
    if (ace->is_ready)
        return defender_think(&ace->defender, world);
    play_trial_wave(ace, random, world);
    return (Command){.type = COMMAND_WAIT, .value = 1};
}

void ace_free(Ace *ace)
{
    world_free(&ace->trial.world);
}

Estimate ace_estimate_losses(const World *world, const Tactics *tactics,
                             Random *random)
{
    enum { PLENTY = 1000000 };
    World copy = {0};
    copy_for_trial(&copy, world, random);
    copy.lives = PLENTY;
    while (copy.wave + 1 < copy.map->waves.count) {
        wave_skip(&copy);
        change_after_waves(&copy);
    }
    int64_t effort = defender_play_wave(tactics, &copy, NULL);
    Estimate estimate = {PLENTY - copy.lives, effort};
    world_free(&copy);
    return estimate;
}
