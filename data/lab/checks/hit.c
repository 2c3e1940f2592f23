#include "check.h"

typedef bool Function(Point shot, double shot_radius, Point enemy,
                      double enemy_radius);
Function check_answer;

static const char *tip(double dx, double dy, double both, bool got)
{
    double gap = hypot(dx, dy);
    if (gap == both)
        return "Circles that just touch are a hit. Do you have < where you "
               "need <=?";
    if (got && fabs(dx) <= both && fabs(dy) <= both)
        return "Measure the straight line between the middles, with dx and "
               "dy together, and keep it in a double.";
    if (got)
        return NULL;
    return "Compare the distance with both radii added. If you square the "
           "distance, square that sum too.";
}

static void try(double shot_radius, double dx, double dy, double enemy_radius)
{
    Point shot = {4, 6}, enemy = {4 + dx, 6 + dy};
    bool right = check_answer(shot, shot_radius, enemy, enemy_radius);
    check_given("a shot of radius %g at (4, 6), and an enemy of radius %g at "
                "(%g, %g)",
                shot_radius, enemy_radius, enemy.x, enemy.y);
    bool got = hit(shot, shot_radius, enemy, enemy_radius);
    if (got != right)
        check_fail(tip(dx, dy, shot_radius + enemy_radius, got),
                   "It returned %s. It should return %s: their middles are "
                   "%.3g apart.",
                   got ? "true" : "false", right ? "true" : "false",
                   hypot(dx, dy));
}

void check_all(void)
{
    if (check_named("very near, and very far")) {
        try(1, 0, 0, 2);
        try(1, 0.5, -0.5, 2);
        try(1, -9, 0, 2);
        try(1, 0, 9, 2);
    }
    if (check_named("only the edges overlap")) {
        try(1, 2.5, 0, 2);
        try(2, 0, -2.5, 1);
        try(1, 3.5, 0, 2);
    }
    if (check_named("they just touch")) {
        try(1, 3, 0, 2);
        try(2, -3, 4, 3);
        try(1, 3.1, 0, 2);
    }
    if (check_named("circles have no corners")) {
        try(1, 2.5, 2.5, 2);
        try(1, -2, 2, 2);
    }
    /* The 0.005 keeps each case clear of a touch, which rounding decides. */
    if (check_named("small circles, as in the game"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            double dx = check_random(-1, 1);
            try(0.205, dx, check_random(-1, 1), 0.5);
        }
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : hit;
    const Point enemy = {7.25, 4.5};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        int pass = frame / 30;
        Point shot = {frame % 30 / 2.0 + 0.25, 0.5 + 1.6 * pass};
        bool is_hit = function(shot, 1.2, enemy, 2.2);
        scene_circle(enemy, 2.2);
        scene_circle(shot, 1.2);
        scene_put(enemy, is_hit ? PIECE_TARGET : PIECE_ENEMY, 'O');
        scene_put(shot, PIECE_SHOT, '*');
        scene_words(1, 8, is_hit ? "HIT" : "no hit");
        scene_show();
    }
}
