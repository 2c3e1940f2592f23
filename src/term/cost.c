#include "term/cost.h"

#include "term/terminfo.h"

/* The bytes of a colour, as an ANSI terminal takes them. */
enum { BASIC_COLOUR = 5, NUMBERED_COLOUR = 11, DIRECT_COLOUR = 18 };

enum { UTF8_GLYPH = 3 };

static int bytes_of(const char *text)
{
    Padded padded = {.size = 0};
    terminfo_append(&padded, text);
    return (int)padded.size;
}

Costs costs_start(const Traits *traits)
{
    enum { STEPS = 30 }; /* of a usual move, if it must go step by step */
    int sgr0 = bytes_of(terminfo_string("sgr0"));
    int smso = bytes_of(terminfo_string("smso"));
    return (Costs){.move = *terminfo_string("cup")
                               ? bytes_of(terminfo_move(40, 5))
                               : STEPS * bytes_of(terminfo_string("cuf1")),
                   .effect = MAX(sgr0, smso),
                   .alternate = bytes_of(terminfo_string("smacs")),
                   .glyph = 1 + bytes_of(terminfo_string("rmp")),
                   .colour = traits->direct_colour ? DIRECT_COLOUR
                                                   : NUMBERED_COLOUR,
                   .pen = UNSTYLED};
}

static int colour_cost(const Costs *costs, Paint paint)
{
    if (paint == PAINT_OWN)
        return 0;
    return paint < FIRST_FIXED ? BASIC_COLOUR : costs->colour;
}

static int style_cost(const Costs *costs, Style to)
{
    Style from = costs->pen;
    unsigned changed = from.effects ^ to.effects;
    int bytes = changed & ALTERNATE ? costs->alternate : 0;
    changed &= ~(unsigned)ALTERNATE;
    if (!changed && from.fore == to.fore && from.back == to.back)
        return bytes;
    bool resets = changed ||
                  (to.fore == PAINT_OWN && from.fore != PAINT_OWN) ||
                  (to.back == PAINT_OWN && from.back != PAINT_OWN);
    return bytes + resets * costs->effect + colour_cost(costs, to.fore) +
           colour_cost(costs, to.back);
}

/* ncurses crosses a short gap by writing it again, if its style allows. */
static int move_cost(const Costs *costs, int to)
{
    int gap = to - costs->pen_at;
    if (gap < 0 || (gap > 0 && costs->pen.effects))
        return costs->move;
    return MIN(gap, costs->move);
}

void costs_add_cell(Costs *costs, int at, Cell cell)
{
    bool is_utf8 = cell.glyph > '~' && !(cell.style.effects & ALTERNATE);
    costs->total.cells++;
    costs->total.bytes += move_cost(costs, at) +
                          style_cost(costs, cell.style) +
                          (is_utf8 ? UTF8_GLYPH : costs->glyph);
    costs->pen = cell.style;
    costs->pen_at = at + 1;
}

/* ncurses ends each refresh with a plain pen, at the cursor. */
void costs_add_refresh(Costs *costs)
{
    costs->total.bytes += costs->move + style_cost(costs, UNSTYLED);
    costs->pen = UNSTYLED;
}
