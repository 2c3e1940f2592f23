/* Putting a challenge and cards on a map, before its game begins. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

typedef struct {
    int challenge;     /* from 1, or 0 for none */
    const char *cards; /* their names, as in "swift,fog", or NULL */
    bool only_modifiers;
} Deal;

/* Uses `map` up, which may be NULL. Gives the map to play, whose `hand` says
 * what was put on it, or NULL and a problem. The cards go on in the order
 * of the map's deck, so the order in which they are named doesn't matter. */
Map *hand_deal(Map *map, Deal deal, Problems *problems);

/* The same with cards from anywhere, in the order given. */
Map *hand_play(Map *map, const Deck *cards, Problems *problems);

/* Sets the names of a hand's cards, and looks for one among them. */
void hand_name(CardHand *hand, const Deck *cards);
bool hand_holds(const CardHand *hand, const char *name);

/* The challenge and then the cards that are on a map, by name and `about`
 * alone. The caller frees the array. */
Deck hand_cards(const CardHand *hand);

/* Makes it a co-op map for so many, unless that is one. As with cards, a
 * record then holds the number, and the game has a leaderboard of its own.
 * Uses `map` up in the same way. */
Map *hand_seat(Map *map, int seats, Problems *problems);
