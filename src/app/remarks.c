#include "app/remarks.h"

#include "term/terminal.h"

#define NO_CHAFF "ssh -o ObscureKeystrokeTiming=no"

/* A new ssh client follows each answer with more chaff than 9600 baud can
 * carry. The line then falls so far behind that it seems dead. */
static bool may_be_choked(void)
{
    return terminal_traits()->remote && terminal_is_slow();
}

/* What may be defeating the pacing, which only the player can mend. */
static const char *advice(const Remarks *remarks)
{
    const Traits *traits = terminal_traits();
    if (!remarks->is_measured)
        return NULL;
    if (traits->remote && traits->multiplexed)
        return "tmux and screen hide a slow line. If play lags, give --baud "
               "and its speed.";
    return may_be_choked()
               ? "Slow line. With OpenSSH 9.5 or later, use " NO_CHAFF
               : NULL;
}

static const char *why_halted(const Ui *ui)
{
    if (may_be_choked())
        return "The line went silent. If that recurs, try " NO_CHAFF;
    return ui_game_screen(ui)
               ? "The line went silent, so the game was paused."
               : "The line went silent for a while.";
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    Remarks *remarks = (Remarks *)observer;
    if (terminal_is_silent() && !remarks->was_silent) {
        ui_say_lasting(ui, INK_BAD, why_halted(ui));
        if (ui_game_screen(ui))
            ui_call_player(ui);
    }
    remarks->was_silent = terminal_is_silent();

    bool may_advise =
        ui->settings.hints && !remarks->has_advised && !*ui->message.text;
    if (may_advise && advice(remarks)) {
        ui_say(ui, INK_HINT, "%s", advice(remarks));
        remarks->has_advised = true;
    }
    return NEVER;
}

void remarks_start(Remarks *remarks, Ui *ui, int baud)
{
    *remarks = (Remarks){{observe}, .is_measured = baud == BAUD_AUTO};
    ui_add_observer(ui, &remarks->observer);
}
