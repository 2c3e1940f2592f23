/* Puts a challenge and cards on a map, before its game begins. The cards that
 * are on a map are called its hand. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

typedef struct {
    int challenge;     /* from 1, or 0 for none */
    const char *cards; /* their names, as in "swift,fog", or NULL */
    bool only_modifiers;
    /* The first seat's commander, or "none"; NULL for the map's first. One
     * that the map doesn't list counts as a card, so the game earns no medal
     * and has a leaderboard of its own. */
    const char *commander;
} Deal;

/* Returns the map with the cards on it, or NULL after a problem. `map` may be
 * NULL, and must not be used afterwards. The cards go on in the order of the
 * map's deck, however they were named. */
Map *hand_deal(Map *map, Deal deal, Problems *problems);

/* Like hand_deal, with cards from anywhere and in the order given. */
Map *hand_play(Map *map, const Deck *cards, Problems *problems);

/* Gives the first seat one of the map's own commanders; NULL for its first.
 */
void hand_choose_commander(Map *map, const char *name);

/* Sets the names of a hand's cards, and looks for one among them. */
void hand_name(CardHand *hand, const Deck *cards);
bool hand_holds(const CardHand *hand, const char *name);

/* Lists the challenge and the cards that are on a map. Only their names and
 * descriptions are set. The caller frees the array. */
Deck hand_cards(const CardHand *hand);

/* Makes it a co-op map, if `seats` is more than 1. A record then holds the
 * number, and the game has a leaderboard of its own. As with hand_deal, `map`
 * must not be used afterwards. */
Map *hand_seat(Map *map, int seats, Problems *problems);
