/* The sidebar shares its rows out: to the toolbox, the powers and the
 * details first, and what is left to this wave's damage and the next waves.
 */
#pragma once

#include "screens/play/stage.h"

void sidebar_draw(const Stage *stage);
