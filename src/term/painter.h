/* Makes the screen match a canvas, through ncurses. It sends only as many
 * bytes at a time as the connection can take. */
#pragma once

#include "render/canvas.h"
#include "term/colours.h"
#include "term/cost.h"
#include "term/traits.h"

/* All zeroes is a painter with nothing to do. */
typedef struct {
    Traits traits;
    unsigned reverse; /* ncurses' attribute for it on this terminal */
    Canvas wanted, shown;
    bool wants_banner, shows_banner;
    Colours colours;
    Costs costs;
    bool unfinished; /* some of `wanted` has not been sent */
    bool has_wiped;  /* a cell that this pass may have gone by */
    int lap, next;   /* where the budget ran out */
} Painter;

/* Starts again from a blank screen of this terminal. */
void painter_reset(Painter *painter, const Traits *traits);
void painter_free(Painter *painter);

/* Makes this the picture to work toward. */
void painter_want(Painter *painter, const Canvas *canvas);

/* Sends about `budget` bytes at most, and estimates how many it did. */
int painter_paint(Painter *painter, int budget);
