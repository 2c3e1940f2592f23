/* A page of all the waves, with health, armour, resistances and gate. */
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

/* It opens on the next wave. The stage must outlast it. */
void waves_page_open(Ui *ui, const World *world);
