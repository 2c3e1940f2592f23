/* Playing Sortie: keys and the mouse to commands, and the pauses that let
 * the player get ready. */
#pragma once

#include "screens/play/game.h"

extern const Controls SORTIE_CONTROLS;
