#include "match/siege_bot.h"

#include "bot/ace.h"
#include "bot/team.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"
#include "sim/start.h"

typedef struct {
    BotKind plays, drafts;
    Random random;
    Pilot mind;
    int battle; /* that `mind` is for */
    /* Ace's: what it multiplies an imagined army's health by, so that the
     * best cards lose a few lives and the worst lose many. */
    int strain;
} SiegeBot;

/* The first of the highest. */
static int best_of(const double *merits, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (merits[i] > merits[best])
            best = i;
    return best;
}

/* A beginner likes big numbers, and then what goes with its towers. */
static double looks_of(const char *name)
{
    const Card *card = plan_card(name);
    return card ? 3 * (card->kind == CARD_CURSE) +
                      (card->kind == CARD_RELIC) + (card->needs != 0)
                : 0;
}

static int card_by_looks(const Siege *siege)
{
    double merits[CARD_CHOICES];
    for (int i = 0; i < CARD_CHOICES; i++)
        merits[i] = looks_of(siege->cards[i]);
    return best_of(merits, CARD_CHOICES);
}

/* It goes for a prize while it has most of its lives. */
static int front_by_looks(const World *world)
{
    const Front *first = &world->map->hand.siege.fronts[0];
    const Front *bold = first + !first->perilous;
    bool dares =
        *bold->prize && 3 * world->lives > 2 * world_starting_lives(world);
    return dares != (bool)first->perilous;
}

/* Frees the map. The same `lots` give the same rehearsal. */
static int lives_lost_on(Map *map, int strain, uint64_t lots)
{
    map->balance.toughness =
        (int)MAX(amount_scale(map->balance.toughness, strain), 1);
    World world;
    world_start(&world, map, NORMAL, lots);
    int lost = ace_appraise(&world, &(Random){lots});
    world_free(&world);
    map_free(map);
    return lost;
}

/* What a map's cards give in lives, over the rest of the run. */
static double lives_given(const Map *map, int battles_left)
{
    return map->balance.lives + 0.5 * battles_left * map->balance.respite;
}

/* Takes from each card's merit the lives that it loses in a battle that is
 * made up, since the real ones are not shown until the card is taken. */
static void try_cards(SiegeBot *bot, const Map *map, int battle,
                      double *merits)
{
    enum { FEW = 5, MANY = 20 };
    const Siege *siege = &map->hand.siege;
    uint64_t lots = random_next(&bot->random);
    int least = INT_MAX;
    for (int i = 0; i < CARD_CHOICES; i++) {
        Map *next = siege_imagine_map(map, i, battle, lots);
        merits[i] +=
            lives_given(next, siege->battles - siege->battle - 1) / 4;
        int lost = lives_lost_on(next, bot->strain, lots);
        merits[i] -= lost;
        least = MIN(least, lost);
    }
    if (least < FEW)
        bot->strain = MIN(bot->strain * 6 / 5, 10 * WHOLE);
    else if (least > MANY)
        bot->strain = MAX(bot->strain * 5 / 6, WHOLE / 4);
}

/* Ace tries them in the next battle and in a later one, and lets their looks
 * decide what is close. */
static int card_by_trial(SiegeBot *bot, const Map *map)
{
    const Siege *siege = &map->hand.siege;
    double merits[CARD_CHOICES];
    for (int i = 0; i < CARD_CHOICES; i++)
        merits[i] = 2 * looks_of(siege->cards[i]);
    try_cards(bot, map, siege->battle + 1, merits);
    try_cards(bot, map, MIN(siege->battle + 2, siege->battles), merits);
    return best_of(merits, CARD_CHOICES);
}

/* It plays better than it rehearses, so it can afford most of its lives. */
static int front_by_trial(SiegeBot *bot, const World *world)
{
    enum { PRIZE_LIVES = 14 };
    const Map *map = world->map;
    uint64_t lots = random_next(&bot->random);
    double merits[MAP_CHOICES];
    for (int i = 0; i < MAP_CHOICES; i++) {
        Map *next = siege_next_map(map, world->taken[OFFER_OF_CARDS] - 1, i);
        merits[i] = *next->hand.siege.front.prize ? PRIZE_LIVES : 0;
        merits[i] += next->balance.respite;
        int lost = lives_lost_on(next, WHOLE, lots);
        merits[i] -= lost * (lost < world->lives ? 0.7 : 1.5);
    }
    return best_of(merits, MAP_CHOICES);
}

/* From 0. */
static int choose(SiegeBot *bot, const World *world)
{
    SiegeOffer offer = offer_pending(world);
    bool is_card = offer == OFFER_OF_CARDS;
    switch (is_card ? bot->drafts : bot->plays) {
    case BOT_IDLE: break;
    case BOT_RANDOM: return random_below(&bot->random, offer_size(offer));
    case BOT_GREEDY:
        return is_card ? card_by_looks(&world->map->hand.siege)
                       : front_by_looks(world);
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
        pilot_stop(&bot->mind);
        bot_board(&bot->mind, bot->plays, random_next(&bot->random));
    }
    return bot->mind.think(bot->mind.bot, world);
}

static void release(void *memory)
{
    pilot_stop(&((SiegeBot *)memory)->mind);
}

void siege_bot_board(Pilot *pilot, BotKind plays, BotKind drafts,
                     uint64_t seed)
{
    SiegeBot *bot = allocate(sizeof *bot);
    *bot = (SiegeBot){plays, drafts, {~seed}, .strain = 2 * WHOLE};
    pilot->bot = bot;
    pilot->think = think;
    pilot->release = release;
}

void bots_board_any(Pilot *pilot, Session *session, BotKind kind,
                    uint64_t whim)
{
    if (map_mode(session->map)->drafts_cards)
        siege_bot_board(pilot, kind, kind, session->seed + whim);
    else
        team_board(pilot, session->map, kind, session->seed);
    session->marks |= 1 << MARK_BOT;
}
