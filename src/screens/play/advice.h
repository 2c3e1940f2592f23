/* Advice on beating a kind of enemy with the towers that this map has. */
#pragma once

#include "base/phrase.h"
#include "session/review.h"

/* The enemy's `counter` text. A sentence that names only missing towers is
 * left out, and a note lists any other missing towers that it names. */
Phrase advice_against(const Map *map, const EnemyDef *def);

/* Advice after enemies got through, which depends on how hurt they were. */
Phrase advice_after(const Map *map, const Loss *loss);
