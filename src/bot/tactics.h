/* Tactics: all the settings that make one bot play differently from
 * another. */
#pragma once

#include "bot/sites.h"

/* Which commands a bot may give while a wave runs. */
typedef enum { ORDERS_ALL, ORDERS_BUT_MARCH, ORDERS_NONE } Orders;

typedef struct {
    /* These multiply what a purchase seems worth. 0 rules it out. */
    double towers[TOOLBOX_SIZE];
    double branches[TOOLBOX_SIZE][BRANCHES];
    int lookahead;        /* waves that it sees beyond the preview */
    int saving;           /* gold it will save up, for each wave so far */
    double maze_weight;   /* how much it likes a longer way */
    double clustering;    /* how much it likes its towers together */
    double spread_weight; /* and apart, if enemies punish a crowd */
    bool shapes_land;     /* it clears forest, and builds fences */
    Block block;          /* where its guns must stand */
    uint64_t seed;

    /* How it fights. */
    int look_interval; /* ticks between its looks at a wave */
    bool is_alert;     /* it aims towers, leads powers and reacts to marks */
    Targeting targeting[TOOLBOX_SIZE];
    bool hunts_bosses; /* its slow guns aim at bosses and shield bearers */
    bool uses_powers;
    double power_threshold[POWERS_MAX]; /* see use_power.h */
    Orders orders;

    /* How it leads its commander. */
    double ability_threshold; /* as for a power */
    double
        patience; /* how many times better a tile must be, to march there */
    double calm;  /* the higher, the less it chases those that may leak */
    double foresight; /* how much it minds enemies that have yet to enter */
    double whim;      /* the most that chance adds to the worth of a post */
} Tactics;

/* A beginner sees only the preview, saves little, never changes targeting,
 * uses powers late, and likes some towers a little more than others. */
Tactics tactics_of_beginner(const Map *map, Random *random);

/* The best general tactics, for a map that has not been tried. */
Tactics tactics_of_expert(const Map *map);

/* Gives about one setting in `rarity` a new random value. */
void tactics_vary(Tactics *tactics, const Map *map, Random *random,
                  int rarity);
