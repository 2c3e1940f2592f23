/* A taste: all that sets one automatic player apart from another. */
#pragma once

#include "bot/sites.h"

typedef struct {
    /* These multiply what a purchase seems worth. 0 rules it out. */
    double towers[TOOLBOX_SIZE];
    double branches[TOOLBOX_SIZE][BRANCHES];
    int foresight;   /* how many waves it knows beyond the preview */
    int patience;    /* gold that it will wait for, for each wave so far */
    double mazing;   /* how much it cares to lengthen the way */
    double company;  /* how much it cares to keep its towers together */
    double wariness; /* and apart, before enemies that punish a clump */
    bool landscapes; /* it fells forest, and builds lines of walls */
    Block block;     /* where all but its walls must stand */
    uint64_t whim;

    /* How it fights. */
    int reflex; /* ticks between its looks at a wave */
    bool alert; /* it sets targeting, leads its powers and answers marks */
    Targeting targeting[TOOLBOX_SIZE];
    bool hunts; /* its heavy guns go for a boss, a healer or the like */
    bool casts;
    double nerve[POWERS_MAX]; /* the pressure that it waits for: casting.h */
} Taste;

/* Sees only the preview, saves little, leaves the targeting alone, uses a
 * power late, and likes some towers a little more than others. */
Taste taste_of_beginner(const Map *map, Random *random);

/* The best that is known for a map that has not been tried. */
Taste taste_of_expert(const Map *map);

/* Draws about one trait in `rarity` anew. */
void taste_vary(Taste *taste, const Map *map, Random *random, int rarity);
