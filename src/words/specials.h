/* Towers' special rules in words, for a player who can't see the board. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* The wire or mine on a tile, and what the special rules do for the tower
 * there. It may be empty. */
Phrase phrase_specials(const World *world, Tile tile);
