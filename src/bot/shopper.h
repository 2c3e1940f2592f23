/* The shopper: a player who always buys what does most against the coming
 * waves for its price. The greedy bot is one, with a beginner's taste; the
 * solver tries many. */
#pragma once

#include "sim/command.h"

/* Ticks between its looks at the purse during a wave. */
enum { SHOPPING_INTERVAL = 2 * TICKS_PER_SECOND };

typedef struct {
    /* These multiply what a purchase seems worth. 0 rules it out. */
    double towers[TOOLBOX_SIZE];
    double branches[TOOLBOX_SIZE][BRANCHES];
    Targeting targeting[TOOLBOX_SIZE];
    int foresight;  /* how many waves it knows beyond the preview */
    int patience;   /* gold that it will wait for, for each wave so far */
    double mazing;  /* how much it cares to lengthen the way */
    double company; /* how much it cares to keep its towers together */
    uint64_t whim;
} Taste;

/* All zeroes but for its taste is a shopper who has not yet looked round. */
typedef struct {
    Taste taste;
    Command wish;   /* what it is saving for */
    bool has_wish;  /* false if there was nothing worth having */
    int wished_for; /* the wave that it had in mind; 0 to think again */
} Shopper;

/* Sees only the preview, saves little, leaves the targeting alone, and
 * likes some towers a little more than others. */
Taste taste_of_beginner(const Map *map, Random *random);

/* How many kinds a taste draws lots for. A short toolbox draws as many as a
 * full one of format 1, whose games must not change. */
static inline int taste_kinds(const Map *map)
{
    return MAX(map->towers.count, TOOLBOX_KEYS);
}

/* The next thing to do at once. False if it is time to let the waves run. */
bool shopper_choose(Shopper *shopper, const World *world, Command *command);
