/* The painter, with ncurses writing to a file that libvterm then reads. */
#include "term/painter.h"

#include "base/random.h"
#include "support/console.h"
#include "support/test.h"
#include "term/pc_colours.h"

#include <curses.h>
#include <limits.h>
#include <unistd.h>

enum { WIDTH = 80, HEIGHT = 24 };

static const Style PLAIN = {PAINT_OWN, PAINT_OWN, 0};

static Traits traits = {.width = WIDTH, .height = HEIGHT};
static Painter painter;
static Canvas canvas = {.unicode = true};
static Console console = {.width = WIDTH, .height = HEIGHT};
static FILE *wire;
static char sent[1 << 17];

static void start(const char *term)
{
    wire = tmpfile();
    use_env(false);
    ck_assert_ptr_nonnull(newterm(term, wire, stdin));
    start_color();
    use_default_colors();
    resize_term(HEIGHT, WIDTH);
    console.vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(console.vterm, true);
    vterm_screen_reset(vterm_obtain_screen(console.vterm), true);
    painter_reset(&painter, &traits);
    canvas_start(&canvas, WIDTH, HEIGHT, PLAIN);
}

/* How many bytes were really sent. They are left in `sent`. */
static int show(int budget)
{
    static off_t read_to;
    painter_want(&painter, &canvas);
    if (painter.unfinished)
        painter_paint(&painter, budget);
    ssize_t size = pread(fileno(wire), sent, sizeof sent - 1, read_to);
    ck_assert_int_ge(size, 0);
    sent[size] = '\0';
    read_to += size;
    vterm_input_write(console.vterm, sent, (size_t)size);
    return (int)size;
}

static Paint any_colour(Random *random)
{
    static const Paint SOME[] = {PAINT_OWN, PAINT_OWN, 1, 4, 7, 22, 230};
    Paint colour = SOME[random_below(random, LENGTH(SOME))];
    return colour < (Paint)COLORS ? colour : PAINT_OWN;
}

static void scribble(Random *random, int count)
{
    static const wchar_t GLYPHS[] = L"     oo#·日";
    static const unsigned char EFFECTS[] = {0,    0,         0,
                                            BOLD, UNDERLINE, REVERSE};
    for (int i = 0; i < count; i++) {
        Style style = {any_colour(random), any_colour(random),
                       EFFECTS[random_below(random, LENGTH(EFFECTS))]};
        Box run = {random_below(random, WIDTH), random_below(random, HEIGHT),
                   1 + random_below(random, 12), 1};
        wchar_t glyph = GLYPHS[random_below(random, LENGTH(GLYPHS) - 1)];
        for (int x = run.x; x < run.x + run.width; x++)
            canvas_put(&canvas, x, run.y, glyph, style);
    }
    /* Where the last cell can only be written by inserting before it,
     * ncurses breaks a wide glyph that stands there. */
    canvas_put(&canvas, WIDTH - 2, HEIGHT - 1, '.', PLAIN);
    canvas.cursor_x = random_below(random, WIDTH);
    canvas.cursor_y = random_below(random, HEIGHT);
}

static void check_screen(void)
{
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        Cell wanted = canvas.cells[at];
        Cell seen = console_cell(&console, at % WIDTH, at / WIDTH);
        if (wanted.glyph != seen.glyph ||
            (wanted.glyph && cells_differ(wanted, seen)))
            ck_abort_msg("%d,%d shows U+%04x for U+%04x, or the wrong style",
                         at % WIDTH, at / WIDTH, seen.glyph, wanted.glyph);
    }
    ck_assert_int_eq(console_cursor(&console).col, canvas.cursor_x);
    ck_assert_int_eq(console_cursor(&console).row, canvas.cursor_y);
}

static const char *const TERMS[] = {"xterm-256color", "tmux-256color",
                                    "xterm", "screen", "vt220"};

TEST_EACH(the_screen_ends_up_as_the_canvas, 2 * LENGTH(TERMS))
{
    int budget = _i % 2 ? 200 : INT_MAX;
    Random random = {(uint64_t)_i};
    start(TERMS[_i / 2]);
    for (int round = 0; round < 200; round++) {
        for (int frame = 0; frame < 3; frame++) {
            scribble(&random, 15);
            show(budget);
        }
        while (painter.unfinished)
            show(budget);
        check_screen();
    }
}
END_TEST

TEST(what_cannot_be_seen_costs_nothing)
{
    start("xterm-256color");
    show(INT_MAX);
    ck_assert_int_eq(show(INT_MAX), 0);
    canvas_start(&canvas, WIDTH, HEIGHT, (Style){3, PAINT_OWN, BOLD});
    ck_assert_int_eq(show(INT_MAX), 0);
}
END_TEST

TEST(the_cursors_echo_goes_first_even_with_no_budget_left)
{
    start("vt100");
    show(INT_MAX);
    canvas_fill(&canvas, (Box){0, 0, WIDTH, 10}, 'o', PLAIN);
    canvas_put(&canvas, canvas.cursor_x = 40, canvas.cursor_y = 20, '@',
               PLAIN);
    show(1);
    ck_assert_int_eq(console_cell(&console, 40, 20).glyph, '@');
    ck_assert_int_eq(console_cell(&console, 40, 0).glyph, ' ');
}
END_TEST

