#include "app/console.h"

#include "app/app.h"
#include "app/loop.h"
#include "host/visit.h"
#include "screens/menus/title.h"
#include "term/terminal.h"
#include "ui/preferences.h"

#define NO_PADDING "ssh -o ObscureKeystrokeTiming=no"

/* To hide the timing of keys, a new ssh client sends more padding than 9600
 * baud can carry. The line then falls so far behind that it seems dead. */
static bool may_be_flooded(void)
{
    return terminal_traits()->remote && terminal_is_slow();
}

/* Advice on slow lines that only the player can act on, or NULL. */
static const char *advice_on_line(const LineAdvice *self)
{
    const Traits *traits = terminal_traits();
    if (!self->is_measured)
        return NULL;
    if (traits->remote && traits->multiplexed)
        return "tmux and screen hide a slow line. If play lags, give --baud "
               "and its speed.";
    return may_be_flooded()
               ? "Slow line. With OpenSSH 9.5 or later, use " NO_PADDING
               : NULL;
}

static const char *describe_silence(const Ui *ui)
{
    if (may_be_flooded())
        return "The line went silent. Next time, try " NO_PADDING;
    return ui_game_screen(ui)
               ? "The line went silent, so the game was paused."
               : "The line went silent for a while.";
}

/* Tells the player when their connection is slow or silent, and what would
 * help. */
static int64_t watch_line(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    LineAdvice *self = (LineAdvice *)observer;
    if (terminal_is_silent() && !self->was_silent) {
        ui_say_lasting(ui, INK_BAD, "%s", describe_silence(ui));
        if (ui_game_screen(ui))
            ui_call_player(ui);
    }
    self->was_silent = terminal_is_silent();

    bool may_advise =
        ui->settings.hints && !self->has_advised && !*ui->message.text;
    if (may_advise && advice_on_line(self)) {
        ui_say(ui, INK_HINT, "%s", advice_on_line(self));
        self->has_advised = true;
    }
    return NEVER;
}

/* Reading or writing a record briefly takes much memory, and
 * a server has hundreds of players. This never wakes a game that is idle. */
static int64_t tidy_memory(Observer *observer, Ui *ui, int64_t now)
{
    (void)ui;
    Tidying *self = (Tidying *)observer;
    if (now >= self->due) {
        memory_give_back();
        self->due = now + SECOND;
    }
    return NEVER;
}

bool console_open(Console *console, const Options *options)
{
    Problems problems = {0};
    if (options->visit)
        terminal_limit_size(VISIT_WIDTH, VISIT_HEIGHT);
    if (!terminal_open(options->baud, options->locale_is_utf8, &problems)) {
        app_fail(&problems);
        return false;
    }
    Palette richest = palette_within(terminal_traits()->most_colours);
    *console = (Console){.look = MAX((Palette)options->look, richest)};
    Ui *ui = &console->ui;
    ui_start(ui, options->store);
    /* Whoever has just started the game is looking, and needs no bell. */
    ui->rang_at = ui->now = clock_now();
    ui->display.forced =
        option_given(options, OPTION_LOOK) ? &console->look : NULL;
    ui->display.ascii = option_given(options, OPTION_ASCII);
    preferences_load(ui, &console->settings);
    title_open(ui);
    console->line_advice =
        (LineAdvice){{watch_line}, .is_measured = options->baud == BAUD_AUTO};
    ui_add_observer(ui, &console->line_advice.observer);
    console->tidying = (Tidying){{tidy_memory}, .due = ui->now};
    ui_add_observer(ui, &console->tidying.observer);
    broadcast_start(&console->broadcast, ui);
    if (options->visit) {
        lobby_start(&options->visit->lobby, ui);
        limits_start(&options->visit->limits, ui);
        notices_start(&options->visit->notices, ui);
    }
    if (ui->display.forced && (Palette)options->look < richest)
        ui_say(ui, INK_BAD,
               "TERM says that there are too few colours for --look %s: "
               "using %s.",
               PALETTE_NAMES[options->look], PALETTE_NAMES[richest]);
    return true;
}

/* "FILE:LINE: cause" has to fit in the message row. */
static const char *without_folders(const char *line)
{
    const char *start = line;
    for (const char *at = line; *at && !text_starts(at, ": "); at++)
        if (*at == '/')
            start = at + 1;
    return start;
}

int console_run(Console *console)
{
    Ui *ui = &console->ui;
    if (terminal_traits()->notice)
        ui_say(ui, INK_BAD, "%s", terminal_traits()->notice);
    if (console->settings.count > 0)
        ui_say_lasting(ui, INK_BAD, "%s",
                       without_folders(console->settings.lines[0]));
    loop_run(ui);
    broadcast_stop(&console->broadcast);
    ui_free(ui);
    terminal_close();
    Names lines = names_split(ui->exit_message.text, "\n");
    for (int i = 0; i < lines.count; i++)
        text_put_line(lines.items[i], stdout);
    names_free(&lines);
    if (console->settings.count > 0) {
        app_fail(&console->settings);
        fputs("glacis: the default settings were used instead\n", stderr);
    }
    return app_finish(&ui->exit_errors);
}
