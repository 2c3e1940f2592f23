/* The help screen: how to play, the player's keys, and the pages of
 * codex.h. */
#pragma once

#include "ui/ui.h"

/* Opens it, on the top screen's topic if that has one, or closes it if it is
 * open. */
void help_toggle(Ui *ui);
