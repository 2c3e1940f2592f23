/* Draws the sidebar. The toolbox, the powers and the details get their rows
 * first. Any rows that are left show this wave's damage and the next
 * waves. */
#pragma once

#include "screens/play/stage.h"

void sidebar_draw(const Stage *stage);
