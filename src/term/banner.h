/* A heading in the VT100's letters of double size, in the top two rows.
 *
 * The size belongs to a whole row, which then has half as many cells. ncurses
 * knows nothing of that, so the painter lets it write in those rows only
 * while they have their usual size. */
#pragma once

#include "render/canvas.h"

enum { BANNER_ROWS = 2 };

/* If the canvas has a banner that nothing has been drawn over, this moves its
 * letters to where rows of double size need them, and returns true. */
bool banner_arrange(Canvas *canvas);

/* Changes the size of those rows. Returns the bytes that it sent. */
int banner_enlarge(bool on);
