#include "match/chooser.h"

#include "base/names.h"
#include "bot/ace.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"

/* What is known while one offer is weighed. */
typedef struct {
    Chooser *chooser;
    const World *world;
    const RunOffer *offer;
    Run run;
    int battles_left;
    bool has_trials; /* else every choice is judged at sight */
    double worths[OFFER_SIZE_MAX];
} Scales;

/* The fewer lives there are, the more each one matters. */
static double worth_of_lives(const World *world, double change)
{
    return change * 30 / (MAX(world->lives + change / 2, 0) + 8);
}

/* A curse has the biggest numbers, and so looks best. */
static double appeal_of(const char *name)
{
    const Card *card = plan_card(name);
    if (!card)
        return 0;
    return 4 + 2 * (card->kind == CARD_CURSE) + (card->needs != 0) +
           5 * names_listed(name, siege_plan()->favourites, " ");
}

/* About a life for each 40 gold that its tiers would cost. */
static double worth_of_veteran(const Map *map, const Veteran *veteran)
{
    int kind = map_find_tower(map, veteran->tower), gold = 0;
    for (int branch = 0; branch < BRANCHES && kind >= 0; branch++) {
        const TowerDef *def = &map->towers.items[kind];
        for (int tier = 0;
             tier < MIN(veteran->tiers[branch], def->tiers[branch]); tier++)
            gold += def->upgrades[branch][tier].cost;
    }
    return gold / 40.0;
}

static double worth_of_stop(const Scales *scales, const Stop *stop)
{
    const World *world = scales->world;
    int missing = world_starting_lives(world) - world->lives;
    switch ((StopKind)stop->kind) {
    case STOP_BATTLE: return 7 + worth_of_lives(world, -3);
    case STOP_ELITE: return 12 + worth_of_lives(world, -10);
    case STOP_MARKET: return MIN(scales->run.siege.coins, 160) / 12.0;
    case STOP_CAMP:
        return MAX(worth_of_lives(world, MIN(missing, siege_plan()->rest)),
                   5);
    default: return 3;
    }
}

/* The worth of the best way on from a stop. Far stops count for less, since
 * the run will have changed by then. */
static double worth_of_way(const Scales *scales, const Stop *stop)
{
    double best = 0;
    EACH (const Stop, next, scales->run.siege.stops)
        if (stop_leads_to(stop, next) && stop->kind != STOP_BOSS) {
            double worth = worth_of_way(scales, next);
            best = MAX(best, worth);
        }
    return worth_of_stop(scales, stop) + 0.8 * best;
}

/* What a choice seems worth, without trying it. */
static double worth_at_sight(const Scales *scales, const RunChoice *choice)
{
    const Siege *siege = &scales->run.siege;
    const Map *map = scales->world->map;
    if (scales->offer->what == OFFER_OF_MAPS)
        return worth_of_way(scales, &siege->stops.items[choice->stop]);
    double coin = 0.015 * MIN(scales->battles_left - 1, 4);
    double worth =
        worth_of_lives(scales->world, choice->lives) + coin * choice->coins;
    double cards = appeal_of(choice->gains) - appeal_of(choice->loses) +
                   appeal_of(choice->improves);
    worth += scales->has_trials ? cards / 6 : cards;
    if (choice->sets_veteran)
        worth += worth_of_veteran(map, &choice->veteran) -
                 worth_of_veteran(map, &siege->veteran);
    /* A new stock, or an event's next page, may have something good. */
    if (*choice->then && !*choice->gains && !*choice->loses &&
        (scales->offer->what == OFFER_OF_EVENT ||
         siege->coins + choice->coins >= siege_plan()->prices[UNCOMMON]))
        worth += 2;
    return worth;
}

/* The same seed gives the same trial. */
static int lives_lost_on(Chooser *chooser, Map *map, int health_factor,
                         uint64_t seed)
{
    int toughness = map->balance.toughness;
    map->balance.toughness =
        (int)MAX(amount_scale(toughness, health_factor), 1);
    World world;
    world_start(&world, map, NORMAL, seed);
    Tactics tactics = chooser->tactics(map);
    Estimate trial = ace_estimate_losses(&world, &tactics, &(Random){seed});
    chooser->effort += trial.effort;
    world_free(&world);
    map->balance.toughness = toughness;
    return trial.lost;
}

/* Changes the health factor until the run as it stands loses some lives, but
 * not all that it could. Returns how many it then loses. */
