#include "term/banner.h"

#include "term/terminfo.h"

#include <string.h>

/* The cursor is saved and put back, so that it stays where ncurses left it.
 */
#define SIZE_ROWS(first, second) \
    "\0337\033[H\033#" first "\033[2H\033#" second "\0338"

/* A banner's letters stand in the even columns of the first row. */
static bool is_untouched(const Canvas *canvas)
{
    for (int at = 0; at < BANNER_ROWS * canvas->width; at++) {
        Cell cell = canvas->cells[at];
        bool is_letter =
            at < canvas->width && at % 2 == 0 && text_is_plain(cell.glyph);
        if (!is_letter && !cell_is_blank(cell))
            return false;
    }
    return true;
}

bool banner_arrange(Canvas *canvas)
{
    if (!canvas->has_banner || canvas->height <= BANNER_ROWS ||
        !is_untouched(canvas))
        return false;
    Cell *top = canvas_cell(canvas, 0, 0),
         *bottom = canvas_cell(canvas, 0, 1);
    for (int from = 0; from < canvas->width; from += 2)
        bottom[from / 2] = top[from];
    memcpy(top, bottom, (size_t)canvas->width * sizeof *top);
    /* A move into the missing half of a row would stop short. */
    if (canvas->cursor_y < BANNER_ROWS)
        canvas->cursor_x = 0;
    return true;
}

int banner_enlarge(bool on)
{
    const char *text = on ? SIZE_ROWS("3", "4") : SIZE_ROWS("5", "5");
    terminfo_send(text);
    return (int)strlen(text);
}
