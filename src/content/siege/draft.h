/* What a run is offered: only cards that help its towers or powers, and
 * armies that its towers can hurt. */
#pragma once

#include "base/random.h"
#include "sim/map.h"

enum { RUN_TOWERS_MAX = 7 }; /* in a run's toolbox, apart from walls */

/* Whether a run that has come to this map could be offered the card. */
bool draft_is_useful(const Map *map, const Card *card);

/* Whether some tower that needs no water or road can hurt this kind. */
bool draft_can_hurt(const Map *map, const EnemyDef *def);

/* Picks a front that is not perilous, with an army that this map's towers can
 * hurt. */
Front draft_front(const Map *map, int battle, Random *random);

/* Picks the offers that follow a battle, and puts them in
 * `map->hand.siege`. */
void draft_offers(Map *map, Random *random);
