#include "match/siege_bot.h"

#include "bot/ace.h"
#include "bot/team.h"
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

static int card_by_appeal(const Siege *siege)
{
    double ratings[CARD_CHOICES];
    for (int i = 0; i < CARD_CHOICES; i++)
        ratings[i] = appeal_of(siege->cards[i]);
    return best_of(ratings, CARD_CHOICES);
}

/* It takes the perilous map for its prize while it has most of its lives. */
static int front_by_appeal(const World *world)
{
    const Front *first = &world->map->hand.siege.fronts[0];
    const Front *bold = first + !first->perilous;
    bool dares =
        *bold->prize && 3 * world->lives > 2 * world_starting_lives(world);
    return dares != (bool)first->perilous;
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

/* What a map's cards give in lives, over the rest of the run. */
static double lives_given(const Map *map, int battles_left)
{
    return map->balance.lives + 0.5 * battles_left * map->balance.respite;
}

/* Lowers each card's rating by the lives that it loses in a trial. The
 * trial's battle is made up, because the real ones are hidden until the card
 * is taken. */
static void try_cards(SiegeBot *bot, const Map *map, int battle,
                      double *ratings)
{
    enum { FEW = 5, MANY = 20 };
    const Siege *siege = &map->hand.siege;
    uint64_t seed = random_next(&bot->random);
    int least = INT_MAX;
    for (int i = 0; i < CARD_CHOICES; i++) {
        Map *next = siege_possible_map(map, i, battle, seed);
        ratings[i] +=
            lives_given(next, siege->battles - siege->battle - 1) / 4;
        int lost = lives_lost_on(next, bot->health_factor, seed);
        ratings[i] -= lost;
        least = MIN(least, lost);
    }
    if (least < FEW)
        bot->health_factor = MIN(bot->health_factor * 6 / 5, 10 * WHOLE);
    else if (least > MANY)
        bot->health_factor = MAX(bot->health_factor * 5 / 6, WHOLE / 4);
}

/* Ace tries each card in the next battle and in a later one. If the results
 * are close, the better looking card wins. */
static int card_by_trial(SiegeBot *bot, const Map *map)
{
    const Siege *siege = &map->hand.siege;
    double ratings[CARD_CHOICES];
    for (int i = 0; i < CARD_CHOICES; i++)
        ratings[i] = 2 * appeal_of(siege->cards[i]);
    try_cards(bot, map, siege->battle + 1, ratings);
    try_cards(bot, map, MIN(siege->battle + 2, siege->battles), ratings);
    return best_of(ratings, CARD_CHOICES);
}

/* It plays better than in its trials, so a loss that it would survive counts
 * for less. */
static int front_by_trial(SiegeBot *bot, const World *world)
{
    enum { PRIZE_LIVES = 14 };
    const Map *map = world->map;
    uint64_t seed = random_next(&bot->random);
    double ratings[MAP_CHOICES];
    for (int i = 0; i < MAP_CHOICES; i++) {
        Map *next = siege_next_map(map, world->taken[OFFER_OF_CARDS] - 1, i);
        ratings[i] = *next->hand.siege.front.prize ? PRIZE_LIVES : 0;
        ratings[i] += next->balance.respite;
        int lost = lives_lost_on(next, WHOLE, seed);
        ratings[i] -= lost * (lost < world->lives ? 0.7 : 1.5);
    }
    return best_of(ratings, MAP_CHOICES);
}

/* The choice counts from 0. */
static int choose(SiegeBot *bot, const World *world)
{
    SiegeOffer offer = offer_pending(world);
    bool is_card = offer == OFFER_OF_CARDS;
    switch (is_card ? bot->picks_cards : bot->plays) {
    case BOT_IDLE: break;
    case BOT_RANDOM: return random_below(&bot->random, offer_size(offer));
    case BOT_GREEDY:
        return is_card ? card_by_appeal(&world->map->hand.siege)
                       : front_by_appeal(world);
    case BOT_ACE:
        return is_card ? card_by_trial(bot, world->map)
                       : front_by_trial(bot, world);
    }
    return 0;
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
