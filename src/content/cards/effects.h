/* What a card does to a map's definitions. `card` is its group of settings.
 * Values that are worked out from the definitions, such as a tower at each
 * tier, are out of date afterwards. hand.c works them out again. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Changes which towers and powers there are. */
void card_change_toolbox(Map *map, Setting *card);

/* Changes numbers. A card may name what this map doesn't have. */
void card_patch(Map *map, Setting *card);

/* Does both on a spare copy of a map, to find a card's mistakes. Here every
 * name in the card must be known. */
void card_try(Map *map, Setting *card);
