/* The shopper: it always buys what does most against the coming waves for
 * its price, as far as its taste lets it see. */
#pragma once

#include "bot/fence.h"
#include "bot/taste.h"
#include "sim/command.h"

/* A purchase that may take several commands. */
typedef struct {
    Command steps[FENCE_MAX];
    int count, done;
    int price; /* the gold to have before the first */
} Errand;

/* All zeroes but for its taste is a shopper who has not yet looked round. */
typedef struct {
    Taste taste;
    Errand wish; /* what it is saving for; no steps if nothing is worth it */
    int wished_for; /* the wave that it had in mind; 0 to think again */
} Shopper;

/* The next thing to do at once. False if it is time to let the waves run. */
bool shopper_choose(Shopper *shopper, const World *world, Command *command);
