#include "term/terminal.h"

#include "term/device.h"
#include "term/keyboard.h"
#include "term/link.h"
#include "term/meter.h"
#include "term/painter.h"
#include "term/palette.h"
#include "term/queries.h"
#include "term/signals.h"
#include "term/terminfo.h"

#include <limits.h>
#include <unistd.h>

/* How long a frame waits for the answers about the palette. If they come
 * later, the screen is painted again. */
enum { PALETTE_WAIT = SECOND / 10 };

enum { MOST_PERCENT_UNDER = 300 };

static struct {
    Traits traits;
    Link link;
    Painter painter;
    int baud;
    int percent_under; /* how far the painter's last estimate fell short */
    bool is_open;
    bool wants_palette;
    bool needs_frame; /* the loop is to be told to draw again */
    /* What the loop has been told of. */
    Detail detail;
    bool must_stop, was_silent, must_go;
} terminal;

static bool is_ending(void)
{
    return link_is_ending(&terminal.link);
}

/* The position that the terminal gives in answer, or (0, 0). */
static Position ask_position(void (*query)(void))
{
    Decoder *decoder = &terminal.link.decoder;
    decoder->position = (Position){0};
    if (terminal.link.pacer.state == LINK_ANSWERING && !is_ending()) {
        query();
        link_await_answers(&terminal.link,
                           terminal.link.pacer.distance + 2L * SECOND);
    }
    return decoder->position;
}

static void enter(void)
{
    Traits *traits = &terminal.traits;
    device_listen(&terminal.link.decoder.codes);
    link_start(&terminal.link,
               (LineFacts){terminal.baud, device_baud(), queries_are_safe(),
                           traits->remote});
    if (!device_knows_size()) {
        Position corner = ask_position(query_size);
        device_assume_size(corner.column, corner.row);
    }
    device_measure(traits);
    device_enter();
    if (device_may_have_double_size())
        traits->double_size =
            ask_position(query_double_width).column == traits->width / 2;
    terminal.detail = terminal.link.pacer.detail;
    terminal_forget_screen();
}

static void leave(void)
{
    signals_limit_output(false);
    link_finish(&terminal.link);
    signals_limit_output(is_ending());
    device_leave();
    signals_limit_output(false);
}

void terminal_limit_size(int width, int height)
{
    device_limit_size(width, height);
}

bool terminal_open(int baud, bool locale_is_utf8, Problems *problems)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return problem(problems, 0,
                       "this needs a terminal for its input and output; "
                       "over SSH, connect with ssh -t");
    signals_catch();
    if (!device_open(&terminal.traits, locale_is_utf8, problems)) {
        signals_release();
        return false;
    }
    terminal.is_open = true;
    terminal.baud = baud;
    terminal.link.decoder.codes = keyboard_read_codes();
    enter();
    return true;
}

void terminal_close(void)
{
    if (!terminal.is_open)
        return;
    leave();
    device_close();
    signals_release();
    painter_free(&terminal.painter);
    link_free(&terminal.link);
    memset(&terminal, 0, sizeof terminal);
}

const Traits *terminal_traits(void)
{
    return &terminal.traits;
}

static void suspend(void)
{
    terminal.must_stop = false;
    leave();
    signals_stop();
    /* A shell's `kill` continues a stopped job, in the background. */
    if (!is_ending())
        enter();
    terminal.needs_frame = true;
}

/* Returns the bytes sent. The painter can only estimate them, so its budget
 * is cut by as much as its last estimate was too low. */
static int paint_part(int budget)
{
    if (!meter_start())
        return painter_paint(&terminal.painter, budget);
    int estimate =
        painter_paint(&terminal.painter,
                      (int)(100L * budget / (100 + terminal.percent_under)));
    int bytes = meter_stop();
    terminal.percent_under = clamp(
        100 * (bytes - estimate) / MAX(estimate, 1), 0, MOST_PERCENT_UNDER);
    return bytes;
}

static void paint(void)
{
    if (is_ending() || !terminal.painter.unfinished)
        return;
    /* On a slow line, the wait for a whole frame would delay a key's echo. */
    bool all_at_once = terminal.detail == DETAIL_FULL;
    if (all_at_once)
        device_hold_picture(true);
    int budget = pacer_budget(&terminal.link.pacer);
    int bytes = budget == INT_MAX ? painter_paint(&terminal.painter, budget)
                                  : paint_part(budget);
    if (all_at_once)
        device_hold_picture(false);
    link_after_frame(&terminal.link, bytes);
}

