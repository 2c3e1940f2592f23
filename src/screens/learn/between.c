/* One ball with slow ticks, and three ways of drawing it between them. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { COURT = 36, STRIDE = 6 }; /* in cells; a stride is one tick */

typedef struct {
    int before, now; /* its place after the last two ticks */
    int speed;
    int share; /* of the way to the next tick, in thousandths */
} Ball;

static void bounce(Ball *ball)
{
    if (ball->now + ball->speed > COURT - STRIDE ||
        ball->now + ball->speed < STRIDE)
        ball->speed = -ball->speed;
    ball->before = ball->now;
    ball->now += ball->speed;
}

/* Correct, but the ball jumps. */
static int place_as_it_is(const Ball *ball)
{
    return ball->now;
}

/* Interpolation: smooth, never wrong, and always one tick behind. */
static int place_between(const Ball *ball)
{
    return ball->before + (ball->now - ball->before) * ball->share / WHOLE;
}

/* Extrapolation: smooth and on time, but only a guess. */
static int place_ahead(const Ball *ball)
{
    return ball->now + ball->speed * ball->share / WHOLE;
}

static void start_between(Scene *scene)
{
    *(Ball *)scene->state = (Ball){STRIDE, STRIDE, .speed = STRIDE};
}

static void tick_between(Scene *scene)
{
    Ball *ball = scene->state;
    for (int due = scene_steps_due(scene, 1); due > 0; due--)
        bounce(ball);
    ball->share = scene->owed / TICKS_PER_SECOND;
}

static void draw_between(Scene *scene, SceneArea *area)
{
    static const struct {
        const char *name;
        int (*place)(const Ball *ball);
    } WAYS[] = {{"At the last tick", place_as_it_is},
                {"Between two ticks", place_between},
                {"Guessed ahead", place_ahead}};
    const Ball *ball = scene->state;
    Pen pen = ui_pen(scene->ui,
                     box_centred(area->picture, COURT + 2, 3 * LENGTH(WAYS)));
    Pen *panel = &area->panel;
    pen_next_row(panel);
    facts_row(panel, "After the tick before", "%d", ball->before);
    facts_row(panel, "After the last tick", "%d", ball->now);
    facts_row(panel, "Toward the next tick", "%d%%", ball->share / 10);
    pen_next_row(panel);
    for (int i = 0; i < LENGTH(WAYS); i++) {
        int place = WAYS[i].place(ball);
        bool is_outside = place < STRIDE || place > COURT - STRIDE;
        pen_wrap(&pen, INK_TITLE, "%s", WAYS[i].name);
        for (int x = 0; x <= COURT; x++) {
            bool is_wall = x == STRIDE - 1 || x == COURT - STRIDE + 1;
            pen_put(&pen,
                    x != place   ? INK_RULE
                    : is_outside ? INK_BAD
                                 : INK_GOLD,
                    x == place ? 'O'
                    : is_wall  ? '|'
                               : ' ');
        }
        pen.y++;
        pen_next_row(&pen);
        facts_row(panel, WAYS[i].name, is_outside ? "in the wall! %d" : "%d",
                  place);
    }
}

const Demo BETWEEN_DEMO = {sizeof(Ball),           true,
                           tick_between,           .draw = draw_between,
                           .start = start_between, .keeps_running = true};
