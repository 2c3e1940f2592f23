/* Finds which cells of a picture have changed since the last picture. Only
 * those need to be sent to a terminal. */
#pragma once

#include "base/memory.h"
#include "render/board.h"

/* A zeroed Changes has seen no picture yet. */
typedef struct {
    ARRAY(Cell) before;
    ARRAY(int) changed; /* by the last frame that changed any */
} Changes;

/* Compares the board with the last that was noted. Call it before marking,
 * or the marks would count as changes themselves. */
void changes_note(Changes *changes, const Board *board);
void changes_mark(const Changes *changes, const Board *board);
void changes_free(Changes *changes);
