#include "match/siege_bot.h"

#include "bot/ace.h"
#include "bot/team.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"
#include "sim/start.h"

typedef struct {
    BotKind plays, picks_cards;
    Random random;
    Pilot pilot;
    int battle; /* the one that `pilot` plays */
    /* Ace multiplies the enemies' health by this in its trials. It keeps it
     * where the best cards lose a few lives and the worst lose many. */
    int health_factor;
} SiegeBot;

/* The index of the highest. A tie goes to the first. */
static int best_of(const double *ratings, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (ratings[i] > ratings[best])
            best = i;
    return best;
}

/* How good a card looks to a beginner, who likes big numbers most, and then
 * cards that suit its towers. */
static double appeal_of(const char *name)
{
    const Card *card = plan_card(name);
    return card ? 3 * (card->kind == CARD_CURSE) +
                      (card->kind == CARD_RELIC) + (card->needs != 0)
                : 0;
}

/* It prizes lives more as they run out, and dares an elite only while it has
 * most of them. */
static double choice_appeal(const World *world, const RunChoice *choice)
{
    const Stop *stop = &world->map->hand.siege.stops.items[choice->stop];
    double health = (double)world->lives / world_starting_lives(world);
    if (offer_pending(world)->what == OFFER_OF_MAPS)
        return stop->kind == STOP_ELITE ? 3 * health - 2
                                        : stop->kind == STOP_CAMP;
    return (*choice->gains ? 2 + appeal_of(choice->gains) : 0) +
           3 * (*choice->improves != '\0') - 3 * (*choice->loses != '\0') +
           choice->lives * (1.2 - health) + choice->coins / 50.0;
}

/* Frees the map. The same seed gives the same trial. */
static int lives_lost_on(Map *map, int health_factor, uint64_t seed)
{
    map->balance.toughness =
        (int)MAX(amount_scale(map->balance.toughness, health_factor), 1);
    World world;
    world_start(&world, map, NORMAL, seed);
    int lost = ace_estimate_losses(&world, &(Random){seed});
    world_free(&world);
    map_free(map);
    return lost;
}

/* Lowers each choice's rating by the lives that it loses in a trial, on a
 * battle that is made up. */
static void try_choices(SiegeBot *bot, const World *world, int ahead,
                        double *ratings)
{
    enum { FEW = 5, MANY = 20 };
    const RunOffer *offer = offer_pending(world);
    int strength = MIN(world->map->hand.siege.front.strength + ahead,
                       siege_plan()->battles.count);
    Front front = atlas_possible_front(strength, &bot->random);
    uint64_t seed = random_next(&bot->random);
    int least = INT_MAX;
    for (int i = 0; i < offer_size(offer); i++) {
        Run run = run_now(world);
        run_take(&run, offer, &offer->choices.items[i]);
        Map *next = run_battle(&run, &front);
        run_free(&run);
        ratings[i] += next->balance.lives / 4.0;
        int lost = lives_lost_on(next, bot->health_factor, seed);
        ratings[i] -= lost;
        least = MIN(least, lost);
    }
    if (least < FEW)
        bot->health_factor = MIN(bot->health_factor * 6 / 5, 10 * WHOLE);
    else if (least > MANY)
        bot->health_factor = MAX(bot->health_factor * 5 / 6, WHOLE / 4);
}

/* The choice counts from 0. Ace tries each card in the next battle and in a
 * later one. If the results are close, the better looking card wins. */
static int choose(SiegeBot *bot, const World *world)
{
    const RunOffer *offer = offer_pending(world);
    if (bot->picks_cards == BOT_IDLE)
        return 0;
    if (bot->picks_cards == BOT_RANDOM)
        return random_below(&bot->random, offer_size(offer));
    double ratings[OFFER_SIZE_MAX];
    for (int i = 0; i < offer_size(offer); i++)
        ratings[i] = 2 * choice_appeal(world, &offer->choices.items[i]);
    if (bot->picks_cards == BOT_ACE && offer->what == OFFER_OF_CARDS) {
        try_choices(bot, world, 1, ratings);
        try_choices(bot, world, 2, ratings);
    }
    return best_of(ratings, offer_size(offer));
}

static Command think(void *memory, const World *world)
{
    SiegeBot *bot = memory;
    if (offer_is_open(world))
        return (Command){COMMAND_TAKE, .value = 1 + choose(bot, world)};
    if (bot->battle != world->map->hand.siege.battle) {
        bot->battle = world->map->hand.siege.battle;
        pilot_stop(&bot->pilot);
        bot_attach(&bot->pilot, bot->plays, random_next(&bot->random));
    }
    return bot->pilot.think(bot->pilot.bot, world);
}

static void release(void *memory)
{
    pilot_stop(&((SiegeBot *)memory)->pilot);
}

void siege_bot_attach(Pilot *pilot, BotKind plays, BotKind picks_cards,
                      uint64_t seed)
{
    SiegeBot *bot = allocate(sizeof *bot);
    *bot =
        (SiegeBot){plays, picks_cards, {~seed}, .health_factor = 2 * WHOLE};
    pilot->bot = bot;
    pilot->think = think;
    pilot->release = release;
}

void bots_attach(Pilot *pilot, Session *session, BotKind kind,
                 uint64_t variation)
{
    if (map_mode(session->map)->drafts_cards)
        siege_bot_attach(pilot, kind, kind, session->seed + variation);
    else
        team_attach(pilot, session->map, kind, session->seed);
    session->marks |= 1 << MARK_BOT;
}
