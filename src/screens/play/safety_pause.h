/* What a player finds when the game has paused itself to save a life.
 * session/safety.h has the rule. */
#pragma once

#include "match/match.h"
#include "ui/ui.h"

/* Covers the game's message and keys, which stops its time. The next key or
 * click closes it, and does nothing else. `*shown` is the screen until it
 * closes, and then NULL. */
void safety_pause_open(Ui *ui, Match *match, Screen **shown);
