/* A market opens again after each purchase, until the player leaves. */
#include "content/siege/dealer.h"
#include "sim/defence/offer.h"

/* Prices vary by up to a tenth. A curse costs half, for its drawback. */
static void stock_card(Dealer *dealer, int kinds, const int *odds)
{
    RunChoice choice = {.then = "market"};
    if (!draft_card(dealer->map, &dealer->offer, kinds, odds, &dealer->random,
                    choice.gains))
        return;
    const Card *card = plan_card(choice.gains);
    int price = siege_plan()->prices[card->rarity] *
                random_between(&dealer->random, 90, 110) / 100;
    choice.coins = -(card->kind == CARD_CURSE ? price / 2 : price);
    dealer_add(dealer, card->name, choice);
}

static void stock_cards(Dealer *dealer)
{
    const int *odds = siege_plan()->rewards[STOP_MARKET].odds;
    stock_card(dealer, RELICS, odds);
    stock_card(dealer, RELICS | CURSES, odds);
    stock_card(dealer, PIECES, odds);
    stock_card(dealer, RELICS, (const int[RARITIES]){[RARE] = 1});
}

/* A purchase may leave another card with nothing to do. */
static void keep_cards(Dealer *dealer, const RunOffer *last)
{
    EACH (const RunChoice, choice, last->choices)
        if (plan_card(choice->gains) &&
            draft_is_useful(dealer->map, plan_card(choice->gains)))
            dealer_add(dealer, choice->name, *choice);
}

/* Each new stock costs more than the last at this market. */
static int price_of_stock(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    int stocks = 1;
    for (int i = siege->offers.count - 1;
         i >= 0 && siege->offers.items[i].what == OFFER_OF_MARKET; i--)
        stocks += text_same(offer_answer(world, i)->then, "stock");
    return stocks * siege_plan()->new_stock;
}

void deal_market(Dealer *dealer, const RunOffer *last,
                 const RunChoice *answer)
{
    dealer->offer.what = OFFER_OF_MARKET;
    if (text_same(answer->then, "market"))
        keep_cards(dealer, last);
    else
        stock_cards(dealer);
    EACH (const Card, card, dealer->run.hand) {
        RunChoice lift = {.coins = -siege_plan()->lift, .then = "market"};
        memcpy(lift.loses, card->name, NAME_SIZE);
        snprintf(lift.about, ABOUT_SIZE, "Lift the curse %s", card->name);
        if (card->kind == CARD_CURSE &&
            dealer->offer.choices.count + 2 < OFFER_SIZE_MAX)
            dealer_add(dealer, phrase("lift-%s", card->name).text, lift);
    }
    /* Leaving comes before a new stock, so that `take 1` never pays for one.
     */
    dealer_add(dealer, "leave", (RunChoice){.about = "Leave"});
    dealer_add(dealer, "restock",
               (RunChoice){.about = "Ask for a new stock",
                           .coins = -price_of_stock(dealer->world),
                           .then = "stock"});
}
