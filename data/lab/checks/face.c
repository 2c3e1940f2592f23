#include "check.h"

#include <string.h>

typedef char Function(Point from, Point to);
Function check_answer;

static const char *tip(double dx, double dy, char got, char right)
{
    if (!got || !strchr("<>^v", got))
        return "Return one of '>', '<', '^' and 'v', in single quotes. The "
               "'v' is a small letter.";
    if (strchr("^v", got) && strchr("^v", right))
        return "y grows downward, so a larger y is lower on the screen.";
    if (strchr("<>", got) && strchr("<>", right))
        return "The move is `to` minus `from`.";
    if (fabs(dx) == fabs(dy))
        return "For a tie, choose '>' or '<'. Do you have > where you need "
               ">=?";
    if (fabs(dx) < 1 && fabs(dy) < 1)
        return "An int has no fraction, and nor does abs(). Use double and "
               "fabs().";
    return "Compare the sizes of the two moves, without their signs: -3 is a "
           "larger move than 1.";
}

static void try(double dx, double dy)
{
    Point from = {5, 7}, to = {5 + dx, 7 + dy};
    char right = check_answer(from, to);
    check_given("a move from (5, 7) to (%g, %g)", to.x, to.y);
    char got = face(from, to);
    if (got != right)
        check_fail(tip(dx, dy, got, right),
                   "It returned '%c'. It should return '%c'.",
                   got >= ' ' && got <= '~' ? got : '?', right);
}

/* The move itself, and its three mirror images. */
static void try_mirrors(double dx, double dy)
{
    try(dx, dy);
    try(-dx, dy);
    try(dx, -dy);
    try(-dx, -dy);
}

void check_all(void)
{
    if (check_named("right and left"))
        try_mirrors(2, 0);
    if (check_named("down and up"))
        try_mirrors(0, 2);
    if (check_named("slanting moves")) {
        try_mirrors(3, 1);
        try_mirrors(2, 3);
    }
    if (check_named("very small moves")) {
        try_mirrors(0, 0.1);
        try_mirrors(0.08, 0.02);
        try_mirrors(0.2, 0.3);
    }
    if (check_named("exactly diagonal moves"))
        try_mirrors(2, 2);
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : face;
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        for (int i = 0; i < SCENE_FRAMES; i++)
            scene_ground(scene_orbit(i), GROUND_ROAD);
        for (int i = frame; i < frame + SCENE_FRAMES; i += SCENE_FRAMES / 3)
            scene_put(scene_orbit(i), PIECE_ENEMY,
                      function(scene_orbit(i - 1), scene_orbit(i)));
        scene_show();
    }
}
