#include "app/loop.h"

#include "term/terminal.h"

static void describe_terminal(Display *display)
{
    const Traits *traits = terminal_traits();
    display->width = traits->width;
    display->height = traits->height;
    display->best = palette_within(traits->most_colours);
    display->no_colour = traits->no_colour;
    display->unicode = traits->unicode;
    display->may_unicode = traits->may_unicode;
    display->line_drawing = traits->line_drawing;
    display->no_reverse = traits->no_reverse;
    display->double_size = traits->double_size;
    display->slow_line = terminal_detail() >= DETAIL_NO_DECORATION;
    display->very_slow_line = terminal_detail() >= DETAIL_NO_COLOUR;
}

static void take_input(Ui *ui)
{
    ui->now = clock_now();
    for (Input input; terminal_read(&input);) {
        describe_terminal(&ui->display);
        ui_input(ui, input);
    }
}

static void run_ticks(Ui *ui, Clock *clock, int pace)
{
    int due = clock_ticks_due(clock, ui->now, pace);
    for (int i = 0; i < due; i++)
        ui_tick(ui);
    gauges_note_pass(&ui->gauges, clock, due);
}

static void draw(Ui *ui)
{
    if (!ui->changed || !terminal_has_room())
        return;
    if (ui->wants_repaint)
        terminal_forget_screen();
    describe_terminal(&ui->display);
    terminal_use_mouse(ui->settings.mouse);
    const Canvas *canvas = ui_draw(ui);
    terminal_use_palette(ui->settings.palette && ui->look.palette == RICH);
    terminal_show(canvas);
    if (ui->wants_bell)
        terminal_ring_bell();
    ui->changed = ui->wants_repaint = ui->wants_bell = false;
    FrameCost cost = terminal_frame_cost();
    gauges_note_frame(&ui->gauges, ui->now, cost.cells, cost.bytes);
}

/* Returns the pace at which the game's time passed meanwhile. */
static int rest(Ui *ui, const Clock *clock)
{
    int64_t alarm = ui_run_alarms(ui, clock_now());
    int pace = ui_pace(ui);
    int64_t next_tick = clock_rest(clock, clock_now(), pace);
    terminal_wait(sooner(next_tick, alarm), ui->changed);
    return pace;
}

void loop_run(Ui *ui)
{
    Clock clock = {.then = clock_now()};
    describe_terminal(&ui->display);
    while (ui_update_stack(ui)) {    /* until the last screen is closed */
        draw(ui);                    /* a new picture, if anything changed */
        int pace = rest(ui, &clock); /* sleep until a key or a tick is due */
        take_input(ui);              /* keys and clicks go to the screen */
        run_ticks(ui, &clock, pace); /* as many as the time that passed */
    }
}
