/* Choosing a map: the campaign, the daily, a random one and the user's own,
 * each shown at full size. */
#pragma once

#include "ui/ui.h"

void map_menu_open(Ui *ui);
