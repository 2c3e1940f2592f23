#include "check.h"

typedef bool Function(Shot *shot);
Function check_answer;

static const char *tip(Shot start, Shot got, Shot right)
{
    double flown = hypot(got.at.x - start.at.x, got.at.y - start.at.y);
    double turned = start.angle * PI / 180;
    if (check_same_place(got.at, right.at))
        return check_near(got.reach, right.reach)
                   ? "Return true only if the reach is still more than 0. Do "
                     "you have >= where you need >?"
                   : "Take the distance that it flew off shot->reach.";
    if (flown == 0)
        return "It has not moved. Change shot->at itself, not a copy.";
    if (check_same_place((Point){got.at.x, 2 * start.at.y - got.at.y},
                         right.at))
        return "It went down for up. y grows downward, so to go up is to "
               "make y smaller.";
    if (flown > start.reach && check_near(flown, start.speed))
        return "It flew further than its reach.";
    if (start.angle != 0 &&
        check_near(got.at.x, start.at.x + cos(turned) * flown))
        return "The angle is in radians already, as cos() and sin() need.";
    return "For each tile that it flies, it goes cos(angle) to the right and "
           "sin(angle) up.";
}

static void try(double angle, double speed, double reach)
{
    Shot start = {
        .at = {5, 5}, .angle = angle, .speed = speed, .reach = reach};
    Shot got = start, right = start;
    bool should_go_on = check_answer(&right);
    check_given("a shot at (5, 5) with angle %.4g, speed %g and reach %g",
                angle, speed, reach);
    bool goes_on = fly(&got);
    if (!check_same_place(got.at, right.at) ||
        !check_near(got.reach, right.reach) || goes_on != should_go_on)
        check_fail(tip(start, got, right),
                   "It ended at (%.3f, %.3f) with reach %.4g, and returned "
                   "%s. It should end at (%.3f, %.3f) with reach %.4g, and "
                   "return %s.",
                   got.at.x, got.at.y, got.reach, goes_on ? "true" : "false",
                   right.at.x, right.at.y, right.reach,
                   should_go_on ? "true" : "false");
}

void check_all(void)
{
    if (check_named("right and left")) {
        try(0, 2, 7);
        try(PI, 0.5, 7);
    }
    if (check_named("up and down")) {
        try(PI / 2, 2, 7);
        try(-PI / 2, 0.5, 7);
    }
    if (check_named("all directions"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            double angle = check_random(-3.1, 3.1);
            try(angle, check_random(0.1, 2), 4.5);
        }
    if (check_named("less reach than speed")) {
        try(0, 2, 0.5);
        try(2, 0.7, 0.2);
    }
    if (check_named("exactly enough reach"))
        try(0, 2, 2);
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : fly;
    const Point tower = {7.25, 4.5};
    Shot shot = {0};
    bool is_flying = false;
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        if (frame % 15 == 0) {
            shot = (Shot){.at = tower,
                          .angle = 0.5 + frame * PI / 45,
                          .speed = 0.37,
                          .reach = 4};
            is_flying = true;
        }
        scene_circle(tower, 4.1);
        if (is_flying) {
            is_flying = function(&shot);
            scene_put(shot.at, PIECE_SHOT, '*');
        }
        scene_put(tower, PIECE_TOWER, 'D');
        scene_words(0, 0, "reach");
        scene_words(0, 1, "%.1f", shot.reach);
        scene_show();
    }
}
