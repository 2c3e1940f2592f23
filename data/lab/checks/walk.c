#include "check.h"

typedef void Function(Enemy *enemy, const Point road[], int count,
                      double distance);
Function check_answer;

enum { POINTS = 4 };
static const Point SQUARE[POINTS] = {{0, 0}, {4, 0}, {4, 9}, {1, 9}};
static const Point SLANTS[POINTS] = {{7, 9}, {4, 5}, {4, 4}, {10, 1}};

static const char *tip(const Point road[], Enemy start, Enemy got,
                       Enemy right)
{
    Point waypoint = road[start.next];
    if (isnan(got.at.x) || isnan(got.at.y))
        return "nan means \"not a number\". It comes from 0.0 / 0.0, or the "
               "square root of a negative number.";
    if (check_same_place(got.at, right.at))
        return got.next < right.next
                   ? "To land exactly on a waypoint is to arrive. Do you "
                     "have < where you need <=, or > for >=?"
                   : "Add 1 to next only when it arrives at a waypoint.";
    if (check_same_place(got.at, start.at))
        return "It has not moved. Change enemy->at itself, not a copy.";
    if (right.next == start.next && got.next > start.next)
        return "It walked too far. A step that ends before the waypoint uses "
               "up all the distance.";
    if (right.next == start.next)
        return "Divide dx and dy by the whole way to the waypoint, and you "
               "have a step of 1 tile. Keep fractions in a double.";
    if (check_same_place(got.at, waypoint))
        return "It stopped at the waypoint. It should walk on with the "
               "distance that is left.";
    if (right.next > start.next + 1)
        return "One long step can pass more than one waypoint.";
    return "If the waypoint is nearer than `distance`, go there first. Then "
           "walk only what is left.";
}

static void try(const Point road[], Point at, int next, double distance)
{
    Enemy start = {.at = at, .next = next, .speed = 0.7};
    Enemy got = start, right = start;
    check_answer(&right, road, POINTS, distance);
    const Point *fenced = check_fenced(0, road, POINTS * sizeof *road);
    check_given("the road (%g, %g) (%g, %g) (%g, %g) (%g, %g), an enemy at "
                "(%g, %g) with next %d, and distance %g",
                road[0].x, road[0].y, road[1].x, road[1].y, road[2].x,
                road[2].y, road[3].x, road[3].y, at.x, at.y, next, distance);
    walk(&got, fenced, POINTS, distance);
    if (!check_same_place(got.at, right.at) || got.next != right.next)
        check_fail(tip(road, start, got, right),
                   "It ended at (%.4g, %.4g) with next %d. It should end at "
                   "(%.4g, %.4g) with next %d.",
                   got.at.x, got.at.y, got.next, right.at.x, right.at.y,
                   right.next);
}

void check_all(void)
{
    if (check_named("along a straight road")) {
        try(SQUARE, SQUARE[0], 1, 3);
        try(SQUARE, (Point){4, 2}, 2, 0.5);
        try(SQUARE, (Point){3, 9}, 3, 0.25);
    }
    if (check_named("along a diagonal road")) {
        try(SLANTS, SLANTS[0], 1, 2.5);
        try(SLANTS, SLANTS[2], 3, 1);
    }
    if (check_named("round a corner")) {
        try(SQUARE, SQUARE[0], 1, 6);
        try(SQUARE, (Point){1, 0}, 1, 3);
    }
    if (check_named("past two corners in one step")) {
        try(SLANTS, SLANTS[0], 1, 8);
        try(SQUARE, (Point){3.5, 0}, 1, 11);
    }
    if (check_named("the end of the road")) {
        try(SQUARE, (Point){2, 9}, 3, 5);
        try(SQUARE, (Point){2, 9}, 3, 1);
        try(SLANTS, SLANTS[0], 1, 100);
    }
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : walk;
    const Point road[] = {
        {0.5, 1.5}, {5.5, 1.5}, {5.5, 7.5}, {9.5, 7.5}, {13.5, 1.5}};
    Enemy enemy = {.at = road[0], .next = 1};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        scene_road(road, 5);
        for (int i = 0; i < 5; i++)
            scene_put(road[i], PIECE_WORDS, '0' + i);
        scene_words(1, 8, "next %d", enemy.next);
        scene_put(enemy.at, PIECE_ENEMY, 'G');
        scene_show();
        if (enemy.next >= 0 && enemy.next < 5)
            function(&enemy, road, 5, 0.27);
    }
}
