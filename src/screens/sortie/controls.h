/* The controls of Sortie, the arcade mode. They turn keys and the mouse into
 * commands, and pause to let the player get ready. */
#pragma once

#include "screens/play/game.h"

extern const Controls SORTIE_CONTROLS;
