/* Which cards a run can be offered: only those that can still change it. Each
 * function takes a battle that has the run's cards and its place. */
#pragma once

#include "content/siege/plan.h"
#include "content/siege/run.h"

enum { RUN_TOWERS_MAX = 7 }; /* in a run's toolbox, apart from walls */

/* Sets of CardKind. */
enum {
    RELICS = 1 << CARD_RELIC,
    CURSES = 1 << CARD_CURSE,
    PIECES = 1 << CARD_TOWER | 1 << CARD_POWER
};

/* Whether gaining the card, or making it stronger, would change something. */
bool draft_is_useful(const Map *map, const Card *card);
bool draft_can_improve(const Map *map, const Card *card);

/* A bit for each DamageType and trait that a shot has. */
int draft_traits(const ShotDef *shot);

/* A copy of a map's towers, powers, commanders and balance, with the card's
 * patches on them. The caller frees it. */
Map *draft_patch(const Map *map, const Card *card);

/* Names a useful card of one of these kinds, or else a relic, that is not yet
 * in `offer`. `odds` says how likely a card of each Rarity is. False if there
 * is none. */
bool draft_card(const Map *map, const RunOffer *offer, int kinds,
                const int *odds, Random *random, char name[NAME_SIZE]);
