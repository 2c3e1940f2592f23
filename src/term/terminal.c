#include "term/terminal.h"

#include "base/number.h"
#include "term/decoder.h"
#include "term/device.h"
#include "term/pacer.h"
#include "term/painter.h"
#include "term/signals.h"
#include "term/slots.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

enum {
    /* How long a lone ESC may be the start of an answer that is owed. Any
     * answer that does come settles the matter sooner. */
    SPLIT_ANSWER = 1000000,
    SPLIT_FIRST_ANSWER = 80000, /* there may never be one */
    /* How long the last answers are waited for, after a signal to quit. */
    PARTING = 300000,
};

static struct {
    Traits traits;
    Decoder decoder;
    Pacer pacer;
    Painter painter;
    int baud;
    int unsent; /* queries that the line would not take yet */
    bool is_open;
    bool asked_palette, refuses_palette;
    bool needs_frame; /* the loop is to be told to draw again */
    bool must_stop;   /* the loop has been told of a Ctrl-Z */
    bool was_silent;  /* and of a dead link */
    bool interrupted, hung_up, told_to_go;
} terminal;

static void settle_palette(void)
{
    bool own = terminal.decoder.told_colour && !terminal.refuses_palette;
    if (own == terminal.traits.own_palette)
        return;
    terminal.traits.own_palette = own;
    slots_reset();
    terminal_forget_screen();
    terminal.needs_frame = true;
}

static bool is_writable(void)
{
    return signals_ready(CAN_WRITE, 0);
}

/* On a line stopped by XOFF they wait, or the write would stop the game. */
static void send_queries(int more)
{
    terminal.unsent += more;
    for (; terminal.unsent > 0 && is_writable(); terminal.unsent--)
        device_query();
}

bool terminal_is_silent(void)
{
    return terminal.pacer.pace == PACE_SILENT;
}

/* Keys pressed at a frozen screen would unpause a game that nobody sees. Only
 * a player who can read the notice knows of the one that counts. */
static void ignore_keys(int64_t now)
{
    EACH (const Input, input, terminal.decoder.inputs)
        if (input->type == INPUT_KEY && input->key == PRESS_CONTROL('L')) {
            pacer_go_blind(&terminal.pacer, now);
            send_queries(1);
        }
    terminal.decoder.inputs.count = 0;
}

static void decode(unsigned char byte, int64_t now)
{
    Shed shed = terminal.pacer.shed;
    decoder_feed(&terminal.decoder, byte, now);
    if (terminal_is_silent())
        ignore_keys(now);
    for (; terminal.decoder.answers > 0; terminal.decoder.answers--)
        pacer_hear_answer(&terminal.pacer, now);
    terminal.decoder.byte_time = terminal.pacer.byte_time;
    terminal.needs_frame |= terminal.pacer.shed != shed;
}

/* Decodes up to `most` bytes that have arrived. False if there were none. */
static bool receive(size_t most)
{
    unsigned char bytes[256];
    if (!signals_ready(CAN_READ, 0))
        return false;
    ssize_t count = read(STDIN_FILENO, bytes, MIN(most, sizeof bytes));
    /* SIGHUP goes to the session's leader, who may not pass it on. */
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        terminal.hung_up = true;

    int64_t now = clock_now();
    for (ssize_t i = 0; i < count; i++)
        decode(bytes[i], now);
    settle_palette();
    return count > 0;
}

static bool is_ending(void)
{
    terminal.interrupted |= signals_take(NEWS_INTERRUPT);
    terminal.hung_up |= signals_take(NEWS_HANG_UP);
    return terminal.interrupted || terminal.hung_up;
}

/* Answers left unread would be typed at the shell. They are read a byte at
 * a time, so that what the player types after them is left for it. */
static void collect_answers(void)
{
    int64_t parting = clock_now() + PARTING;
    for (;;) {
        int64_t until = pacer_expects_until(&terminal.pacer);
        if (is_ending() && terminal.hung_up)
            until = MIN(until, parting);
        int64_t left = until - clock_now();
        if (left <= 0 || (signals_ready(CAN_READ, left) && !receive(1)))
            return;
    }
}

/* The status answer follows the palette's, and so ends the wait for it. */
static void ask_first(void)
{
    int bytes = terminal.asked_palette ? 0 : device_ask_palette();
    terminal.asked_palette = true;
    terminal.decoder.expects_colour = bytes > 0;
    pacer_allow(&terminal.pacer, bytes);
    device_query();
}

static void enter(void)
{
    int64_t now = clock_now();
    pacer_start(&terminal.pacer, terminal.baud, now);
    device_listen();
    bool asks = pacer_before_frame(&terminal.pacer, now);
    if (asks)
        ask_first();
    device_enter(asks);
    device_measure(&terminal.traits);
    terminal_forget_screen();
}