void terminal_wait(int64_t microseconds, bool frame_waiting)
{
    Link *link = &terminal.link;
    if (terminal.must_stop && !is_ending())
        suspend();
    /* The rest of a frame that was too big to go at once. */
    if (!frame_waiting && terminal.painter.unfinished && terminal_has_room())
        paint();
    if (is_ending() || terminal.needs_frame || link->decoder.inputs.count)
        return;

    int64_t now = clock_now();
    frame_waiting |= terminal.painter.unfinished;
    if (frame_waiting && !link_is_writable())
        link_blocked(link);
    int64_t until = link_alarm_at(link, now);
    if (microseconds >= 0)
        until = MIN(until, now + microseconds);
    int64_t room_at =
        frame_waiting ? pacer_room_at(&link->pacer, now) : INT64_MAX;
    if (room_at > now)
        until = MIN(until, room_at);
    bool would_write = room_at <= now || link->pacer.unsent > 0;
    signals_wait(CAN_READ | (would_write ? CAN_WRITE : 0),
                 until == INT64_MAX ? -1 : MAX(until - now, 0));
}

bool terminal_is_silent(void)
{
    return terminal.link.pacer.state == LINK_SILENT;
}

/* True when the link has just been given up for dead. */
static bool falls_silent(void)
{
    bool is_silent = terminal_is_silent();
    if (is_silent == terminal.was_silent)
        return false;
    terminal.was_silent = is_silent;
    if (!is_silent) {
        terminal_forget_screen();
        terminal.needs_frame = true;
    }
    return is_silent;
}

/* True if the screen must now be painted again. */
static bool update_palette(void)
{
    bool own = terminal.wants_palette && palette_works();
    if (own == terminal.traits.own_palette)
        return false;
    terminal.traits.own_palette = own;
    palette_reset();
    terminal_forget_screen();
    return true;
}

static bool take_event(InputType *type)
{
    if (is_ending()) {
        /* The loop isn't stuck, so it may take its time to save. */
        signals_limit_output(false);
        *type = INPUT_HANG_UP;
        /* Once for each wait, so that reading until empty comes to an end. */
        return terminal.must_go = !terminal.must_go;
    }
    *type = INPUT_SUSPEND;
    if (signals_take(NOTICE_SUSPEND))
        return terminal.must_stop = true;
    if (falls_silent())
        return true;
    bool needs_frame = signals_take(NOTICE_WAKE_UP) || terminal.needs_frame ||
                       terminal.detail != terminal.link.pacer.detail;
    needs_frame |= update_palette();
    terminal.detail = terminal.link.pacer.detail;
    terminal.needs_frame = false;
    *type = INPUT_RESIZE;
    return needs_frame;
}

bool terminal_read(Input *input)
{
    Decoder *decoder = &terminal.link.decoder;
    if (decoder->inputs.count == 0 && !is_ending())
        link_update(&terminal.link);
    *input = (Input){.type = INPUT_RESIZE};
    /* First, or keys typed after it would meet a window that is too small. */
    if (!is_ending() && signals_take(NOTICE_RESIZE)) {
        device_measure(&terminal.traits);
        terminal_forget_screen();
        return true;
    }
    if (decoder->inputs.count == 0)
        return take_event(&input->type);
    *input = decoder->inputs.items[0];
    ARRAY_REMOVE(decoder->inputs, 0);
    return true;
}

bool terminal_has_room(void)
{
    int64_t now = clock_now();
    return pacer_room_at(&terminal.link.pacer, now) <= now &&
           link_is_writable();
}

Detail terminal_detail(void)
{
    return terminal.detail;
}

bool terminal_is_slow(void)
{
    return pacer_is_slow(&terminal.link.pacer);
}

void terminal_show(const Canvas *canvas)
{
    painter_want(&terminal.painter, canvas);
    paint();
}

FrameCost terminal_frame_cost(void)
{
    return terminal.painter.costs.total;
}

void terminal_forget_screen(void)
{
    painter_reset(&terminal.painter, &terminal.traits);
}

void terminal_ring_bell(void)
{
    if (!is_ending())
        terminfo_send(terminfo_string("bel"));
}

void terminal_use_mouse(bool on)
{
    if (!is_ending())
        device_use_mouse(on);
}

/* The questions and answers about the palette are too long for a slow line.
 */
void terminal_use_palette(bool on)
{
    Link *link = &terminal.link;
    bool is_fast =
        link->pacer.state == LINK_ANSWERING && link->pacer.byte_time == 0;
    terminal.wants_palette = on;
    if (on && is_fast && !is_ending() && palette_ask()) {
        link->decoder.expects_colour = true;
        link_await_answers(link, PALETTE_WAIT);
    }
    update_palette();
}
