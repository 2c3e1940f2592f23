/* Ticks that are wrong on purpose. They are made of the game's own phases,
 * so that the game needs no switch for them. */
#pragma once

#include "screens/learn/lesson.h"

/* For FLAW_NO_LEAD and FLAW_NO_SWEEP. */
void flawed_tick(World *world, Flaw flaw);
