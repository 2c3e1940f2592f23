/* Draws one region of a run: its land, its stops and the ways between them.
 */
#pragma once

#include "sim/siege.h"
#include "ui/ui.h"

/* The region of the stops that come next. */
int region_ahead(const Siege *siege);

/* Whether some way leads from where the run is to this stop. */
bool region_can_reach(const Siege *siege, const Stop *stop);

Ink stop_ink(const Stop *stop);

/* A click gives ACTION_ROW and a stop's index. `chosen` may be NULL. */
void region_draw(Ui *ui, Box box, const Siege *siege, const Stop *chosen);
