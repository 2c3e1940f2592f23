/* Showing part of something that is too long for its box. */
#pragma once

#include "ui/ui.h"

/* Marks the corners of a box, to show that there is more above or below. */
void scroll_marks(Ui *ui, Box box, bool above, bool below);

/* Draws what `write` writes, less its first `*scroll` rows. It lowers that
 * number if it would scroll past the end. */
void scroll_text(Ui *ui, Box box, int *scroll,
                 void (*write)(const void *owner, Pen *pen),
                 const void *owner);
