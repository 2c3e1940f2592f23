/* The parts that screens are put together from. */
#pragma once

#include "render/pen.h"
#include "ui/list.h"

enum { BUTTON_GAP = 2 };

/* The bar across the top, with a title in it. The pen goes on after that. */
Pen title_bar(Ui *ui, const char *title);

/* On a terminal that has letters of double size, writes a heading in them
 * over the top two rows. Returns false, and draws nothing, on any other. */
bool banner(Ui *ui, const char *text);

/* A pen for the sidebar, inside its margins. */
Pen side_pen(Ui *ui);

/* A pen for the message row. It draws nothing while a message is there. */
Pen hint_pen(Ui *ui);

/* Wipes a box to the colour of `paper`, and gives a pen for it. */
Pen blank_pen(Ui *ui, Box box, Ink paper);

/* A row that begins a part of the sidebar: a title, and then a line. */
void section(Pen *pen, const char *title);

/* Writes an action's key and a label, and makes them clickable. Writes
 * nothing if they don't both fit. */
void button(Ui *ui, Pen *pen, Action action, const char *label);

/* The same for two keys that share a label, as in "Left Right page". */
void button_pair(Ui *ui, Pen *pen, Action first, Action second,
                 const char *label);

/* Blanks the key bar and puts help and quit at its right end. The pen is
 * for the screen's own buttons, the most useful first. */
Pen key_bar(Ui *ui);

/* One of several choices in a row. A click on it gives the action and the
 * value. */
void tab_draw(Ui *ui, Pen *pen, const char *label, bool is_chosen,
              Action action, int value);

/* A row of tabs, which can be clicked. `names` ends with NULL. */
void tabs_draw(Ui *ui, Pen *pen, const char *const *names, int chosen);

/* The tab that is chosen after an act. */
int tabs_act(int chosen, int count, Act act);

/* Numbers drawn as bars. */
typedef struct {
    int64_t value;
    Ink ink;
} GraphBar;

/* Upright bars, one cell wide, on `rows` rows. A value of `top` or more fills
 * them all. If the pen is too narrow, the first bars are left out. */
void graph_draw(Pen *pen, const GraphBar *bars, int count, int64_t top,
                int rows);

/* One row, filled as far as `part` is of `whole`. */
void graph_share(Pen *pen, int64_t part, int64_t whole);
