#include "app/line_advice.h"

#include "term/terminal.h"

#define NO_PADDING "ssh -o ObscureKeystrokeTiming=no"

/* To hide the timing of keys, a new ssh client sends more padding than 9600
 * baud can carry. The line then falls so far behind that it seems dead. */
static bool may_be_flooded(void)
{
    return terminal_traits()->remote && terminal_is_slow();
}

/* Advice on slow lines that only the player can act on, or NULL. */
static const char *advice(const LineAdvice *self)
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

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    LineAdvice *self = (LineAdvice *)observer;
    if (terminal_is_silent() && !self->was_silent) {
        ui_say_lasting(ui, INK_BAD, describe_silence(ui));
        if (ui_game_screen(ui))
            ui_call_player(ui);
    }
    self->was_silent = terminal_is_silent();

    bool may_advise =
        ui->settings.hints && !self->has_advised && !*ui->message.text;
    if (may_advise && advice(self)) {
        ui_say(ui, INK_HINT, "%s", advice(self));
        self->has_advised = true;
    }
    return NEVER;
}

void line_advice_start(LineAdvice *self, Ui *ui, int baud)
{
    *self = (LineAdvice){{observe}, .is_measured = baud == BAUD_AUTO};
    ui_add_observer(ui, &self->observer);
}
