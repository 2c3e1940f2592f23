/* What a run is offered: cards that can do something for its toolbox, and
 * armies that its toolbox can touch. */
#pragma once

#include "base/random.h"
#include "sim/map.h"

enum { RUN_TOWERS_MAX = 7 }; /* in a run's toolbox, apart from walls */

/* Whether a run that has come to this map could be offered the card. */
bool draft_is_useful(const Map *map, const Card *card);

/* Whether some tower that needs no water or road can hurt this kind. */
bool draft_can_touch(const Map *map, const EnemyDef *def);

/* A quiet one, whose army this map's toolbox can touch. */
Front draft_front(const Map *map, int battle, Random *random);

/* Draws the offers that follow a battle, into `map->hand.siege`. */
void draft_offers(Map *map, Random *random);