static void leave(void)
{
    signals_limit_output(false);
    terminal.unsent = 0;
    collect_answers();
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
    terminal.decoder.escape_tab = device_sends_escape_tab();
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
    pacer_free(&terminal.pacer);
    ARRAY_FREE(terminal.decoder.inputs);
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

static int64_t input_deadline(int64_t now)
{
    int64_t patience = 0;
    if (now < pacer_expects_until(&terminal.pacer))
        patience = terminal.pacer.pace == PACE_UNHEARD ? SPLIT_FIRST_ANSWER
                                                       : SPLIT_ANSWER;
    return decoder_deadline(&terminal.decoder, patience);
}

static void paint(void)
{
    Pacer *pacer = &terminal.pacer;
    int64_t now = clock_now();
    if (is_ending() || !terminal.painter.unfinished)
        return;
    if (pacer_before_frame(pacer, now)) {
        send_queries(1);
        return;
    }
    int bytes = painter_paint(&terminal.painter, pacer_budget(pacer, now));
    send_queries(pacer_after_frame(pacer, bytes, clock_now()));
}

void terminal_wait(int64_t microseconds, bool frame_waiting)
{
    if (terminal.must_stop && !is_ending())
        suspend();
    /* The rest of a frame that was too big to go at once. */
    if (!frame_waiting && terminal.painter.unfinished && terminal_has_room())
        paint();
    if (is_ending() || terminal.needs_frame || terminal.decoder.inputs.count)
        return;

    int64_t now = clock_now();
    frame_waiting |= terminal.painter.unfinished;
    if (frame_waiting && !is_writable())
        send_queries(pacer_blocked(&terminal.pacer, now));
    int64_t until = MIN(input_deadline(now), pacer_alarm_at(&terminal.pacer));
    if (microseconds >= 0)
        until = MIN(until, now + microseconds);
    int64_t room_at =
        frame_waiting ? pacer_room_at(&terminal.pacer, now) : INT64_MAX;
    if (room_at > now)
        until = MIN(until, room_at);
    bool would_write = room_at <= now || terminal.unsent > 0;
    signals_wait(CAN_READ | (would_write ? CAN_WRITE : 0),
                 until == INT64_MAX ? -1 : MAX(until - now, 0));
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
    } else if (is_writable()) {
        device_post("Paused: the terminal doesn't answer. "
                    "If you can read this, press Ctrl-L.");
    }
    return is_silent;
}

static bool take_news(InputType *type)
{
    if (is_ending()) {
        /* The loop isn't stuck, so it may take its time to save. */
        signals_limit_output(false);
        *type = INPUT_HANG_UP;
        /* Once for each wait, so that reading until empty comes to an end. */
        return terminal.told_to_go = !terminal.told_to_go;
    }
    *type = INPUT_SUSPEND;
    if (signals_take(NEWS_SUSPEND))
        return terminal.must_stop = true;
    if (falls_silent())
        return true;
    bool needs_frame = signals_take(NEWS_NUDGE) || terminal.needs_frame;
    terminal.needs_frame = false;
    *type = INPUT_RESIZE;
    return needs_frame;
}

/* Time is up only for what has not come, so this follows a read. */
static void notice_absences(void)
{
    int64_t now = clock_now();
    if (now >= input_deadline(now))
        decoder_give_up(&terminal.decoder);
    if (terminal_is_silent())
        ignore_keys(now);
    send_queries(pacer_watch(&terminal.pacer, now));
}

bool terminal_read(Input *input)
{
    Decoder *decoder = &terminal.decoder;
    if (decoder->inputs.count == 0 && !is_ending() && !receive(SIZE_MAX))
        notice_absences();
    *input = (Input){.type = INPUT_RESIZE};
    /* First, or keys typed after it would meet a window that is too small. */
    if (!is_ending() && signals_take(NEWS_RESIZE)) {
        device_measure(&terminal.traits);
        terminal_forget_screen();
        return true;
    }
    if (decoder->inputs.count == 0)
        return take_news(&input->type);
    *input = decoder->inputs.items[0];
    ARRAY_REMOVE(decoder->inputs, 0);
    return true;
}

bool terminal_has_room(void)
{
    int64_t now = clock_now();
    return pacer_room_at(&terminal.pacer, now) <= now && is_writable();
}

Shed terminal_shed(void)
{
    return terminal.pacer.shed;
}

bool terminal_is_slow(void)
{
    return pacer_is_slow(&terminal.pacer);
}

void terminal_show(const Canvas *canvas)
{
    painter_want(&terminal.painter, canvas);
    paint();
}

FrameCost terminal_frame_cost(void)
{
    return terminal.painter.cost;
}

void terminal_forget_screen(void)
{
    painter_reset(&terminal.painter, &terminal.traits);
}

void terminal_use_mouse(bool on)
{
    if (!is_ending())
        device_use_mouse(on);
}

void terminal_use_palette(bool on)
{
    terminal.refuses_palette = !on;
    settle_palette();
}
