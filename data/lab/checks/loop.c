#include "check.h"

typedef double Function(double saved, double passed, double step);
Function check_answer;

static const char *tip(double saved, double passed, double step, long ticks,
                       long right_ticks)
{
    if (ticks == right_ticks)
        return "Return the time that no tick has used yet. The next call "
               "gets it as `saved`.";
    if (ticks > right_ticks)
        return "A part of a step is not enough for a tick.";
    if (ticks == right_ticks - 1 && fmod(saved + passed, step) == 0)
        return "Exactly one step is enough for a tick. Do you have > where "
               "you need >=?";
    if (saved > 0 && ticks == (long)(passed / step))
        return "The time that was saved counts too.";
    if (ticks == 1)
        return "One call may need many ticks. An `if` runs only once.";
    return ticks == 0 ? "To run a tick, write: tick();" : NULL;
}

static void try(double saved, double passed, double step)
{
    check_ticks = 0;
    double right = check_answer(saved, passed, step);
    long right_ticks = check_ticks;
    check_ticks = 0;
    check_given("saved %g, passed %g and step %g", saved, passed, step);
    double got = run_ticks(saved, passed, step);
    const char *advice = tip(saved, passed, step, check_ticks, right_ticks);
    if (check_ticks != right_ticks)
        check_fail(advice, "It ran %ld tick%s. It should run %ld.",
                   check_ticks, check_ticks == 1 ? "" : "s", right_ticks);
    else if (!check_near(got, right))
        check_fail(advice, "It returned %.4g. It should return %.4g.", got,
                   right);
}

void check_all(void)
{
    if (check_named("less than a step, and a little more than one")) {
        try(0, 0.1, 0.25);
        try(0, 0.3, 0.25);
    }
    if (check_named("a slow computer needs several ticks"))
        try(0, 1.1, 0.25);
    if (check_named("the saved time counts")) {
        try(0.2, 0.1, 0.25);
        try(0.1, 0.1, 0.25);
    }
    if (check_named("an exact number of steps")) {
        try(0, 0.25, 0.25);
        try(0.25, 1.25, 0.5);
    }
    /* The 0.005 keeps each case clear of an exact number of steps. */
    if (check_named("all sorts of times"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            double saved = check_random(0, 0.2) / 10 + 0.005;
            try(saved, check_random(0, 3), i % 2 ? 0.04 : 0.05);
        }
}

/* Three computers, on which a frame takes 1, 4 and 11 of our frames. */
void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : run_ticks;
    const char *const names[] = {"fast computer", "slow", "very slow"};
    const int every[] = {1, 4, 11};
    double saved[3] = {0};
    long ticks[3] = {0};
    for (int frame = 1; frame <= SCENE_FRAMES; frame++) {
        for (int i = 0; i < 3; i++) {
            check_ticks = 0;
            if (frame % every[i] == 0)
                saved[i] = function(saved[i], every[i] * 0.067, 0.1001);
            ticks[i] += check_ticks;
            double y = 3 * i + 1.5;
            scene_road((Point[]){{0, y}, {SCENE_WIDTH, y}}, 2);
            scene_words(0, 3 * i, "%s: tick %ld", names[i], ticks[i]);
            scene_put((Point){(double)ticks[i] * 0.24, y}, PIECE_ENEMY, 'G');
        }
        scene_show();
    }
}
