/* What the next wave holds, in one row and in as much detail as fits. */
#pragma once

#include "render/pen.h"
#include "sim/world.h"

/* Fitting the words takes as long as the rest of a frame, so the row is
 * cached, with the values that it depends on. A zeroed one is empty. */
typedef struct {
    const Map *map;
    int wave;
    Look look;
    ARRAY(Cell) cells;
} NextWave;

/* Fills the rest of the pen's row. */
void next_wave_write(NextWave *kept, Pen *pen, const World *world);

void next_wave_free(NextWave *kept);
