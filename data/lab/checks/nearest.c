#include "check.h"

#include <string.h>

typedef int Function(Point tower, double range, const Point enemies[],
                     int count);
Function check_answer;

static double gap(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static const char *tip(Point tower, double range, const Point enemies[],
                       int count, int got, int right)
{
    if (got < -1 || got >= count)
        return "Return an index into enemies[], not a distance. Does each "
               "variable get a value before it is used?";
    if (got == -1 && gap(tower, enemies[right]) == range)
        return "An enemy that is exactly `range` away is in range. Do you "
               "have < where you need <=?";
    if (got == -1 && pow(gap(tower, enemies[right]), 2) > range)
        return "Do you compare a distance squared with a range that is not "
               "squared?";
    if (got == -1)
        return NULL;
    if (right == -1)
        return "When no enemy is in range, return -1.";
    if (gap(tower, enemies[got]) == gap(tower, enemies[right]))
        return "Of two that are equally near, keep the first. Do you have <= "
               "where you need <?";
    if (gap(tower, enemies[got]) - gap(tower, enemies[right]) < 0.5)
        return "Distances have fractions. Keep them in a double.";
    return got < right ? "Look at all the enemies before you return."
                       : "An enemy should replace your choice only if it is "
                         "nearer. What must you remember, to know that?";
}

static void try(Point tower, double range, const Point enemies[], int count)
{
    char list[200] = "";
    for (int i = 0; i < count; i++)
        sprintf(list + strlen(list), " (%g, %g)", enemies[i].x, enemies[i].y);
    int right = check_answer(tower, range, enemies, count);
    const Point *fenced =
        check_fenced(0, enemies, (size_t)count * sizeof *enemies);
    check_given("a tower at (%g, %g), range %g, and %s%s", tower.x, tower.y,
                range, count ? "enemies at" : "no enemies", list);
    int got = nearest(tower, range, fenced, count);
    if (got == right)
        return;
    const char *cause = tip(tower, range, enemies, count, got, right);
    if (right == -1)
        check_fail(cause, "It returned %d. It should return -1.", got);
    check_fail(cause,
               "It returned %d. It should return %d: that enemy is %.3g "
               "tiles away.",
               got, right, gap(tower, enemies[right]));
}

/* A case that is almost a tie is left out, as rounding could decide it. */
static void try_a_crowd(void)
{
    Point tower = check_random_place(), enemies[6];
    double range = check_random(3, 30);
    for (int i = 0; i < 6; i++) {
        enemies[i] = check_random_place();
        if (check_near(gap(tower, enemies[i]), range))
            return;
        for (int j = 0; j < i; j++)
            if (check_near(gap(tower, enemies[i]), gap(tower, enemies[j])))
                return;
    }
    try(tower, range, enemies, 6);
}

void check_all(void)
{
    const Point tower = {5, 5};
    if (check_named("one enemy, or none")) {
        try(tower, 4, (Point[]){{8, 5}}, 1);
        try(tower, 4, (Point[]){{5, 11}}, 1);
        try(tower, 4, &tower, 0);
    }
    if (check_named("the nearest of three")) {
        try(tower, 9, (Point[]){{9, 5}, {5, 3}, {2, 1}}, 3);
        try(tower, 9, (Point[]){{1, 5}, {8, 9}, {6, 6}}, 3);
        try(tower, 9, (Point[]){{7.9, 5}, {7.6, 5}, {7.8, 5}}, 3);
        try(tower, 9, (Point[]){{5, 5}, {6, 5}, {5, 7}}, 3);
    }
    if (check_named("the edge of the range")) {
        try(tower, 5, (Point[]){{8, 9}}, 1);
        try(tower, 5, (Point[]){{9, 9}, {10.1, 5}}, 2);
    }
    if (check_named("two that are equally near")) {
        try(tower, 5, (Point[]){{9, 5}, {3, 5}, {5, 7}}, 3);
        try(tower, 5, (Point[]){{10, 5}, {5, 0}}, 2);
    }
    if (check_named("crowds"))
        for (int i = 0; i < RANDOM_CASES; i++)
            try_a_crowd();
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : nearest;
    const Point tower = {7.25, 4.5};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        double gone = frame * (double)SCENE_WIDTH / SCENE_FRAMES;
        Point enemies[3] = {{gone, 2.5},
                            {fmod(gone + 4, SCENE_WIDTH), 2.5},
                            {SCENE_WIDTH - fmod(gone + 1, SCENE_WIDTH), 7.5}};
        scene_circle(tower, 4.6);
        scene_road((Point[]){{0, 2.5}, {SCENE_WIDTH, 2.5}}, 2);
        scene_road((Point[]){{0, 7.5}, {SCENE_WIDTH, 7.5}}, 2);
        int chosen = function(tower, 4.6, enemies, 3);
        if (chosen >= 0 && chosen < 3)
            scene_ray(tower, aim(tower, enemies[chosen]),
                      gap(tower, enemies[chosen]));
        for (int i = 0; i < 3; i++)
            scene_put(enemies[i], i == chosen ? PIECE_TARGET : PIECE_ENEMY,
                      '0' + i);
        scene_put(tower, PIECE_TOWER, 'D');
        scene_show();
    }
}
