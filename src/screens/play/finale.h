/* A game often ends with a boss's death. This holds the results back for the
 * second that it takes to see that. */
#pragma once

#include "screens/play/stage.h"

/* Puts `game` in front again until its stage's flashes are over, if one of
 * them is worth it, and then forgets them. */
void finale_push(Screen *game, Stage *stage);
