/* Draws the frames of a scene. Whatever is off it, or not a number, is left
 * out, since the places come from the student's code. */
#include "check.h"

#include <stdarg.h>

static FILE *frames;
static SceneFrame frame;

static void begin_frame(void)
{
    for (int row = 0; row < SCENE_ROWS; row++)
        for (int column = 0; column < SCENE_COLUMNS; column++)
            frame.cells[row][column] =
                (SceneCell){GROUND_GRASS, PIECE_NONE, ' '};
    check_given("a scene"); /* each frame has its own limit of time */
}

void scene_start(FILE *out)
{
    frames = out;
    begin_frame();
}

void scene_show(void)
{
    fwrite(&frame, sizeof frame, 1, frames);
    begin_frame();
}

static SceneCell *cell_under(Point place)
{
    static SceneCell nowhere;
    bool is_inside = place.x >= 0 && place.x < SCENE_WIDTH && place.y >= 0 &&
                     place.y < SCENE_ROWS;
    return is_inside ? &frame.cells[(int)place.y][(int)(place.x * 2)]
                     : &nowhere;
}

void scene_ground(Point place, SceneGround ground)
{
    cell_under((Point){floor(place.x), place.y})->ground = (char)ground;
    cell_under((Point){floor(place.x) + 0.5, place.y})->ground = (char)ground;
}

void scene_road(const Point road[], int count)
{
    for (int i = 1; i < count; i++) {
        Point from = road[i - 1], to = road[i];
        for (int part = 0; part <= 50; part++)
            scene_ground((Point){from.x + (to.x - from.x) * part / 50,
                                 from.y + (to.y - from.y) * part / 50},
                         GROUND_ROAD);
    }
}

void scene_circle(Point middle, double radius)
{
    for (int row = 0; row < SCENE_ROWS; row++)
        for (int column = 0; column < SCENE_COLUMNS; column++)
            if (hypot(column / 2.0 + 0.25 - middle.x, row + 0.5 - middle.y) <=
                radius)
                frame.cells[row][column].ground = GROUND_RANGE;
}

void scene_put(Point place, ScenePiece piece, int glyph)
{
    SceneCell *cell = cell_under(place);
    cell->piece = (char)piece;
    cell->glyph = (char)(glyph >= ' ' && glyph <= '~' ? glyph : '?');
}

void scene_ray(Point from, double angle, double length)
{
    for (int along = 1; along < length; along++)
        scene_put(
            (Point){from.x + cos(angle) * along, from.y - sin(angle) * along},
            PIECE_SHOT, '*');
}

void scene_words(int column, int row, const char *format, ...)
{
    char text[SCENE_COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (int i = 0; text[i]; i++)
        scene_put((Point){(column + i) / 2.0, row}, PIECE_WORDS, text[i]);
}

Point scene_orbit(int number)
{
    double angle = 2 * PI * (number + 0.5) / SCENE_FRAMES;
    return (Point){7.5 + 6 * cos(angle), 4.5 - 3.4 * sin(angle)};
}
