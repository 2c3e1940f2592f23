#include "screens/play/replay.h"

#include "screens/play/hud.h"
#include "screens/play/mode_screen.h"
#include "screens/play/sidebar.h"
#include "screens/play/start.h"
#include "session/replay.h"
#include "session/trace.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "ui/dialog.h"
#include "ui/widgets.h"
#include "words/siege.h"

#include <inttypes.h>

typedef struct {
    Screen screen;
    Stage stage;
    Session *whole;
    ARRAY(Replay) battles; /* one, unless it is a run of Siege */
    Replay *replay;        /* the battle that is shown */
    Box timeline;          /* as last drawn */
} ReplayScreen;

Stage *replay_screen_stage(const Ui *ui)
{
    return &((ReplayScreen *)*ARRAY_LAST(ui->screens))->stage;
}

static int64_t current_tick(const ReplayScreen *viewer)
{
    return stage_world(&viewer->stage)->tick;
}

static int64_t last_tick(const ReplayScreen *viewer)
{
    return replay_last_tick(ARRAY_LAST(viewer->battles));
}

static bool is_over(const ReplayScreen *viewer)
{
    return viewer->replay == ARRAY_LAST(viewer->battles) &&
           replay_is_over(viewer->replay);
}

static void seek(ReplayScreen *viewer, int64_t tick)
{
    Replay *replay = ARRAY_LAST(viewer->battles);
    while (replay > viewer->battles.items &&
           replay->session->keyframes.items[0].tick > tick)
        replay--;
    viewer->replay = replay;
    viewer->screen.map = replay->session->map;
    stage_show(&viewer->stage, replay->session);
    session_keep_snapshots(replay->session);
    replay_seek(replay, tick);
    stage_after_time_jump(&viewer->stage);
}

static void step(Screen *screen, Ui *ui)
{
    ReplayScreen *viewer = (ReplayScreen *)screen;
    Replay *replay = viewer->replay;
    int mismatches = replay->mismatches;
    flashes_age(&viewer->stage.flashes);
    replay_run_to(replay, current_tick(viewer) + 1);
    if (is_over(viewer)) {
        stage_after_time_jump(&viewer->stage);
    } else if (replay_is_over(replay)) {
        Phrase taken = phrase_choices_taken(&replay->session->world);
        seek(viewer, replay[1].session->keyframes.items[0].tick);
        ui_say_lasting(ui, INK_GOLD, "%s", taken.text);
    }
    if (replay->mismatches > mismatches)
        ui_say_lasting(
            ui, INK_BAD,
            replay->session->rules == RULES_VERSION
                ? "The commands don't lead to the recorded state; "
                  "going on from that."
                : "The rules have changed since; going on from the "
                  "recorded state.");
}

static int pace(const Screen *screen)
{
    const ReplayScreen *viewer = (const ReplayScreen *)screen;
    return viewer->stage.paused || is_over(viewer) ? 0 : viewer->stage.pace;
}

/* The tick at which a wave was called: 0 before the first, and the replay's
 * last after the last. */
static int64_t start_of_wave(const ReplayScreen *viewer, int64_t wave)
{
    if (wave < 1)
        return 0;
    const Session *battle = viewer->whole;
    while (battle->before && battle->map->hand.siege.waves_before >= wave)
        battle = battle->before;
    int64_t tick =
        session_start_of(battle, wave - battle->map->hand.siege.waves_before);
    return tick >= 0 ? tick : last_tick(viewer);
}

/* Like "previous track" on a music player: it goes to the start of this wave
 * or, if that was only just passed, of the wave before. */
static void seek_earlier(ReplayScreen *viewer)
{
    int wave = wave_in_run(stage_world(&viewer->stage));
    while (wave > 0 && start_of_wave(viewer, wave) >
                           current_tick(viewer) - TICKS_PER_SECOND)
        wave--;
    seek(viewer, start_of_wave(viewer, wave));
}

static void go_to(void *self, const char *text)
{
    ReplayScreen *viewer = self;
    text += strspn(text, " ");
    bool by_tick = *text == 't' || *text == 'T';
    int64_t number = 0;
    if (text_to_number(text + strcspn(text, "-0123456789"), &number))
        seek(viewer, by_tick ? number : start_of_wave(viewer, number));
    else
        ui_say(viewer->stage.ui, INK_BAD,
               "Type a number, as in \"wave 7\" or \"tick 1234\".");
}

