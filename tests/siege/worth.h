/* What a card is worth, apart from the luck of a run. */
#pragma once

#include "sim/map.h"

/* The fifth battle of a run whose choices were made by lot, and whose battles
 * were not played. For the caller to free. */
Map *worth_midway(int seed);

/* How much tougher a battle can be with the card than without, before one of
 * ace's plain rehearsals loses ten lives: 1.2 is a fifth. It is the geometric
 * mean over that many midway battles at which the card could be offered. */
double worth_of(const Card *card, int battles);

/* The same battle with more cards on it, as in "glue shatter". */
Map *siege_map_with(const Map *map, const char *cards);
