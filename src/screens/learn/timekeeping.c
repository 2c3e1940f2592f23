/* Ways of keeping time, each on its own imaginary machine, whose speed the
 * lesson sets. All but the last are wrong. */
#include "base/plural.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "ui/widgets.h"

enum {
    TRACK = 36, /* cells, with a coin in each */
    LAP = 4 * SECOND,
    TICK_TIME = SECOND / TICKS_PER_SECOND + 1,
    FRAMES_KEPT = 40,
};

typedef struct {
    const SceneOptions *machine;
    int64_t now;  /* its machine's clock; it is busy until then */
    int64_t then; /* for the variable step */
    Clock clock;
    int64_t run; /* the game time so far, which gives its position */
    bool taken[TRACK];
    /* What its last finished frame showed. */
    int64_t shown, arrived;
    int ticks;
    int64_t frames[FRAMES_KEPT]; /* how long each took, the newest last */
} Runner;

static int cell_of(int64_t run)
{
    return (int)MIN(run * TRACK / LAP, TRACK);
}

/* The runner moves, and takes the coin where it lands. */
static void update(Runner *runner, int64_t time)
{
    runner->run += time;
    if (runner->run <= LAP)
        runner->taken[cell_of(runner->run - 1)] = true;
    runner->now += runner->machine->update_cost;
    runner->ticks++;
}

static void draw(Runner *runner)
{
    runner->now += runner->machine->draw_cost;
}

static void sleep_for(Runner *runner, int64_t time)
{
    runner->now += time;
}

/* WRONG: the game runs as fast as the machine does. */
static void frame_with_no_clock(Runner *runner)
{
    update(runner, TICK_TIME);
    draw(runner);
}

/* WRONG: each frame takes the time of its work plus the whole sleep. */
static void frame_with_sleep(Runner *runner)
{
    update(runner, TICK_TIME);
    draw(runner);
    sleep_for(runner, TICK_TIME);
}

/* WRONG: on time, but one long step is not the same as many short ones. */
static void frame_with_variable_step(Runner *runner)
{
    int64_t passed = runner->now - runner->then;
    runner->then = runner->now;
    update(runner, passed);
    draw(runner);
}

/* WRONG: it always tries to catch up, however far behind it is. */
static void frame_with_no_clamp(Runner *runner)
{
    int64_t owed = runner->now - runner->run;
    for (; owed >= TICK_TIME; owed -= TICK_TIME)
        update(runner, TICK_TIME);
    draw(runner);
}

/* The game's own way: as many whole ticks as are due. */
static void frame_with_fixed_step(Runner *runner)
{
    int due = clock_ticks_due(&runner->clock, runner->now, PACE_NORMAL);
    for (int i = 0; i < due; i++)
        update(runner, TICK_TIME);
    draw(runner);
}

typedef struct {
    const char *name;
    void (*frame)(Runner *runner);
} Lane;

static const Lane RACE[] = {{"No clock", frame_with_no_clock},
                            {"Sleep each frame", frame_with_sleep},
                            {"Variable step", frame_with_variable_step},
                            {"Fixed step", frame_with_fixed_step}};
static const Lane SPIRAL[] = {{"No clamp", frame_with_no_clamp},
                              {"With the clamp", frame_with_fixed_step}};

typedef struct {
    Runner runners[LENGTH(RACE)];
} Race;

static int64_t time_of(const Scene *scene)
{
    return (int64_t)scene->ticks * SECOND / TICKS_PER_SECOND;
}

/* Runs every frame that has begun by now. Each shows only once it ends. */
static void run_lane(const Scene *scene, const Lane *lane, Runner *runner)
{
    runner->machine = &scene->options;
    while (runner->now <= time_of(scene)) {
        runner->shown = runner->run;
        if (runner->shown >= LAP && !runner->arrived)
            runner->arrived = runner->now;
        int64_t start = runner->now;
        runner->ticks = 0;
        lane->frame(runner);
        memmove(runner->frames, runner->frames + 1,
                sizeof runner->frames - sizeof *runner->frames);
        runner->frames[FRAMES_KEPT - 1] = runner->now - start;
    }
}

/* The result stays up for a while, even if some are still running. */
static void tick_race(Scene *scene)
{
    Race *race = scene->state;
    bool all_arrived = true;
    for (int i = 0; i < LENGTH(RACE); i++) {
        run_lane(scene, &RACE[i], &race->runners[i]);
        all_arrived &= race->runners[i].arrived > 0;
    }
    scene->idle_ticks += all_arrived || time_of(scene) > 2 * LAP;
}

