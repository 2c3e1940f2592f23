/* Watching another player's game as it is played, from their live journal. */
#pragma once

#include "ui/ui.h"

/* Lists who is playing now, and lets the player pick a game to watch. */
void who_open(Ui *ui);

/* Opens the screen, or says in the message row why it can't. */
void watch_open(Ui *ui, const char *player);

/* Whether this player is allowed to watch the other one now. */
bool watch_is_allowed(const Store *store, const char *player,
                      Problems *problems);
