/* Descriptions of powers in plain English. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* A list of what a power does: "44 blast damage, lands after 0.7s". Its
 * damage grows with each wave, so the caller says which `damage` to show. */
Phrase phrase_power(const PowerDef *def, int damage);

/* "3 enemies" or "1 tower": `count` of whatever this power affects. */
Phrase phrase_reached(const PowerDef *def, int count);
