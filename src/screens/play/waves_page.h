/* A page of all the waves, with health, armour, resistances and gate. */
#pragma once

#include "screens/play/stage.h"

/* It opens on the next wave. The stage must outlast it. */
void waves_page_open(const Stage *stage);
