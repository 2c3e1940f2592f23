#include "check.h"

typedef double Function(Point from, Point to);
Function check_answer;

static const char *tip(double got, double right)
{
    if (fabs(got) > 2 * PI && (check_same_angle(got * PI / 180, right) ||
                               check_same_angle(got * PI / 180, -right)))
        return "That is in degrees. Return radians, as atan2() does.";
    if (check_same_angle(got, -right))
        return "Up and down have changed places. y grows downward, so the "
               "way up is from a larger y to a smaller one.";
    if (check_same_angle(got, PI / 2 - right) ||
        check_same_angle(got, PI / 2 + right))
        return "atan2() takes how far up first, and then how far right.";
    if (check_same_angle(got, right + PI) ||
        check_same_angle(got, PI - right))
        return "Left and right have changed places. The way right is to.x "
               "minus from.x. And use atan2(): atan() can't tell left from "
               "right.";
    return "Keep each number in a double. An int loses the fraction.";
}

static void try(Point from, Point to)
{
    double right = check_answer(from, to);
    check_given("from (%g, %g) to (%g, %g)", from.x, from.y, to.x, to.y);
    double got = aim(from, to);
    if (!check_same_angle(got, right))
        check_fail(tip(got, right),
                   "It returned %.4g. It should return %.4g.", got, right);
}

void check_all(void)
{
    const Point from = {5, 5};
    if (check_named("up and to the right")) {
        try(from, (Point){9, 2});
        try(from, (Point){8, 5});
    }
    if (check_named("straight up and straight down")) {
        try(from, (Point){5, 1});
        try(from, (Point){5, 7});
    }
    if (check_named("to the left")) {
        try(from, (Point){1, 3});
        try(from, (Point){2, 9});
        try(from, (Point){3, 5});
    }
    if (check_named("less than a tile away"))
        try(from, (Point){5.3, 5.7});
    if (check_named("all directions"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            Point place = check_random_place();
            try(place, check_random_place());
        }
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : aim;
    const Point tower = {7.5, 4.5};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        Point enemy = scene_orbit(frame);
        double angle = function(tower, enemy);
        scene_ray(tower, angle, hypot(enemy.x - tower.x, enemy.y - tower.y));
        scene_put(enemy, PIECE_ENEMY, 'G');
        scene_put(tower, PIECE_TOWER, 'D');
        scene_words(0, 0, "angle %.2f", angle);
        scene_show();
    }
}
