/* An elite is a kind of enemy made from another, by a card's patches on
 * enemies. To the rules it is a kind like any other. */
#pragma once

#include "content/cards/patch.h"
#include "sim/map.h"

/* Whether a patch is for this kind. Naming a kind names its elites too. */
bool patch_takes_enemy(const Patch *patch, const Map *map,
                       const EnemyDef *def);

/* Makes `def`, a copy of the kind `base`, an elite by the card that a
 * setting names. */
bool elite_make(const Map *map, EnemyDef *def, int base, Setting *card);

/* Returns the kind of enemy called CARD-KIND, and adds it to the map if it is
 * new. Returns -1 after a problem. */
int elite_kind(Map *map, int base, Setting *card);