static void tick_spiral(Scene *scene)
{
    Race *race = scene->state;
    for (int i = 0; i < LENGTH(SPIRAL); i++)
        run_lane(scene, &SPIRAL[i], &race->runners[i]);
    /* The scene ends when one frame takes a minute. */
    scene->idle_ticks +=
        race->runners[0].frames[FRAMES_KEPT - 1] > 60 * SECOND;
}

static double last_frame(const Runner *runner)
{
    return (double)runner->frames[FRAMES_KEPT - 1] / SECOND;
}

/* Returns how many coins it has passed without taking. */
static int draw_track(Pen *pen, const Runner *runner, int scale)
{
    int here = cell_of(runner->shown);
    int missed = 0;
    for (int i = 0; i <= TRACK; i++) {
        bool passed = i < here;
        missed += passed && !runner->taken[i];
        if (i == here)
            pen_put(pen, INK_GHOST, look_triangle(pen->look, 0));
        else if (i == TRACK)
            pen_put(pen, INK_STRONG, '|');
        else if (passed && runner->taken[i])
            pen_put(pen, INK_RULE, look_rule(pen->look, TO_EAST | TO_WEST));
        else
            pen_put(pen, passed ? INK_BAD : INK_GOLD, 'o');
        pen->x += scale - 1;
    }
    pen_next_row(pen);
    return missed;
}

static void draw_race(Scene *scene, SceneArea *area)
{
    const Race *race = scene->state;
    Pen pen = ui_pen(scene->ui, area->picture);
    pen = pen_column(&pen, 1, pen.box.width);
    Pen *panel = &area->panel;
    /* Rows that are level with their tracks need no names of their own. */
    bool is_level = area->scale == 1 && panel->y == pen.y;
    for (int i = 0; i < LENGTH(RACE); i++) {
        const Runner *runner = &race->runners[i];
        pen.y = pen.box.y + 3 * i * area->scale + area->scale - 1;
        pen_wrap(&pen, INK_TITLE, "%s", RACE[i].name);
        int missed = draw_track(&pen, runner, area->scale);
        pen.x += cell_of(time_of(scene)) * area->scale;
        pen_glyph(&pen, INK_DIM, GLYPH_MORE_ABOVE);
        pen.x = pen.box.x;

        pen_write(panel, INK_TITLE, "%s", is_level ? "" : RACE[i].name);
        if (last_frame(runner) > 0)
            pen_right(panel, INK_DIM, "%.0f frames a second",
                      1 / last_frame(runner));
        pen_next_row(panel);
        if (runner->arrived)
            pen_write(panel, INK_STRONG, "Took %.1f s",
                      (double)runner->arrived / SECOND);
        pen_right(panel, missed ? INK_BAD : INK_TEXT, "missed %s",
                  counted(missed, "coin").text);
        panel->y++;
        pen_next_row(panel);
    }
}

/* A column for each frame, as high as it was long, up to a second. */
static void draw_frames(Pen *pen, const Runner *runner, int rows, int scale)
{
    GraphBar bars[2 * FRAMES_KEPT];
    for (int x = 0; x < FRAMES_KEPT * scale; x++) {
        int64_t time = runner->frames[x / scale];
        bars[x] = (GraphBar){time, time >= SECOND ? INK_BAD : INK_HINT};
    }
    Pen graph = pen_column(pen, 0, pen->box.width - 1);
    graph_draw(&graph, bars, FRAMES_KEPT * scale, SECOND, rows);
    pen->y = graph.y;
}

static void draw_spiral(Scene *scene, SceneArea *area)
{
    const Race *race = scene->state;
    Pen pen = ui_pen(scene->ui, area->picture);
    pen = pen_column(&pen, 1, pen.box.width);
    Pen *panel = &area->panel;
    for (int i = 0; i < LENGTH(SPIRAL); i++) {
        const Runner *runner = &race->runners[i];
        pen_write(&pen, INK_TITLE, "%s", SPIRAL[i].name);
        pen_wrap(&pen, INK_DIM, ": each frame's length");
        draw_frames(&pen, runner, pen.box.height / 2 - 1, area->scale);
        pen_wrap(panel, INK_TITLE, "%s", SPIRAL[i].name);
        facts_row(panel, "Ticks due in this frame", "%d", runner->ticks);
        facts_row(panel, "So the frame takes", "%.2f s", last_frame(runner));
        facts_row(panel, "Behind the real clock by", "%.1f s",
                  (double)(time_of(scene) - runner->shown) / SECOND);
        panel->y += 2;
    }
}

const Demo RACE_DEMO = {sizeof(Race), true, tick_race, .draw = draw_race};
const Demo SPIRAL_DEMO = {sizeof(Race), true, tick_spiral,
                          .draw = draw_spiral, .keeps_running = true};
