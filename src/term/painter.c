#include "term/painter.h"

#include "base/memory.h"
#include "base/number.h"
#include "term/font.h"
#include "term/terminfo.h"

#include <curses.h>

/* How far from the cursor a cell counts as its echo. */
enum { ECHO_COLUMNS = 4, ECHO_ROWS = 1 };

/* ncurses doesn't say how many bytes it sent, so they are estimated. These
 * are the costs of a colour, as an ANSI terminal takes them. */
enum { COLOUR_COST = 5, PALETTE_COST = 11, DIRECT_COST = 18 };

/* One more effect: the glyph is a letter of the alternate character set. */
enum { ALTERNATE = 1 << 15 };

static const Style UNSTYLED = {PAINT_OWN, PAINT_OWN, 0};

static int cost_of(const char *capability)
{
    Padded padded = {.size = 0};
    terminfo_append(&padded, capability);
    return (int)padded.size;
}

static void measure_costs(Painter *painter)
{
    enum { STEPS = 30 }; /* of a usual move, if it must go step by step */
    painter->move_cost = *terminfo_string("cup")
                             ? cost_of(terminfo_move(40, 5))
                             : STEPS * cost_of(terminfo_string("cuf1"));
    painter->effect_cost = MAX(cost_of(terminfo_string("sgr0")),
                               cost_of(terminfo_string("smso")));
    painter->alternate_cost = cost_of(terminfo_string("smacs"));
    painter->glyph_cost = 1 + cost_of(terminfo_string("rmp"));
}

void painter_reset(Painter *painter, const Traits *traits)
{
    painter_free(painter);
    canvas_start(&painter->wanted, traits->width, traits->height, UNSTYLED);
    canvas_start(&painter->shown, traits->width, traits->height, UNSTYLED);
    painter->colours.mode = traits->direct_colour ? COLOURS_DIRECT
                            : traits->own_palette ? COLOURS_OWN
                                                  : COLOURS_FIXED;
    painter->font = traits->font;
    measure_costs(painter);
    painter->reverse = termattrs() & A_REVERSE ? A_REVERSE : A_STANDOUT;
    /* Nothing here slides along a row, and looking for that is slow. */
    idcok(stdscr, false);
    erase();
    clearok(curscr, true);
    curs_set(0);
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->wanted);
    canvas_free(&painter->shown);
    *painter = (Painter){0};
}

static bool cursor_has_moved(const Painter *painter)
{
    return painter->wanted.cursor_x != painter->shown.cursor_x ||
           painter->wanted.cursor_y != painter->shown.cursor_y;
}

/* The first cell from `at` on that has to be sent, or else `end`. Most of a
 * frame is as it was, and that is skipped many cells at a time. */
static int next_change(const Painter *painter, int at, int end)
{
    enum { STRETCH = 16 };
    const Cell *wanted = painter->wanted.cells, *shown = painter->shown.cells;
    while (at < end) {
        int stop = MIN(at - at % STRETCH + STRETCH, end);
        size_t size = (size_t)(stop - at) * sizeof(Cell);
        if (memcmp(&wanted[at], &shown[at], size) == 0)
            at = stop;
        for (; at < stop; at++)
            if (memcmp(&wanted[at], &shown[at], sizeof(Cell)) != 0 &&
                cells_differ(wanted[at], shown[at]))
                return at;
    }
    return end;
}

static bool is_up_to_date(const Painter *painter)
{
    const Canvas *wanted = &painter->wanted, *shown = &painter->shown;
    int count = shown->width * shown->height;
    return next_change(painter, 0, count) == count &&
           !cursor_has_moved(painter) && !is_cleared(curscr) &&
           wanted->cursor_shown == shown->cursor_shown;
}

void painter_want(Painter *painter, const Canvas *canvas)
{
    Canvas *wanted = &painter->wanted;
    /* One of another size was drawn before a resize, and another follows. */
    if (canvas->width != wanted->width || canvas->height != wanted->height)
        return;
    Cell *cells = wanted->cells;
    *wanted = *canvas;
    wanted->cells = cells;
    for (int y = 0; y < canvas->height; y++)
        memcpy(canvas_cell(wanted, 0, y), canvas_cell(canvas, 0, y),
               (size_t)canvas->width * sizeof *cells);
    painter->unfinished = !is_up_to_date(painter);
}

