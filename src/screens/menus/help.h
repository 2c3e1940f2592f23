/* The help: how to play, the keys as they are bound, and the codex. */
#pragma once

#include "ui/ui.h"

/* Opens it, on the top screen's topic if that has one, or closes it if it is
 * open. */
void help_toggle(Ui *ui);