static void take_over(ReplayScreen *viewer, Ui *ui)
{
    Session *session = viewer->stage.session;
    if (map_mode(session->map)->bans_going_back) {
        ui_say(ui, INK_BAD,
               "A run can't be taken over: Siege has no rewind.");
        return;
    }
    if (session->world.outcome != OPEN) {
        ui_say(ui, INK_BAD, "The game is over here. Go back a little first.");
        return;
    }
    replay_take_over(viewer->replay);
    viewer->stage.session = viewer->whole = NULL;
    viewer->screen.closed = true;
    Game *game = game_open(ui, session, NULL);
    if (!game)
        return;
    game->stage.paused = true;
    ui_say(ui, INK_TEXT, "The game is yours from here. %s resumes.",
           ui_key(ui, mode_screen(session->map)->pause).text);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    ReplayScreen *viewer = (ReplayScreen *)screen;
    Stage *stage = &viewer->stage;
    if (act.action == ACTION_STEP_PHASE && is_over(viewer))
        return;
    act = stage_inspect(stage, act);
    if (stage_act(stage, act))
        return;
    switch (act.action) {
    case ACTION_CANCEL: screen->closed = true; break;
    case ACTION_STEP: step(screen, ui); break;
    case ACTION_STEP_BACK: seek(viewer, current_tick(viewer) - 1); break;
    case ACTION_EARLIER_WAVE: seek_earlier(viewer); break;
    case ACTION_LATER_WAVE:
        seek(viewer,
             start_of_wave(viewer,
                           wave_in_run(stage_world(&viewer->stage)) + 1));
        break;
    case ACTION_GO_TO:
        prompt_open(ui, screen, "Go to: ", "wave 7, or tick 1234", go_to);
        break;
    case ACTION_TAKE_OVER: take_over(viewer, ui); break;
    case ACTION_ROW:
        if (act.clicked)
            seek(viewer, last_tick(viewer) / viewer->timeline.width *
                             (act.x - viewer->timeline.x));
        break;
    default: break;
    }
}

static void draw_timeline(ReplayScreen *viewer, Ui *ui)
{
    enum { WORDS_WIDTH = 30 };
    int64_t last = last_tick(viewer);
    Pen pen = ui_pen(ui, ui->layout.preview);
    pen_write(&pen, INK_TITLE, "Replay  ");
    pen_write(&pen, INK_TEXT, "Tick %" PRId64 " of %" PRId64,
              current_tick(viewer), last);
    pen_tab(&pen, WORDS_WIDTH);
    int width = MAX(pen_room(&pen), 1);
    viewer->timeline = (Box){pen.x, pen.y, width, 1};
    ui_clickable(ui, viewer->timeline, ACTION_ROW, 0);
    pen_meter(&pen, INK_TITLE, GLYPH_BAR,
              (int)(current_tick(viewer) * width / MAX(last, 1)), width);
}

static void draw(Screen *screen, Ui *ui)
{
    ReplayScreen *viewer = (ReplayScreen *)screen;
    Stage *stage = &viewer->stage;
    mode_screen(screen->map)->draw(stage);
    draw_timeline(viewer, ui);
    Outcome outcome = outcome_for(stage_world(stage), stage->seat);
    Pen pen = ui_pen(ui, ui->layout.message);
    if (is_over(viewer)) {
        pen_paper(&pen, pen.box, INK_PAPER);
        pen_write(&pen, INK_STRONG, "The end of the replay: the game was %s.",
                  outcome == OPEN ? "left here" : OUTCOME_NAMES[outcome]);
    }
    pen = key_bar(ui);
    hud_time_buttons(stage, &pen);
    button_pair(ui, &pen, ACTION_EARLIER_WAVE, ACTION_LATER_WAVE,
                map_mode(screen->map)->round);
    button(ui, &pen, ACTION_GO_TO, "go to");
    button(ui, &pen, ACTION_TAKE_OVER, "take over");
    button(ui, &pen, ACTION_CANCEL, "back");
    button(ui, &pen, ACTION_INSPECT, "inspect");
    if (screen->map->waves.count > 0)
        button(ui, &pen, ACTION_WAVES, "waves");
    stage_draw_inspector(stage);
}

static void on_suspend(Screen *screen, Ui *ui)
{
    (void)ui;
    ((ReplayScreen *)screen)->stage.paused = true;
}

static Topic topic(const Screen *screen)
{
    return details_topic(&((const ReplayScreen *)screen)->stage);
}

static void close_replay(Screen *screen, Ui *ui)
{
    (void)ui;
    ReplayScreen *viewer = (ReplayScreen *)screen;
    stage_stop(&viewer->stage);
    session_free(viewer->whole);
    ARRAY_FREE(viewer->battles);
}

void replay_screen_open(Ui *ui, Session *session)
{
    static const ScreenOps OPS = {IN_REPLAY,      .draw = draw,
                                  .act = act,     .pace = pace,
                                  .tick = step,   .on_suspend = on_suspend,
                                  .topic = topic, .close = close_replay};
    ReplayScreen *viewer = ui_push(ui, &OPS, sizeof *viewer);
    viewer->whole = session;
    stage_start(&viewer->stage, ui, session);
    for (Session *battle = session; battle; battle = battle->before) {
        Replay replay;
        replay_start(&replay, battle);
        ARRAY_INSERT(viewer->battles, 0, replay);
    }
    seek(viewer, 0);
}
