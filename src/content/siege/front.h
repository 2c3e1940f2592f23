/* A front is the map of one battle, before any card: its board and its
 * waves. */
#pragma once

#include "sim/map.h"

/* Gives a front the name that its seed decides. */
void front_give_name(Front *front);

/* For the caller to free. It has the standard toolbox and powers. */
Map *front_map(const Front *front);
