/* Zooming in to the large board, in a window that is too small for it. */
#pragma once

#include "ui/ui.h"

void zoom_toggle(Ui *ui);

/* Says that a larger window would show sprites, if that is true and this
 * player has never been told. */
void zoom_advertise(Ui *ui, const Map *map);
