#include "content/siege/keys.h"

#include "content/key_rows.h"

/* clang-format off */

/*   key                           least  most        default */
#define OF Front
static const Field FRONT_KEYS[] = {
    {NAME_KEY(name)}, {NAME_KEY(army)}, {NAME_KEY(boss)}, {NAME_KEY(prize)},
    {KEY(perilous, AS_FLAG),       .initial = false},
    {KEY(strength, AS_COUNT),      0,     BATTLES_MAX, .initial = 0},
    {KEY_AS("lot", seed, AS_COUNT),
                                   0,     FRONT_SEED_MAX, .initial = 0},
    FIELDS_END};
#undef OF

#define OF Stop
static const Field STOP_KEYS[] = {
    {KEY(kind, AS_WORD),           .words = STOP_NAMES},
    {KEY(region, AS_COUNT),        0,     STOPS_MAX,  .initial = 0},
    {KEY(step, AS_COUNT),          0,     STOPS_MAX,  .initial = 0},
    {KEY(lane, AS_COUNT),          0,     STOP_LANES - 1,  .initial = 0},
    {KEY(links, AS_COUNT),         0,     (1 << STOP_LANES) - 1, .initial = 0},
    {KEY(passed, AS_FLAG),         .initial = false},
    {MORE(front, FRONT_KEYS)},
    FIELDS_END};
#undef OF

#define OF Veteran
static const Field VETERAN_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {NAME_KEY(tower)},
    {KEY_AS("a", tiers[0], AS_COUNT), 0,  TIERS,      .initial = 0},
    {KEY_AS("b", tiers[1], AS_COUNT), 0,  TIERS,      .initial = 0},
    {KEY(kills, AS_COUNT),         0,     BILLION,    .initial = 0},
    {KEY(battles, AS_COUNT),       0,     BATTLES_MAX, .initial = 0},
    FIELDS_END};
#undef OF

#define OF RunChoice
static const Field CHOICE_KEYS[] = {
    {NAME_KEY(name)},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {KEY(coins, AS_COUNT),         -MILLION, MILLION, .initial = 0},
    {KEY(lives, AS_COUNT),         -MILLION, MILLION, .initial = 0},
    {NAME_KEY(gains)}, {NAME_KEY(loses)}, {NAME_KEY(improves)},
    {KEY(sets_veteran, AS_FLAG),   .initial = false},
    {KEY(veteran, AS_GROUP),       .table = VETERAN_KEYS},
    {NAME_KEY(then)},
    {KEY(stop, AS_COUNT),          0,     STOPS_MAX,  .initial = 0},
    {KEY(marches, AS_FLAG),        .initial = false},
    {KEY(too_dear, AS_FLAG),       .initial = false},
    FIELDS_END};
#undef OF

#define OF RunOffer
static const Field OFFER_KEYS[] = {
    {KEY(what, AS_WORD),           .words = OFFER_NAMES},
    {KEY(coins, AS_COUNT),         0,     COINS_MAX,  .initial = 0},
    {NAME_KEY(name)},
    {KEY(title, AS_TEXT),          0,     .max = NAME_MAX_LENGTH},
    {KEY(text, AS_TEXT),           0,     .max = STORY_LENGTH},
    {LIST_KEY(choices, CHOICE_KEYS, 1, OFFER_SIZE_MAX)},
    FIELDS_END};
#undef OF

#define OF Siege
const Field SIEGE_KEYS[] = {
    {KEY(battle, AS_COUNT),        0,     BATTLES_MAX, .initial = 0},
    {KEY(battles, AS_COUNT),       0,     BATTLES_MAX, .initial = 0},
    {KEY(rank, AS_COUNT),          0,     RANK_TOP,   .initial = 0},
    {KEY(waves_before, AS_COUNT),  0,     MILLION,    .initial = 0},
    {KEY(coins, AS_COUNT),         0,     COINS_MAX,  .initial = 0},
    {NAME_KEY(commander)},
    {KEY(stronger, AS_TEXT),       0,     .max = HAND_LENGTH},
    {KEY(veteran, AS_GROUP),       .table = VETERAN_KEYS},
    {KEY(front, AS_GROUP),         .table = FRONT_KEYS},
    {KEY(at, AS_COUNT),            0,     STOPS_MAX,  .initial = 0},
    {LIST_KEY(stops, STOP_KEYS, 1, STOPS_MAX)},
    {LIST_KEY(offers, OFFER_KEYS, 1, OFFERS_MAX)},
    {KEY_AS("card1", format_2.cards[0], AS_NAME), 1, .max = NAME_MAX_LENGTH},
    {KEY_AS("card2", format_2.cards[1], AS_NAME), 1, .max = NAME_MAX_LENGTH},
    {KEY_AS("card3", format_2.cards[2], AS_NAME), 1, .max = NAME_MAX_LENGTH},
    {KEY_AS("front1", format_2.fronts[0], AS_GROUP), .table = FRONT_KEYS},
    {KEY_AS("front2", format_2.fronts[1], AS_GROUP), .table = FRONT_KEYS},
    FIELDS_END};
#undef OF

/* clang-format on */

static void convert_format_2(Siege *siege)
{
    RunOffer cards = {.what = OFFER_OF_CARDS}, maps = {.what = OFFER_OF_MAPS};
    for (int i = 0; i < LENGTH(siege->format_2.cards); i++) {
        RunChoice choice = {0};
        memcpy(choice.name, siege->format_2.cards[i], NAME_SIZE);
        memcpy(choice.gains, choice.name, NAME_SIZE);
        ARRAY_PUSH(cards.choices, choice);
    }
    for (int i = 0; i < LENGTH(siege->format_2.fronts); i++) {
        RunChoice choice = {.marches = true};
        memcpy(choice.name, siege->format_2.fronts[i].name, NAME_SIZE);
        ARRAY_PUSH(maps.choices, choice);
    }
    ARRAY_PUSH(siege->offers, cards);
    ARRAY_PUSH(siege->offers, maps);
}

static bool offer_fits(const Siege *siege, const RunOffer *offer)
{
    bool fits = offer_size(offer) > 0;
    for (int i = 0; i < offer->choices.count; i++) {
        const RunChoice *choice = &offer->choices.items[i];
        fits &= choice->stop < MAX(siege->stops.count, 1) &&
                choice->too_dear == (i >= offer_size(offer));
    }
    return fits;
}

/* Stops are in order, and each leads on until the last step, which is a boss.
 */
static bool stop_fits(const Siege *siege, const Stop *stop)
{
    if (stop->step >= ARRAY_LAST(siege->stops)->step)
        return stop->kind == STOP_BOSS;
    bool leads_on = false;
    EACH (const Stop, next, siege->stops)
        leads_on |= stop_leads_to(stop, next);
    return leads_on && stop->step <= stop[1].step;
}

void siege_finish_reading(Siege *siege, Setting *root)
{
    if (*siege->format_2.cards[0] && siege->offers.count == 0)
        convert_format_2(siege);
    bool fits = siege->at < MAX(siege->stops.count, 1);
    EACH (const RunOffer, offer, siege->offers)
        fits &= offer_fits(siege, offer);
    EACH (const Stop, stop, siege->stops)
        fits &= stop_fits(siege, stop);
    if (!fits)
        COMPLAIN(root, "its stops or offers don't fit together");
}
