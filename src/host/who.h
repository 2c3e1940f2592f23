/* A screen that lists who is playing now, and lets a player pick a game to
 * watch. */
#pragma once

#include "ui/ui.h"

void who_open(Ui *ui);
