/* Rows in columns, with one row chosen. A list makes each column as wide as
 * its widest cell, scrolls to keep the chosen row in view, and lets the mouse
 * choose. Most screens get one through page.h. */
#pragma once

#include "ui/ui.h"

enum { COLUMNS_MAX = 10 };

/* While this is a list's choice, a key or a click can choose a row, but can't
 * select one. */
enum { NO_ROW = -1 };

/* Set `count`. The rest may start as zero. */
typedef struct {
    int count;
    int chosen;
    int top; /* the first row in view */
    /* Where each column began on the screen, in the last frame. */
    int starts[COLUMNS_MAX];
} List;

/* A row that is being written, one cell after another. */
typedef struct {
    int index;
    bool is_top; /* it is the first row in view */
    /* The rest is for list.c. */
    struct Sizes *sizes;
    int column; /* the one that `pen` is in */
    Pen line, pen;
} Row;

typedef void WriteRow(const void *owner, Row *row);

/* Draws the headings, and as many rows as fit in the pen's box. The pen ends
 * below them. `headings` ends with NULL, and may be NULL itself. */
void list_draw(Ui *ui, List *list, Pen *pen, const char *const *headings,
               WriteRow *write_row, const void *owner);

/* Writes the next cell. Text that is too long for it ends in "..". */
void cell(Row *row, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* The same for a number: it and its heading go at the column's right end. */
void cell_right(Row *row, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* A pen for the next cell, for one that is more than a text in one ink. */
Pen *cell_pen(Row *row);

/* The same, and its column takes the room that the others leave. */
Pen *cell_wide(Row *row);

/* Writes across all the cells that are left, and widens none of them. */
void cell_to_end(Row *row, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* Puts brackets round the cell that was just written, for a list in which
 * the player also chooses a column. */
void cell_mark(Row *row);

/* Highlights the pen's row, and puts > at its start. That mark shows the
 * choice on a terminal that has no reverse video. */
void mark_choice(Pen pen);

/* Moves the choice. Returns true if the player has selected the chosen row,
 * with a key or a click. */
bool list_act(List *list, Act act);

/* Brings the choice back into the list, after `count` has changed. */
void list_set_count(List *list, int count);

/* Two more for anything that is too long for its box. */

/* Marks the corners of a box, to show that there is more above or below. */
void scroll_marks(Ui *ui, Box box, bool above, bool below);

/* Draws what `write` writes, less its first `*scroll` rows. It lowers that
 * number if it would scroll past the end. */
void scroll_text(Ui *ui, Box box, int *scroll,
                 void (*write)(const void *owner, Pen *pen),
                 const void *owner);
