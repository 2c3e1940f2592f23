/* What the files that make each kind of offer share. */
#pragma once

#include "content/siege/draft.h"

typedef struct {
    const World *world;
    Run run;
    Map *map; /* a battle with the run's cards, to see what they lack */
    Random random;
    RunOffer offer;
} Dealer;

/* Adds a choice to the offer, in its place if the run can't pay for it. */
static inline void dealer_add(Dealer *dealer, const char *name,
                              RunChoice choice)
{
    RunOffer *offer = &dealer->offer;
    snprintf(choice.name, NAME_SIZE, "%s", name);
    choice.too_dear = dealer->run.siege.coins + choice.coins < 0 ||
                      dealer->world->lives + choice.lives < 1;
    int place = choice.too_dear ? offer->choices.count : offer_size(offer);
    ARRAY_INSERT(offer->choices, place, choice);
}

/* `last` is the offer that was just answered with `answer`. */
void deal_market(Dealer *dealer, const RunOffer *last,
                 const RunChoice *answer);
void deal_event(Dealer *dealer, const RunOffer *last,
                const RunChoice *answer);
void deal_veterans(Dealer *dealer);

/* Gives a veteran one more tier. False if it can't have one. */
bool veteran_train(Veteran *veteran, const Map *map);
