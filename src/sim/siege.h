/* Where a map is in a run of Siege, and what is offered when it is won. The
 * offers are part of the map, so a record holds them. It then replays even if
 * the cards or the generator in content/siege/ change. */
#pragma once

#include "sim/defs.h"

enum { RANK_TOP = 10, BATTLES_MAX = 20, FRONT_SEED_MAX = 1000000000 };

/* In the order in which they come. */
typedef enum { OFFER_OF_CARDS, OFFER_OF_MAPS, OFFERS } SiegeOffer;

enum { CARD_CHOICES = 3, MAP_CHOICES = 2 };

/* A front is a map that can be chosen for the next battle. This and the
 * player's cards are enough to make the map. */
typedef struct {
    char name[NAME_SIZE]; /* one word, such as "wolf-ford" */
    char army[NAME_SIZE];
    char prize[NAME_SIZE]; /* the card that winning it earns, or "" */
    int perilous;
    int seed; /* for its board, its waves and its own offers */
} Front;

typedef struct {
    int battle, battles; /* from 1; 0 on a map that is in no run */
    int rank;
    int waves_before; /* in the earlier battles */
    Front front;
    char cards[CARD_CHOICES][NAME_SIZE];
    Front fronts[MAP_CHOICES];
} Siege;

static inline int offer_size(SiegeOffer offer)
{
    return offer == OFFER_OF_CARDS ? CARD_CHOICES : MAP_CHOICES;
}

/* `choice` counts from 0. */
static inline const char *offer_name(const Siege *siege, SiegeOffer offer,
                                     int choice)
{
    return offer == OFFER_OF_CARDS ? siege->cards[choice]
                                   : siege->fronts[choice].name;
}