static int colour_cost(const Painter *painter, Paint paint)
{
    if (paint == PAINT_OWN)
        return 0;
    return paint < FIRST_FIXED                       ? COLOUR_COST
           : painter->colours.mode == COLOURS_DIRECT ? DIRECT_COST
                                                     : PALETTE_COST;
}

static int style_cost(const Painter *painter, Style to)
{
    Style from = painter->pen;
    if (style_equal(from, to))
        return 0;
    unsigned changed = from.effects ^ to.effects;
    if (changed == ALTERNATE && from.fore == to.fore && from.back == to.back)
        return painter->alternate_cost;
    bool resets = changed ||
                  (to.fore == PAINT_OWN && from.fore != PAINT_OWN) ||
                  (to.back == PAINT_OWN && from.back != PAINT_OWN);
    return resets * painter->effect_cost +
           (changed & ALTERNATE ? painter->alternate_cost : 0) +
           colour_cost(painter, to.fore) + colour_cost(painter, to.back);
}

static void count_cost(Painter *painter, int at, Cell cell)
{
    int gap = at - painter->pen_at;
    painter->cost.cells++;
    bool is_utf8 = cell.glyph > '~' && !(cell.style.effects & ALTERNATE);
    /* A short gap is crossed by writing it again, if that needs no effects.
     */
    bool is_rewritten = gap >= 0 && (gap == 0 || !painter->pen.effects);
    painter->cost.bytes +=
        (is_rewritten ? MIN(gap, painter->move_cost) : painter->move_cost) +
        style_cost(painter, cell.style) + (is_utf8 ? 3 : painter->glyph_cost);
    painter->pen = cell.style;
    painter->pen_at = at + 1;
}

static void hand_to_curses(Painter *painter, int at, Cell cell)
{
    unsigned effects = cell.style.effects;
    int fore = colours_number(&painter->colours, cell.style.fore);
    int back = colours_number(&painter->colours, cell.style.back);
    int pair = fore < 0 && back < 0 ? 0 : alloc_pair(fore, back);
    pair = MAX(pair, 0);
    painter->cost.bytes += painter->colours.bytes;
    painter->colours.bytes = 0;
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell.glyph, 0},
             (effects & BOLD ? A_BOLD : 0) |
                 (effects & UNDERLINE ? A_UNDERLINE : 0) |
                 (effects & REVERSE ? painter->reverse : 0) |
                 (effects & ALTERNATE ? A_ALTCHARSET : 0),
             0, &pair);
    int width = painter->shown.width;
    mvadd_wch(at / width, at % width, &character);
}

/* What this terminal makes of a cell. */
static Cell as_sent(const Painter *painter, Cell cell)
{
    Style *style = &cell.style;
    if (painter->colours.mode == COLOURS_FIXED) {
        if (style->fore != PAINT_OWN)
            style->fore = (Paint)paint_fixed(style->fore);
        if (style->back != PAINT_OWN)
            style->back = (Paint)paint_fixed(style->back);
    }
    if (cell.glyph == UPPER_HALF && style->fore == style->back &&
        style->fore != PAINT_OWN)
        cell.glyph = ' ';
    if (cell.glyph > '~') {
        FontGlyph glyph =
            font_glyph(painter->font, painter->wanted.unicode, cell.glyph);
        cell.glyph = glyph.code;
        style->effects |= glyph.is_alternate ? ALTERNATE : 0;
    }
    return cell;
}

/* A blank looks the same in any ink, so it takes one that is being sent
 * anyway: the pen's, or else that of the next glyph to change. */
static Style cheapest_blank(const Painter *painter, int at, Paint back)
{
    const Canvas *wanted = &painter->wanted, *shown = &painter->shown;
    Style style = painter->pen;
    int end = MIN(at + shown->width, shown->width * shown->height);
    if (style.back != back && (at = next_change(painter, at + 1, end)) < end)
        style = as_sent(painter, wanted->cells[at]).style;
    /* If there is none, black takes fewer bytes than the terminal's own. */
    bool is_inked = painter->pen.fore != PAINT_OWN && back != PAINT_OWN;
    if (style.back != back)
        return (Style){is_inked ? COLOR_BLACK : PAINT_OWN, back, 0};
    style.effects &= BOLD;
    return style;
}

