#include "check.h"

typedef double Function(double angle, double wanted, double max_turn);
Function check_answer;

static const char *tip(double angle, double wanted, double got, double right)
{
    if (fabs(wanted - angle) > 3 * PI)
        return "These two angles are more than a whole circle apart. Taking "
               "one circle away may not be enough.";
    if (fabs(wanted - angle) > PI)
        return "It took the long way round. A turn of more than PI one way "
               "is a shorter turn the other way.";
    if (check_same_angle(got, wanted))
        return "It turned by more than max_turn. The limit is for turns to "
               "the right too, which are negative.";
    if (check_same_angle(got, right - angle))
        return "Return the new angle, not the size of the turn.";
    if (check_same_angle(right, wanted))
        return "When `wanted` is closer than max_turn, turn only that far. "
               "For the size of a double, use fabs() and not abs().";
    return NULL;
}

static void try(double angle, double wanted, double max_turn)
{
    double right = check_answer(angle, wanted, max_turn);
    check_given("angle %g, wanted %g and max_turn %g", angle, wanted,
                max_turn);
    double got = steer(angle, wanted, max_turn);
    if (!check_same_angle(got, right))
        check_fail(tip(angle, wanted, got, right),
                   "It returned %.4g. It should return %.4g.", got, right);
}

void check_all(void)
{
    if (check_named("a large turn is limited")) {
        try(1, 2, 0.2);
        try(1, -1, 0.5);
    }
    if (check_named("a small turn stops at the target")) {
        try(1, 0.9, 0.2);
        try(-2, -1.7, 0.5);
        try(1, 1, 0.2);
    }
    if (check_named("the short way round")) {
        try(3, -3, 0.2);
        try(-2, 2.5, 0.2);
        try(3.1, -3.1, 0.2);
    }
    if (check_named("a missile that has flown in circles")) {
        try(13, 1, 0.2);
        try(-20, -2, 0.3);
        try(19.5, 0.5, 0.3);
    }
    if (check_named("all sorts of angles"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            double angle = check_random(-3.1, 3.1);
            try(angle, check_random(-3.1, 3.1), 0.4);
        }
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : steer;
    const Point tower = {10.25, 4.5};
    Point trail[45];
    Shot shot = {0};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        int age = frame % 45;
        Point enemy = {1.25, frame < 45 ? 7.5 : 1.5};
        if (age == 0)
            shot = (Shot){.at = tower,
                          .angle = frame < 45 ? 1.2 : -1.2,
                          .speed = 0.42,
                          .reach = 99};
        bool has_hit = hit(shot.at, 0.2, enemy, 0.5);
        if (!has_hit) {
            shot.angle = function(shot.angle, aim(shot.at, enemy), 0.2);
            fly(&shot);
        }
        trail[age] = shot.at;
        for (int i = 0; i <= age; i++)
            scene_put(trail[i], PIECE_SHOT, i == age ? '*' : '.');
        scene_put(enemy, has_hit ? PIECE_TARGET : PIECE_ENEMY, 'O');
        scene_put(tower, PIECE_TOWER, 'M');
        scene_show();
    }
}
