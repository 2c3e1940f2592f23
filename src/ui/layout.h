/* Where the parts of a screen go, on a terminal of any size. */
#pragma once

#include "render/canvas.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 }; /* the minimum */

typedef struct {
    /* From the top. */
    Box status;
    Box board, side;
    Box preview, message, keys;
    /* In place of the board, the sidebar and the preview. */
    Box page;
} Layout;

Layout layout_for(int width, int height);

/* A box of this size, or as much of it as fits, in the middle of `room`. */
Box box_centred(Box room, int width, int height);
