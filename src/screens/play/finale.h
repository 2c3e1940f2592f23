/* A game often ends with a boss's death. This delays the results screen for a
 * second, so that the player can see it. */
#pragma once

#include "screens/play/stage.h"

/* If an important effect is playing, shows `game` again until it ends. */
void finale_push(Screen *game, Stage *stage);