TEST(a_busy_top_does_not_starve_the_bottom)
{
    start("vt100");
    canvas_put(&canvas, 0, HEIGHT - 1, '@', PLAIN);
    for (int frame = 0; frame < 10; frame++) {
        canvas_fill(&canvas, (Box){0, 0, WIDTH, 10}, 'a' + frame, PLAIN);
        show(160);
    }
    ck_assert_int_eq(console_cell(&console, 0, HEIGHT - 1).glyph, '@');
}
END_TEST

TEST(a_slow_line_gets_the_road_and_pieces_then_text_then_scenery)
{
    start("vt100");
    canvas.board = (Box){0, 1, 60, 20};
    for (int x = 0; x < 60; x += 2)
        canvas_fill(&canvas, (Box){x, 1, 1, 20}, '.', PLAIN);
    canvas_fill(&canvas, (Box){60, 0, 20, 10}, 't', PLAIN);
    canvas_fill(&canvas, (Box){0, 20, 60, 1}, ':', PLAIN);
    canvas_put(&canvas, 30, 18, '%', (Style){PAINT_OWN, PAINT_OWN, REVERSE});
    show(160);
    ck_assert_int_eq(console_cell(&console, 59, 20).glyph, ':');
    ck_assert_int_eq(console_cell(&console, 30, 18).glyph, '%');
    while (console_cell(&console, 10, 5).glyph != '.')
        ck_assert_int_le(show(160), 200);
    ck_assert_int_eq(console_cell(&console, 79, 9).glyph, 't');
    while (painter.unfinished)
        show(160);
    check_screen();
}
END_TEST

/* The palette as the terminal would hold it after all that was sent. */
static void follow_palette(int palette[SLOTS])
{
    for (const char *at = sent; (at = strstr(at, "\033]4;")); at++) {
        char *end = NULL;
        long slot = strtol(at + strlen("\033]4;"), &end, 10);
        ck_assert_int_ge(slot, FIRST_FIXED);
        end += strlen(";rgb");
        palette[slot] = 0;
        for (int i = 0; i < 3; i++)
            palette[slot] =
                palette[slot] << 8 | (int)strtol(end + 1, &end, 16);
    }
}

TEST(slots_are_used_again_when_there_have_been_more_colours_than_slots)
{
    enum { COLOURS_AT_ONCE = 100 };
    traits.own_palette = true;
    start("xterm-256color");
    int palette[SLOTS] = {0};
    Random random = {1};
    for (int screen = 0; screen < 8; screen++) {
        for (int i = 0; i < COLOURS_AT_ONCE; i++)
            canvas_fill(&canvas, (Box){i % 10 * 8, i / 10, 8, 1}, ' ',
                        (Style){PAINT_OWN,
                                PAINT(random_below(&random, 1 << 24), 16),
                                0});
        show(INT_MAX);
        follow_palette(palette);
        for (int i = 0; i < COLOURS_AT_ONCE; i++) {
            int x = i % 10 * 8, y = i / 10;
            ck_assert_int_eq(
                palette[console_cell(&console, x, y).style.back],
                paint_rgb(canvas_cell(&canvas, x, y)->style.back));
        }
    }
}
END_TEST

static const struct {
    const char *term;
    const wchar_t *seen;
} LINE_DRAWING[] = {{"vt100", L"┌─┐│└┼▒·◆q?"},
                    {"vt220", L"┌─┐│└┼▒·◆q?"},
                    {"xterm", L"┌─┐│└┼▒·◆q?"},
                    {"ansi-mini", L".-+|++:.*q?"}};

TEST_EACH(line_drawing_needs_no_unicode, LENGTH(LINE_DRAWING))
{
    start(LINE_DRAWING[_i].term);
    canvas.unicode = false;
    canvas.line_drawing = true;
    canvas_text(&canvas, 0, 0, WIDTH, "╭─┐│└┼▒·◆q★", PLAIN);
    int size = show(INT_MAX);
    for (int i = 0; i < size; i++)
        ck_assert(!(sent[i] & 0x80));
    for (int x = 0; LINE_DRAWING[_i].seen[x]; x++)
        ck_assert_int_eq(console_cell(&console, x, 0).glyph,
                         LINE_DRAWING[_i].seen[x]);
}
END_TEST

TEST(a_pc_gets_readable_cells_in_its_own_colours)
{
    Random random = {3};
    for (int i = 0; i < 10000; i++) {
        Style style = {paint_from_rgb(1 + random_below(&random, 0xffffff)),
                       paint_from_rgb(1 + random_below(&random, 0xffffff)),
                       0};
        Cell cell = pc_colours_fit((Cell){L"a ▀"[i % 3], style});
        ck_assert(cell.style.fore < 8 && cell.style.back < 8);
        if (i % 3 == 0)
            ck_assert(cell.glyph == 'a' &&
                      (cell.style.fore != cell.style.back ||
                       cell.style.effects & BOLD));
    }
}
END_TEST

TEST(a_console_is_sent_only_glyphs_that_its_fonts_have)
{
    traits.font = FONT_CONSOLE;
    start("xterm");
    canvas_text(&canvas, 0, 0, WIDTH, "►◄★◆▃▟⣿╭→─é", PLAIN);
    show(INT_MAX);
    for (int x = 0; x < 11; x++)
        ck_assert_int_eq(console_cell(&console, x, 0).glyph,
                         L"><**░▒·┌→─é"[x]);
}
END_TEST
