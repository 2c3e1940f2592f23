/* The rich look on an IBM PC's terminal, which has 16 text colours and 8
 * background colours. Shaded blocks mix two of them to make others. */
#pragma once

#include "render/canvas.h"

/* The most similar cell that uses only the first 8 colours, with bold type
 * for bright text. A cell that already does is not changed. */
Cell pc_colours_fit(Cell cell);
