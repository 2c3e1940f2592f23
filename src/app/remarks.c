#include "app/remarks.h"

#include "term/terminal.h"

/* Two things defeat the pacing of a slow line, and the game can mend neither.
 * tmux answers at once, so any line looks fast. A new ssh client follows each
 * answer with more chaff than 9600 baud can carry. */
static const char *advice(const Remarks *remarks)
{
    const Traits *traits = terminal_traits();
    if (!traits->remote || !remarks->is_measured)
        return NULL;
    if (traits->multiplexed)
        return "tmux and screen hide a slow line. If play lags, give --baud "
               "and its speed.";
    if (terminal_shed() == SHED_COLOUR)
        return "Slow line. With OpenSSH 9.5 or later, use ssh -o "
               "ObscureKeystrokeTiming=no";
    return NULL;
}

static int64_t attend(Attendant *attendant, Ui *ui, int64_t now)
{
    (void)now;
    Remarks *remarks = (Remarks *)attendant;
    if (terminal_is_silent() && !remarks->was_silent)
        ui_say_lasting(ui, INK_BAD,
                       ui_game_screen(ui)
                           ? "The line went silent, so the game was paused."
                           : "The line went silent for a while.");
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
    *remarks = (Remarks){{attend}, .is_measured = baud == BAUD_AUTO};
    ARRAY_PUSH(ui->attendants, &remarks->attendant);
}
