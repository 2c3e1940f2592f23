/* What a card does to a map's definitions. `card` is its group of settings.
 * What follows from the definitions, such as a tower at each tier, is out of
 * date afterwards: see hand.h. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Changes which towers and powers there are. */
void card_stock(Map *map, Setting *card, Problems *problems);

/* Changes numbers. A card may name what this map doesn't have. */
void card_patch(Map *map, Setting *card, Problems *problems);

/* Does both, on a map that is to be thrown away, to find what is wrong with
 * a card. Here all that it names must be known. */
void card_try(Map *map, Setting *card, Problems *problems);
