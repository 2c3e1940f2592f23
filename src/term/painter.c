#include "term/painter.h"

#include "base/memory.h"
#include "term/font.h"
#include "term/pc_colours.h"
#include "term/terminfo.h"

#include <curses.h>
#include <limits.h>
#include <locale.h>
#include <wctype.h>

/* How far from the cursor a cell counts as its echo. */
enum { ECHO_COLUMNS = 4, ECHO_ROWS = 1 };

/* When a picture takes many frames to send, the painter goes over the screen
 * in laps, and each lap sends one kind of cell. */
typedef enum { LAP_ROAD_AND_PIECES, LAP_TEXT, LAP_EVERYTHING, LAPS } Lap;

/* A banner is a heading in the VT100's letters of double size, in the top two
 * rows. The size belongs to a whole row, which then has half as many cells.
 * ncurses knows nothing of that, so it may write in those rows only while
 * they have their usual size. */
enum { BANNER_ROWS = 2 };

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

/* If the canvas has a banner that nothing has been drawn over, this moves its
 * letters to where rows of double size need them, and returns true. */
static bool banner_arrange(Canvas *canvas)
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

/* Changes the size of those rows. Returns the bytes that it sent. */
static int banner_enlarge(bool on)
{
    const char *text = on ? SIZE_ROWS("3", "4") : SIZE_ROWS("5", "5");
    terminfo_send(text);
    return (int)strlen(text);
}

void painter_reset(Painter *painter, const Traits *traits)
{
    painter_free(painter);
    canvas_start(&painter->wanted, traits->width, traits->height, UNSTYLED);
    canvas_start(&painter->shown, traits->width, traits->height, UNSTYLED);
    painter->colours.mode = traits->direct_colour ? COLOURS_DIRECT
                            : traits->own_palette ? COLOURS_OWN
                                                  : COLOURS_FIXED;
    painter->traits = *traits;
    painter->costs = costs_start(traits);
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
           wanted->cursor_shown == shown->cursor_shown &&
           painter->wants_banner == painter->shows_banner;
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
    painter->wants_banner =
        painter->traits.double_size && banner_arrange(wanted);
    painter->unfinished = !is_up_to_date(painter);
}

