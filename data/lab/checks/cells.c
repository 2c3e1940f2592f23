#include "check.h"

typedef Cell Function(Point place);
Function check_answer;

static const char *tip(Point place, Cell got, Cell right)
{
    if (got.column == right.row && got.row == right.column)
        return "The column and the row have changed places.";
    if (got.column != right.column && got.column == floor(place.x))
        return "A tile is 2 columns wide.";
    if ((place.x < 0 || place.y < 0) && got.column == (int)(place.x * 2) &&
        got.row == (int)place.y)
        return "Turning a double into an int cuts off the fraction, so -0.4 "
               "becomes 0. You need to round down.";
    if (got.column != right.column && got.column == floor(place.x) * 2)
        return "The fraction of x was lost too early. Multiply first, and "
               "round afterwards.";
    if (got.column > right.column || got.row > right.row)
        return "Round down, not to the nearest whole number.";
    return NULL;
}

static void try(double x, double y)
{
    Point place = {x, y};
    Cell right = check_answer(place);
    check_given("the place (%g, %g)", x, y);
    Cell got = cell_at(place);
    if (got.column != right.column || got.row != right.row)
        check_fail(tip(place, got, right),
                   "It returned column %d, row %d. It should return column "
                   "%d, row %d.",
                   got.column, got.row, right.column, right.row);
}

void check_all(void)
{
    if (check_named("the corner of a tile")) {
        try(3, 4);
        try(0, 7);
    }
    if (check_named("the left half of a tile")) {
        try(3.2, 4.9);
        try(8.4, 0.5);
    }
    if (check_named("the right half of a tile")) {
        try(3.5, 4);
        try(0.9, 2.2);
    }
    if (check_named("just off the board")) {
        try(-0.2, 1);
        try(4, -0.5);
        try(-1, -2);
    }
    if (check_named("places all over the board"))
        for (int i = 0; i < RANDOM_CASES; i++) {
            Point place = check_random_place();
            try(place.x, place.y);
        }
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : cell_at;
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        for (int i = 0; i < SCENE_FRAMES; i++)
            scene_ground(scene_orbit(i), GROUND_ROAD);
        Point place = scene_orbit(frame);
        place = (Point){floor(place.x * 10) / 10, floor(place.y * 10) / 10};
        Cell cell = function(place);
        scene_words(9, 3, "(%.1f, %.1f)", place.x, place.y);
        scene_words(9, 4, "column %d", cell.column);
        scene_words(9, 5, "row %d", cell.row);
        scene_put((Point){cell.column / 2.0, cell.row}, PIECE_ENEMY, 'G');
        scene_show();
    }
}
