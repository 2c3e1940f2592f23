/* The rich look on an IBM PC's terminal, which has 16 colours for ink and 8
 * for paper. As in the art of the BBSes, shaded blocks mix the others. */
#pragma once

#include "render/canvas.h"

/* The nearest cell that needs only the first 8 colours, and bold for the
 * bright inks. A cell that needs no more than that stays as it is. */
Cell pc_colours_fit(Cell cell);
