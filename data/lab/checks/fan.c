#include "check.h"

#include <string.h>

typedef void Function(double middle, int gap_degrees, int count,
                      double angles[]);
Function check_answer;

enum { MOST = 8 };

/* Whether they are the right angles, in any order, turned by `turn`. */
static bool match(const double got[], const double right[], int count,
                  double turn)
{
    for (int i = 0; i < count; i++) {
        bool is_found = false;
        for (int j = 0; j < count; j++)
            is_found |= check_same_angle(got[j], right[i] + turn);
        if (!is_found)
            return false;
    }
    return true;
}

static const char *tip(const double got[], const double right[], int count,
                       int gap_degrees)
{
    double gap = gap_degrees * PI / 180;
    for (int i = 0; i < count; i++)
        if (isnan(got[i]))
            return "nan means \"not a number\". Give a value to each of the "
                   "`count` angles, and never divide by 0.";
    if (count > 1 && got[0] == got[1])
        return "The gap came to 0. In C, a whole number divided by a whole "
               "number has no fraction: 30 / 180 is 0.";
    if (count > 1 && check_near(fabs(got[1] - got[0]), gap_degrees))
        return "The gap is still in degrees. Turn it into radians.";
    if (match(got, right, count, gap / 2) ||
        match(got, right, count, -gap / 2))
        return "The fan is half a gap off centre. 4 shots have 3 gaps, and "
               "half of that is 1.5. But in C, 3 / 2 is 1.";
    if (count > 1 && check_near(fabs(got[1] - got[0]), gap))
        return "The gaps are right, but the centre of the fan must be at "
               "`middle`.";
    return NULL;
}

static void list(const double angles[], int count, char text[200])
{
    *text = '\0';
    for (int i = 0; i < count; i++)
        sprintf(text + strlen(text), " %.3g",
                fabs(angles[i]) < 1e-6 ? 0 : angles[i]);
}

static void try(double middle, int gap_degrees, int count)
{
    double right[MOST];
    for (int i = 0; i < MOST; i++)
        right[i] = NAN;
    double *got = check_fenced(0, right, (size_t)count * sizeof *right);
    check_answer(middle, gap_degrees, count, right);
    check_given("middle %g, gap_degrees %d and count %d", middle, gap_degrees,
                count);
    fan(middle, gap_degrees, count, got);
    char gave[200], should_give[200];
    list(got, count, gave);
    list(right, count, should_give);
    if (!match(got, right, count, 0))
        check_fail(tip(got, right, count, gap_degrees),
                   "It gave the angles%s. It should give%s.", gave,
                   should_give);
}

void check_all(void)
{
    if (check_named("three shots"))
        try(0, 30, 3);
    if (check_named("a fan that points another way")) {
        try(2, 10, 5);
        try(-1, 45, 3);
    }
    if (check_named("an even number of shots")) {
        try(0, 90, 2);
        try(1, 15, 4);
    }
    if (check_named("one shot, and then seven")) {
        try(1.5, 20, 1);
        try(1.5, 20, 7);
    }
    if (check_named("a ring of eight"))
        try(0.4, 45, 8);
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : fan;
    const Point tower = {7.25, 4.5};
    const int counts[] = {3, 2, 8};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        int count = counts[frame / 30];
        double angles[MOST] = {0};
        function(count == 8 ? PI / 8 : 0, 45, count, angles);
        for (int i = 0; i < count; i++)
            scene_ray(tower, angles[i], fmin(frame % 30 / 3.0, 5));
        scene_put(tower, PIECE_TOWER, count == 8 ? 'F' : 'D');
        scene_words(0, 0, "count %d", count);
        scene_show();
    }
}