static void hand_to_curses(Painter *painter, int at, Cell cell)
{
    unsigned effects = cell.style.effects;
    int fore = colours_number(&painter->colours, cell.style.fore);
    int back = colours_number(&painter->colours, cell.style.back);
    int pair = fore < 0 && back < 0 ? 0 : alloc_pair(fore, back);
    pair = MAX(pair, 0);
    painter->costs.total.bytes += painter->colours.bytes;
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
    if (painter->traits.pc_colours)
        cell = pc_colours_fit(cell);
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
        FontGlyph glyph = font_glyph(painter->traits.font,
                                     painter->wanted.unicode, cell.glyph);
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
    Style style = painter->costs.pen;
    int end = MIN(at + shown->width, shown->width * shown->height);
    if (style.back != back && (at = next_change(painter, at + 1, end)) < end)
        style = as_sent(painter, wanted->cells[at]).style;
    /* If there is none, black takes fewer bytes than the terminal's own. */
    bool is_inked = painter->costs.pen.fore != PAINT_OWN && back != PAINT_OWN;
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
    costs_add_cell(&painter->costs, at, cell);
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

/* ncurses writes in the encoding of the locale, which here is always UTF-8.
 * Only in the C locale does it send a byte past ASCII as it is. */
static void refresh_as_bytes(void)
{
    locale_t plain = must_have(newlocale(LC_CTYPE_MASK, "C", (locale_t)0));
    locale_t usual = uselocale(plain);
    refresh();
    uselocale(usual);
    freelocale(plain);
}

static void send_painted(Painter *painter)
{
    const Canvas *wanted = &painter->wanted;
    move(clamp(wanted->cursor_y, 0, wanted->height - 1),
         clamp(wanted->cursor_x, 0, wanted->width - 1));
    if (wanted->unicode && painter->traits.font != FONT_CP437)
        refresh();
    else
        refresh_as_bytes();
    costs_add_refresh(&painter->costs);
}

static void paint_banner(Painter *painter)
{
    int end = BANNER_ROWS * painter->shown.width;
    if (painter->wants_banner == painter->shows_banner &&
        (!painter->wants_banner || next_change(painter, 0, end) == end))
        return;
    if (painter->shows_banner)
        painter->costs.total.bytes += banner_enlarge(false);
    painter->shows_banner = painter->wants_banner;
    if (!painter->wants_banner)
        return;
    for (int at = 0; at < end; at++)
        paint_cell(painter, at);
    send_painted(painter);
    painter->costs.total.bytes += banner_enlarge(true);
}

static bool belong_together(Cell cell, Cell beside)
{
    return beside.glyph == cell.glyph || iswalnum((wint_t)beside.glyph);
}

/* Scenery is a plain mark that stands alone. The road is a run of one mark,
 * and a piece is a letter or has an effect. */
static bool is_scenery(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    return !cell->style.effects && cell->glyph != ' ' &&
           !iswalnum((wint_t)cell->glyph) &&
           (x == 0 || !belong_together(*cell, cell[-1])) &&
           (x + 1 == canvas->width || !belong_together(*cell, cell[1]));
}

static Lap lap_of(const Canvas *canvas, int at)
{
    int x = at % canvas->width, y = at / canvas->width;
    if (!box_has(canvas->board, x, y))
        return LAP_TEXT;
    return is_scenery(canvas, x, y) ? LAP_EVERYTHING : LAP_ROAD_AND_PIECES;
}

/* False if the budget ran out, with `lap` and `next` where it did. */
static bool paint_lap(Painter *painter, Lap lap, int at, int budget)
{
    int end = painter->shown.width * painter->shown.height;
    for (; (at = next_change(painter, at, end)) < end; at++) {
        if (lap != LAP_EVERYTHING && lap != lap_of(&painter->wanted, at))
            continue;
        if (painter->costs.total.bytes >= budget) {
            painter->lap = (int)lap;
            painter->next = at;
            return false;
        }
        colours_free_unused(&painter->colours, &painter->shown);
        paint_cell(painter, at);
    }
    return true;
}

/* It goes on from where it stopped, so that every part gets its turn. */
static bool paint_laps(Painter *painter, int budget)
{
    if (budget == INT_MAX)
        return paint_lap(painter, LAP_EVERYTHING, 0, budget);
    int first = painter->lap, start = painter->next;
    for (int i = 0; i <= LAPS; i++)
        if (!paint_lap(painter, (Lap)((first + i) % LAPS), i ? 0 : start,
                       budget))
            return false;
    return true;
}

int painter_paint(Painter *painter, int budget)
{
    Canvas *wanted = &painter->wanted, *shown = &painter->shown;
    painter->costs.total = (FrameCost){0};
    if (wanted->cursor_shown != shown->cursor_shown)
        curs_set(shown->cursor_shown = wanted->cursor_shown);
    paint_banner(painter);
    if (cursor_has_moved(painter)) {
        if (!is_cleared(curscr))
            paint_around_cursor(painter, shown);
        paint_around_cursor(painter, wanted);
        send_painted(painter);
        shown->cursor_x = wanted->cursor_x;
        shown->cursor_y = wanted->cursor_y;
    }

    int echoed = painter->costs.total.cells;
    painter->unfinished = !paint_laps(painter, budget) || painter->has_wiped;
    painter->has_wiped = false;
    if (painter->costs.total.cells > echoed || is_cleared(curscr))
        send_painted(painter);
    if (!painter->unfinished)
        painter->lap = painter->next = 0;
    return painter->costs.total.bytes;
}
