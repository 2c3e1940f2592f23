/* The toolbox, and the details of whatever the player is pointing at. */
#pragma once

#include "screens/play/stage.h"

void sidebar_draw(const Stage *stage);
