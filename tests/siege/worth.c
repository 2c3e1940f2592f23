#include "siege/worth.h"

#include "base/names.h"
#include "bot/ace.h"
#include "content/siege/battle.h"
#include "content/siege/draft.h"
#include "match/siege.h"
#include "sim/defence/offer.h"
#include "sim/start.h"

#include <math.h>

enum { MIDWAY = 5, SEEDS = 400, BEARABLE = 10 };

/* Counts the battle as won, and answers one offer at random. */
static void worth_skip(Session *run, Random *random)
{
    run->world.stars = 1;
    siege_advance(run);
    int choice = random_below(random, offer_size(offer_pending(&run->world)));
    session_do(run, (Command){COMMAND_TAKE, .value = choice + 1});
    siege_advance(run);
}

Map *worth_midway(int seed)
{
    char which[16];
    snprintf(which, sizeof which, "%d", seed);
    const SiegePlan *plan = siege_plan();
    Session *run = siege_begin(
        which, 0, plan->starts.items[seed % plan->starts.count].name,
        &(Problems){0});
    Random random = {(uint64_t)seed};
    while (run->map->hand.siege.front.strength < MIDWAY)
        worth_skip(run, &random);
    run->map->hand.siege.front.perilous = seed % 3 == 0;
    Map *map = siege_map_with(run->map, "");
    session_free(run);
    return map;
}

/* As a power of two, found by halving steps from `guess`. */
static double breaking_point(Map *map, double guess, int halvings)
{
    int toughness = map->balance.toughness;
    for (int i = halvings; i > 0; i--) {
        map->balance.toughness = (int)(toughness * exp2(guess));
        World world;
        world_start(&world, map, NORMAL, 1);
        Tactics tactics = tactics_of_expert(map);
        bool holds =
            ace_estimate_losses(&world, &tactics, &(Random){1}).lost <
            BEARABLE;
        world_free(&world);
        guess += (holds ? 1 : -1) * exp2(i - 5);
    }
    map->balance.toughness = toughness;
    return guess;
}

double worth_of(const Card *card, int battles)
{
    static Map *maps[SEEDS];
    static double plain[SEEDS];
    double sum = 0;
    int count = 0;
    for (int seed = 0; seed < SEEDS && count < battles; seed++) {
        if (!maps[seed])
            maps[seed] = worth_midway(seed);
        if (!draft_is_useful(maps[seed], card))
            continue;
        if (plain[seed] == 0)
            plain[seed] = breaking_point(maps[seed],
                                         breaking_point(maps[seed], 0, 5), 5);
        Map *with = siege_map_with(maps[seed], card->name);
        sum += breaking_point(with, plain[seed], 4) - plain[seed];
        map_free(with);
        count++;
    }
    return exp2(sum / MAX(count, 1));
}

Map *siege_map_with(const Map *map, const char *cards)
{
    Run run = run_at_start(map);
    Names names = names_split(cards, " ");
    for (int i = 0; i < names.count; i++)
        run_gain(&run, names.items[i]);
    names_free(&names);
    Map *with = run_battle(&run, &run.siege.front);
    run_free(&run);
    return with;
}
