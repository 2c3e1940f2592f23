/* The numbers that a card changes, such as "Damage 3 to 5". They are found
 * by comparing the map with the card and without it, so they are right for
 * any card, whichever other cards are in play. */
#pragma once

#include "base/phrase.h"
#include "sim/map.h"

/* Towers are compared without upgrades, and new towers are left out. */
Phrase phrase_changes(const Map *before, const Map *after);
