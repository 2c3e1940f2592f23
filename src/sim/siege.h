/* A map's place in a run of Siege, and what is offered once it is won. The
 * offers are among its definitions, so a record holds them, and replays
 * whatever becomes of the cards and the generator in content/siege/. */
#pragma once

#include "sim/defs.h"

enum { RANK_TOP = 10, BATTLES_MAX = 20, LOT_MAX = 1000000000 };

/* In the order in which they come. */
typedef enum { OFFER_OF_CARDS, OFFER_OF_MAPS, OFFERS } SiegeOffer;

enum { CARD_CHOICES = 3, MAP_CHOICES = 2 };

/* A map that can be chosen: with the player's cards, all that makes it. */
typedef struct {
    char name[NAME_SIZE]; /* one word, such as "wolf-ford" */
    char army[NAME_SIZE];
    char prize[NAME_SIZE]; /* the card that winning it earns, or "" */
    int perilous;
    int lot; /* the seed of its board, its waves and its own offers */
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
