#include "screens/inspect/inspector.h"

#include "session/replay.h"
#include "ui/widgets.h"

#include <inttypes.h>

/* After the last page the inspector closes, so one key does everything. */
static void turn_page(Inspector *inspector, const Map *map, int step)
{
    int view = inspector->open ? (int)inspector->views.view
               : step > 0      ? -1
                               : VIEWS;
    do
        view += step;
    while (view >= 0 && view < VIEWS && !view_suits((View)view, map));
    inspector->open = view >= 0 && view < VIEWS;
    views_turn(&inspector->views, inspector->open ? (View)view : VIEW_TICK);
    if (!inspector->open)
        inspector_forget(inspector);
}

/* The phases run on a copy. After the last one, the owner runs the real tick,
 * which gives the same world. */
static Action step_phase(Inspector *inspector, const World *world)
{
    Phases *phases = &inspector->views.phases;
    inspector->open = true;
    if (world->outcome != OPEN)
        return ACTION_NONE;
    if (!phases_are_half_done(phases))
        phases_begin(phases, world);
    phases_run_next(phases);
    return phases->done == PHASES ? ACTION_STEP : ACTION_NONE;
}

static bool only_looks(Action action)
{
    return action <= ACTION_FAR_RIGHT || action == ACTION_TILE ||
           action == ACTION_NEXT || action == ACTION_PREVIOUS ||
           action == ACTION_SLOWER || action == ACTION_FASTER;
}

Action inspector_act(Inspector *inspector, const Session *session,
                     Action action)
{
    if (action == ACTION_STEP_PHASE)
        return step_phase(inspector, &session->world);
    if (action == ACTION_INSPECT || action == ACTION_INSPECT_BACK) {
        turn_page(inspector, session->map, action == ACTION_INSPECT ? 1 : -1);
        return ACTION_NONE;
    }
    if (action == ACTION_CANCEL && inspector->open) {
        inspector_free(inspector);
        return ACTION_NONE;
    }
    if (only_looks(action) || !phases_are_half_done(&inspector->views.phases))
        return action;
    inspector_forget(inspector);
    return action == ACTION_STEP_BACK ? ACTION_NONE : action;
}

void inspector_forget(Inspector *inspector)
{
    inspector->views.phases.done = 0;
}

const World *inspector_world(const Inspector *inspector,
                             const Session *session)
{
    const Phases *phases = &inspector->views.phases;
    return phases_are_half_done(phases) ? &phases->world : &session->world;
}

/* The game's own tick is never measured, so that it is never slowed. The
 * last tick is run again on a copy instead. */
static void measure_last_tick(Phases *phases, Session *session)
{
    int64_t tick = session->world.tick;
    if (tick == 0 || phases_are_half_done(phases) ||
        (phases->done == PHASES && phases->world.tick == tick))
        return;
    session_keep_snapshots(session); /* a shared game has none until now */
    replay_world_at(session, tick - 1, &phases->world);
    phases_begin(phases, &phases->world);
    phases_finish(phases);
}

static void draw_heading(const Views *views, Pen *pen)
{
    int page = 0, count = 0;
    for (View view = 0; view < VIEWS; view++) {
        count += view_suits(view, views->world->map);
        page = view == views->view ? count : page;
    }
    ui_clickable(views->ui, pen_row(pen), ACTION_INSPECT, 0);
    pen_write(pen, INK_TITLE, "Inspect: %s", VIEW_INFO[views->view].name);
    pen_end_row(pen, INK_DIM, "%d/%d", page, count);
    pen_write(pen, INK_STRONG, "Tick %" PRId64, views->world->tick);
    if (phases_are_half_done(&views->phases))
        pen_right(pen, INK_GOLD, "%s", phases_last(&views->phases)->name);
    pen_next_row(pen);
    pen_rule(pen);
}

void inspector_draw_view(Inspector *inspector, Session *session, Ui *ui,
                         const Board *board, Tile cursor)
{
    Views *views = &inspector->views;
    views->ui = ui;
    views->world = inspector_world(inspector, session);
    views->cursor = cursor;
    if (views->view == VIEW_TICK)
        measure_last_tick(&views->phases, session);
    Pen pen = side_pen(ui);
    draw_heading(views, &pen);
    VIEW_INFO[views->view].draw(views, board, &pen);
}

static void draw_caption(const Views *views, Ui *ui)
{
    const Phases *phases = &views->phases;
    Pen pen = blank_pen(ui, ui->layout.preview, INK_PAPER);
    ui_clickable(ui, pen.box, ACTION_NONE, 0);
    pen_write(&pen, INK_HINT, "%s", VIEW_INFO[views->view].caption);
    if (!phases_are_half_done(phases))
        return;
    pen = blank_pen(ui, ui->layout.message, INK_PAPER);
    pen_write(&pen, INK_GOLD, "Phase %d of %d, %s: %s.", phases->done, PHASES,
              phases_last(phases)->name, phases_last(phases)->about);
}

void inspector_draw_bars(const Inspector *inspector, Action pause,
                         bool paused)
{
    Ui *ui = inspector->views.ui;
    draw_caption(&inspector->views, ui);
    ui_clickable(ui, ui->layout.keys, ACTION_NONE, 0);
    Pen pen = key_bar(ui);
    button(ui, &pen, ACTION_INSPECT, "page");
    button(ui, &pen, ACTION_STEP, "tick");
    button(ui, &pen, ACTION_STEP_PHASE, "phase");
    button(ui, &pen, ACTION_STEP_BACK, "back");
    button(ui, &pen, pause, paused ? "resume" : "pause");
    if (inspector->views.view == VIEW_LOOP)
        button_pair(ui, &pen, ACTION_SLOWER, ACTION_FASTER, "speed");
    button(ui, &pen, ACTION_CANCEL, "close");
}

void inspector_free(Inspector *inspector)
{
    views_free(&inspector->views);
    *inspector = (Inspector){0};
}
