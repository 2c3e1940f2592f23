/* Playing tower defence: keys and clicks, turned into commands. */
#pragma once

#include "screens/play/game.h"

extern const Controls DEFENCE_CONTROLS;
