/* Makes the offers of a run, one at a time. Each depends only on the run's
 * seed, its choices so far and how its last battle ended. */
#pragma once

#include "content/siege/draft.h"

/* The offer that is due in this world. The caller frees its choices. */
RunOffer offer_make(const World *world);

/* The rest is for the files that make each kind of offer. */
typedef struct {
    const World *world;
    Run run;
    Map *map; /* a battle with the run's cards, to see what they lack */
    Random random;
    RunOffer offer;
} Dealer;

/* Adds a choice to the offer, in its place if the run can't pay for it. */
void dealer_add(Dealer *dealer, const char *name, RunChoice choice);

/* `last` is the offer that was just answered with `answer`. */
void deal_market(Dealer *dealer, const RunOffer *last,
                 const RunChoice *answer);
void deal_event(Dealer *dealer, const RunOffer *last,
                const RunChoice *answer);
void deal_veterans(Dealer *dealer);

/* Gives a veteran one more tier. False if it can't have one. */
bool veteran_train(Veteran *veteran, const Map *map);
