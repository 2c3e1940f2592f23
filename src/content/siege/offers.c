#include "content/siege/offers.h"

#include "content/siege/battle.h"
#include "content/siege/dealer.h"
#include "sim/defence/offer.h"

/* After a plain battle, one card is a tower or a power, but less often late
 * in the run, and one may be a curse. */
static void deal_cards(Dealer *dealer)
{
    enum { CARDS = 3, CURSE_ODDS = 3 };
    const SiegePlan *plan = siege_plan();
    const Siege *siege = &dealer->run.siege;
    int stop = run_stop(&dealer->run)->kind;
    const Reward *reward = &plan->rewards[MIN(stop, STOP_MARKET)];
    Random *random = &dealer->random;
    int kinds[CARDS] = {RELICS, RELICS, RELICS};
    if (stop != STOP_BATTLE)
        kinds[2] |= CURSES;
    else if (random_below(random, CURSE_ODDS) == 0)
        kinds[2] = CURSES;
    if (stop == STOP_BATTLE &&
        random_below(random, siege->battles) >= siege->battle - 1)
        kinds[1] = PIECES;
    int first = random_below(random, CARDS);
    for (int i = 0; i < CARDS; i++) {
        RunChoice choice = {0};
        if (draft_card(dealer->map, &dealer->offer,
                       kinds[(first + i) % CARDS], reward->odds, random,
                       choice.gains))
            dealer_add(dealer, choice.gains, choice);
    }
    dealer_add(dealer, "none",
               (RunChoice){.about = "Take none", .coins = plan->no_card});
    dealer->offer.coins =
        reward->coins + (int)MIN(dealer->world->gold / plan->gold_per_coin,
                                 plan->most_for_gold);
}

static void deal_maps(Dealer *dealer)
{
    const Siege *siege = &dealer->run.siege;
    dealer->offer.what = OFFER_OF_MAPS;
    for (int i = 0; i < siege->stops.count; i++) {
        const Stop *stop = &siege->stops.items[i];
        if (stop_leads_to(run_stop(&dealer->run), stop))
            dealer_add(
                dealer, stop->front.name,
                (RunChoice){.stop = i, .marches = stop_is_fight(stop)});
    }
    /* Only an edited record can lead nowhere. It fights where it stands. */
    if (dealer->offer.choices.count == 0)
        dealer_add(dealer, "fight",
                   (RunChoice){.stop = siege->at, .marches = true});
}

static void deal_camp(Dealer *dealer)
{
    const World *world = dealer->world;
    int missing = world_starting_lives(world) - world->lives;
    dealer->offer.what = OFFER_OF_CAMP;
    dealer_add(dealer, "rest",
               (RunChoice){.about = "Rest",
                           .lives = clamp(missing, 0, siege_plan()->rest)});
    EACH (const Card, card, dealer->run.hand) {
        RunChoice choice = {0};
        memcpy(choice.improves, card->name, NAME_SIZE);
        if (dealer->offer.choices.count < OFFER_SIZE_MAX &&
            draft_can_improve(dealer->map, card))
            dealer_add(dealer, card->name, choice);
    }
}

/* A battle gives cards and then a veteran. After that come the map and its
 * stops in turn, until the stop is a fight. */
static void deal_after(Dealer *dealer, const RunOffer *last,
                       const RunChoice *answer)
{
    int stop = run_stop(&dealer->run)->kind;
    if (last->what == OFFER_OF_CARDS)
        deal_veterans(dealer);
    else if (stop == STOP_MARKET)
        deal_market(dealer, last, answer);
    else if (stop == STOP_CAMP)
        deal_camp(dealer);
    else
        deal_event(dealer, last, answer);
}

/* Whether this stop has more to offer. However rich a run is, room is kept
 * for its way to the next fight. */
static bool stays(const World *world, const RunOffer *last)
{
    int made = offers_answered(world);
    return made < OFFERS_MAX / 2 &&
           (last->what == OFFER_OF_CARDS || last->what == OFFER_OF_MAPS ||
            *offer_answer(world, made - 1)->then);
}

RunOffer offer_make(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    int made = siege->offers.count;
    Dealer dealer = {world, run_now(world), .offer.what = OFFER_OF_CARDS};
    dealer.random.state = (uint64_t)run_stop(&dealer.run)->front.seed +
                          (uint64_t)(made + 1) * FRONT_SEED_MAX;
    const RunOffer *last = made ? ARRAY_LAST(siege->offers) : NULL;
    if (!last || stays(world, last)) {
        dealer.map = run_battle(&dealer.run, &siege->front);
        if (last)
            deal_after(&dealer, last, offer_answer(world, made - 1));
        else
            deal_cards(&dealer);
    }
    if (dealer.offer.choices.count == 0)
        deal_maps(&dealer);
    map_free(dealer.map);
    run_free(&dealer.run);
    return dealer.offer;
}