static int find_fair_trial(Chooser *chooser, Map *map, uint64_t seed)
{
    enum { FEW = 7, MANY = 18, TRIES = 2 };
    int *factor = &chooser->health_factor;
    *factor = *factor ? *factor : 3 * WHOLE / 2;
    for (int tries = 1;; tries++) {
        int lost = lives_lost_on(chooser, map, *factor, seed);
        if (tries == TRIES || (lost >= FEW && lost <= MANY))
            return lost;
        int step = WHOLE + WHOLE / 2 / tries;
        *factor =
            lost < FEW ? *factor * step / WHOLE : *factor * WHOLE / step;
        *factor = clamp(*factor, WHOLE / 10, 100 * WHOLE);
    }
}

/* What a map's cards give in lives, over the rest of the run. */
static double lives_given(const Scales *scales, const Map *map)
{
    return map->balance.lives +
           0.6 * (scales->battles_left - 1) * map->balance.respite;
}

static bool changes_cards(const RunChoice *choice)
{
    return !choice->too_dear &&
           (*choice->gains || *choice->loses || *choice->improves);
}

/* Adds what each choice saves in one battle. The battle is made up, because
 * a player can't see the real ones yet. More lives count for half, since they
 * don't help against the last boss. */
static void try_cards(Scales *scales, int strength, double share)
{
    Chooser *chooser = scales->chooser;
    uint64_t seed = random_next(&chooser->random);
    Front front;
    Map *plain = NULL;
    do { /* a maze takes too long to plan */
        map_free(plain);
        front = atlas_possible_front(strength, &chooser->random);
        plain = run_battle(&scales->run, &front);
    } while (map_is_open(plain));
    int lost = find_fair_trial(chooser, plain, seed);
    EACH (const RunChoice, choice, scales->offer->choices) {
        if (!changes_cards(choice))
            continue;
        Run run = run_now(scales->world);
        run_take(&run, scales->offer, choice);
        Map *map = run_battle(&run, &front);
        int saved =
            lost - lives_lost_on(chooser, map, chooser->health_factor, seed);
        double given = lives_given(scales, map) - lives_given(scales, plain);
        scales->worths[choice - scales->offer->choices.items] +=
            share * (saved * (1 + scales->battles_left / 4.0) +
                     worth_of_lives(scales->world, given) / 2);
        map_free(map);
        run_free(&run);
    }
    map_free(plain);
}

/* A large offer gets one trial, to save time. No trial has a boss, which gets
 * through or doesn't, and so says too little about a card. */
static void try_cards_in_later_battles(Scales *scales)
{
    int trials = scales->offer->choices.count <= 4 ? 2 : 1;
    int now = run_stop(&scales->run)->front.strength;
    for (int i = 1; i <= trials; i++) {
        int strength = MIN(now + i, siege_plan()->battles.count);
        try_cards(scales, strength - plan_battle(strength)->boss,
                  1.0 / trials);
    }
}

/* The map shows the board and the waves of each fight that can be next. Ace
 * plays better than in its trials, so it expects half of their losses. */
static void try_fights(Scales *scales)
{
    uint64_t seed = random_next(&scales->chooser->random);
    EACH (const RunChoice, choice, scales->offer->choices) {
        if (!choice->marches)
            continue;
        Map *map = siege_next_map(scales->world, choice->stop);
        int lost = lives_lost_on(scales->chooser, map, WHOLE, seed);
        scales->worths[choice - scales->offer->choices.items] +=
            worth_of_lives(scales->world, 3 - lost / 2.0);
        map_free(map);
    }
}

static int best_choice(Chooser *chooser, const World *world,
                       const RunOffer *offer)
{
    Scales scales = {chooser, world, offer, .run = run_now(world)};
    const Siege *siege = &scales.run.siege;
    scales.battles_left = atlas_fights_from(siege, siege->at) -
                          stop_is_fight(run_stop(&scales.run));
    scales.has_trials =
        chooser->kind == BOT_ACE && chooser->effort < CHOOSER_EFFORT;
    bool has_cards = false;
    EACH (const RunChoice, choice, offer->choices)
        has_cards |= changes_cards(choice);
    if (scales.has_trials && has_cards)
        try_cards_in_later_battles(&scales);
    if (scales.has_trials && offer->what == OFFER_OF_MAPS)
        try_fights(&scales);
    int best = 0;
    for (int i = 0; i < offer_size(offer); i++) {
        scales.worths[i] += worth_at_sight(&scales, &offer->choices.items[i]);
        if (scales.worths[i] > scales.worths[best])
            best = i;
    }
    run_free(&scales.run);
    return best;
}

Command chooser_answer(Chooser *chooser, const World *world)
{
    const RunOffer *offer = offer_pending(world);
    int choice = 0;
    if (chooser->kind == BOT_RANDOM)
        choice = random_below(&chooser->random, offer_size(offer));
    else if (chooser->kind != BOT_IDLE && offer_size(offer) > 1)
        choice = best_choice(chooser, world, offer);
    return (Command){COMMAND_TAKE, .value = 1 + choice};
}
