/* Estimates how many bytes ncurses sends for a frame, since it doesn't say.
 */
#pragma once

#include "render/canvas.h"
#include "term/traits.h"

/* One more effect, for a cell on its way to ncurses: the glyph belongs to the
 * alternate character set. */
enum { ALTERNATE = 1 << 15 };

/* How a terminal writes when it has been told nothing. */
#define UNSTYLED ((Style){PAINT_OWN, PAINT_OWN, 0})

typedef struct {
    /* What things take on this terminal, with their padding. */
    int move, effect, alternate, glyph, colour;
    /* Where its cursor will be, and in what style it will write. */
    int pen_at;
    Style pen;
    FrameCost total;
} Costs;

/* Call it once ncurses has read the terminal's description. */
Costs costs_start(const Traits *traits);

/* `at` counts cells from the top left, row by row. */
void costs_add_cell(Costs *costs, int at, Cell cell);
void costs_add_refresh(Costs *costs);
