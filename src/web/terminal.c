/* A web page in the place of a terminal: the part of term/terminal.h that
 * the game loop uses. */
#include "term/terminal.h"

#include "base/memory.h"
#include "web/browser.h"

enum { OWN_FORE = 0xd0d0d0, OWN_BACK = 0x000000 };

_Static_assert(INPUT_WHEEL == 6 && INPUT_SUSPEND == 8 &&
                   PRESS_BACK_TAB == 0x110009,
               "page/input.js has these numbers too");

static ARRAY(PageCell) shown;
static FrameCost cost;
static bool uses_mouse;

const Traits *terminal_traits(void)
{
    static Traits traits = {.most_colours = FIXED_COLOURS, .unicode = true};
    traits.width = browser_columns();
    traits.height = browser_rows();
    return &traits;
}

void terminal_wait(int64_t microseconds, bool frame_waiting)
{
    browser_wait(frame_waiting ? 0 : (double)microseconds / 1000);
}

bool terminal_read(Input *input)
{
    for (int got[4]; browser_read(got);) {
        *input = (Input){(InputType)got[0], got[1], got[2], .y = got[3]};
        if (uses_mouse || input->type < INPUT_POINT ||
            input->type > INPUT_WHEEL)
            return true;
    }
    return false;
}

static PageCell page_cell(Cell cell)
{
    Style style = cell.style;
    int fore = style.fore == PAINT_OWN ? OWN_FORE : paint_rgb(style.fore);
    int back = style.back == PAINT_OWN ? OWN_BACK : paint_rgb(style.back);
    bool swaps = style.effects & REVERSE;
    return (PageCell){cell.glyph, swaps ? back : fore, swaps ? fore : back,
                      (int)style.effects};
}

void terminal_show(const Canvas *canvas)
{
    int count = canvas->width * canvas->height, changed = 0;
    while (shown.count < count)
        ARRAY_PUSH(shown, (PageCell){0});
    for (int i = 0; i < count; i++) {
        PageCell cell = page_cell(canvas->cells[i]);
        changed += memcmp(&cell, &shown.items[i], sizeof cell) != 0;
        shown.items[i] = cell;
    }
    if (changed > 0)
        cost = (FrameCost){changed, changed * (int)sizeof(PageCell)};
    browser_show(shown.items, canvas->width, canvas->height,
                 canvas->cursor_shown
                     ? canvas->cursor_y * canvas->width + canvas->cursor_x
                     : -1);
}

FrameCost terminal_frame_cost(void)
{
    return cost;
}

void terminal_ring_bell(void)
{
    browser_ring_bell();
}

void terminal_use_mouse(bool on)
{
    uses_mouse = on;
}

/* A page has no slow line, no damaged screen and no palette. */

bool terminal_has_room(void)
{
    return true;
}

Detail terminal_detail(void)
{
    return DETAIL_FULL;
}

void terminal_forget_screen(void)
{
}

void terminal_use_palette(bool on)
{
    (void)on;
}
