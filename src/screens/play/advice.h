/* Advice on beating a kind of enemy with the towers that this map has. */
#pragma once

#include "base/phrase.h"
#include "session/review.h"
#include "sim/world.h"

/* The enemy's `counter` text. A sentence that names only missing towers is
 * left out, and a note lists any other missing towers that it names. */
Phrase advice_against(const Map *map, const EnemyDef *def);

/* A warning if there are guns on the board, but none can hurt this kind of
 * enemy. Empty otherwise. */
Phrase advice_if_unhurt(const World *world, const EnemyDef *def);

/* Advice after enemies got through, which depends on how hurt they were. */
Phrase advice_after(const Map *map, const Loss *loss);
