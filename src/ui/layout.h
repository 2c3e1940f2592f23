/* Where the parts of a screen go, on a terminal of any size. */
#pragma once

#include "render/board.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 }; /* the minimum */

typedef struct {
    /* From the top. */
    Box status;
    Box board, side;
    Box preview, message, keys;
    /* In place of the board, the sidebar and the preview. */
    Box page;
    bool can_zoom; /* the whole map fits only on the small board */
} Layout;

/* What the layout must make room for. */
typedef struct {
    Look look;
    int tiles_wide, tiles_high;
    bool may_join_bars; /* two to a row, if that lets the board be larger */
    bool is_zoomed;
} Contents;

Layout layout_for(int width, int height, Contents contents);

/* The smallest window in which all of a map fits on the large board. */
Box window_for_sprites(const Map *map);

/* A box of this size, or as much of it as fits, in the middle of `room`. */
Box box_centred(Box room, int width, int height);
