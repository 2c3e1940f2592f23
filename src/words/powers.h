/* Powers in plain English. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* What it does, from its numbers: "44 blast damage, lands after 0.7s".
 * `damage` is that of the wave in question. */
Phrase phrase_power(const PowerDef *def, int damage);

/* Whole seconds of a wave until it is ready, rounded up. */
int power_seconds_left(const Powers *powers, int kind);

/* "3 enemies" or "1 tower", for a number from power_catch. */
Phrase phrase_catch(const PowerDef *def, int count);
