/* The rich look on an IBM PC's terminal, which has 16 text colours and 8
 * background colours. Shaded blocks mix two of them to make others. */
#pragma once

#include "render/canvas.h"

/* The nearest cell that needs only the first 8 colours, and bold for the
 * bright inks. A cell that needs no more than that stays as it is. */
Cell pc_colours_fit(Cell cell);