/* Writing over half of a wide glyph leaves ncurses with the other half, which
 * confuses it. That is wiped, and made to differ from whatever is wanted. */
static void wipe_half(Painter *painter, int at)
{
    int width = painter->shown.width;
    painter->shown.cells[at].glyph = NOT_TEXT;
    painter->has_wiped = true;
    mvaddch(at / width, at % width, ' ');
}

static void note_shown(Painter *painter, int at)
{
    const Cell *wanted = painter->wanted.cells;
    Cell *shown = painter->shown.cells;
    int count = painter->shown.width * painter->shown.height;
    if (!shown[at].glyph)
        wipe_half(painter, at - 1);
    do {
        shown[at] = wanted[at];
        at++;
    } while (at < count && !wanted[at].glyph);
    if (at < count && !shown[at].glyph)
        wipe_half(painter, at);
}

static void paint_cell(Painter *painter, int at)
{
    if (!cells_differ(painter->wanted.cells[at], painter->shown.cells[at]))
        return;
    if (!painter->wanted.cells[at].glyph)
        at--; /* a wide glyph is sent by its left half */
    note_shown(painter, at);
    Cell cell = as_sent(painter, painter->wanted.cells[at]);
    if (cell_is_blank(cell))
        cell.style = cheapest_blank(painter, at, cell.style.back);
    count_cost(painter, at, cell);
    hand_to_curses(painter, at, cell);
    /* A wide glyph that the font lacks must still fill both of its cells. */
    if (cell.glyph == '?' && wcwidth(painter->wanted.cells[at].glyph) > 1)
        hand_to_curses(painter, at + 1, cell);
}

static void paint_around_cursor(Painter *painter, const Canvas *of)
{
    Box screen = {0, 0, of->width, of->height};
    for (int dy = -ECHO_ROWS; dy <= ECHO_ROWS; dy++)
        for (int dx = -ECHO_COLUMNS; dx <= ECHO_COLUMNS; dx++) {
            int x = of->cursor_x + dx, y = of->cursor_y + dy;
            if (box_has(screen, x, y))
                paint_cell(painter, y * of->width + x);
        }
}

/* ncurses ends each refresh with a plain pen, at the cursor. */
static void send_painted(Painter *painter)
{
    const Canvas *wanted = &painter->wanted;
    move(clamp(wanted->cursor_y, 0, wanted->height - 1),
         clamp(wanted->cursor_x, 0, wanted->width - 1));
    refresh();
    painter->cost.bytes += painter->move_cost + style_cost(painter, UNSTYLED);
    painter->pen = UNSTYLED;
}

/* False if the budget ran out, with `next` where it did. */
static bool paint_stretch(Painter *painter, int at, int end, int budget)
{
    for (; (at = next_change(painter, at, end)) < end; at++) {
        painter->next = at;
        if (painter->cost.bytes >= budget)
            return false;
        colours_free_unused(&painter->colours, &painter->shown);
        paint_cell(painter, at);
    }
    return true;
}

int painter_paint(Painter *painter, int budget)
{
    Canvas *wanted = &painter->wanted, *shown = &painter->shown;
    int count = shown->width * shown->height;
    painter->cost = (FrameCost){0};
    painter->pen = UNSTYLED;

    if (wanted->cursor_shown != shown->cursor_shown)
        curs_set(shown->cursor_shown = wanted->cursor_shown);
    if (cursor_has_moved(painter)) {
        paint_around_cursor(painter, shown);
        paint_around_cursor(painter, wanted);
        send_painted(painter);
        shown->cursor_x = wanted->cursor_x;
        shown->cursor_y = wanted->cursor_y;
    }

    /* It goes on from where it stopped, so that every part gets its turn. */
    int echoed = painter->cost.cells;
    int start = painter->next;
    painter->unfinished = !paint_stretch(painter, start, count, budget) ||
                          !paint_stretch(painter, 0, start, budget);
    if (painter->cost.cells > echoed || is_cleared(curscr))
        send_painted(painter);
    painter->unfinished |= painter->has_wiped;
    painter->has_wiped = false;
    if (!painter->unfinished)
        painter->next = 0;
    return painter->cost.bytes;
}
