/* Enemies' tricks and attacks, in plain English. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* What a kind can do, from its numbers: "dives 10 tiles when hurt". */
Phrase phrase_tricks(const Map *map, const EnemyDef *def);

/* What one is doing now: "under the ground, hardened to fire". */
Phrase phrase_doings(const Enemy *enemy);

/* A sentence for a mark, a phase and the like. Empty for any other event,
 * and for those that come too fast to read. */
Phrase phrase_trick_event(const World *world, const Event *event);

/* A sentence for a tile that is marked. */
Phrase phrase_blow(const Map *map, const Blow *blow);
