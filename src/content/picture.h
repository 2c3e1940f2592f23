/* A small picture, as data: a speaker's face, or what is on a card. It has
 * pixels for the rich look, and characters for the others. */
#pragma once

#include "base/file.h"
#include "content/read.h"

/* What its pixels can be drawn with. */
#define PORTRAIT_MARKS "wWkKgGrRoOyYlLeEbBpPnNsSdDiImM"

/* The most cells that it can take. A cell is two pixels high. */
enum { FACE_WIDTH = 16, FACE_ROWS = 8, CARD_PICTURE_ROWS = 6 };

/* Rows of ASCII, which may differ in length. */
typedef struct {
    Names rows;
    int width; /* of the longest */
} Drawing;

typedef struct {
    Names of; /* the cards, commanders or bosses that it shows */
    int colour;
    Drawing portrait; /* in pixels */
    Drawing sketch;   /* in characters, for a terminal without pixels */
} Picture;

extern const Field PICTURE_KEYS[];

/* NULL `marks` allows all of printable ASCII. */
Drawing read_drawing(Setting *list, int width, int height, const char *marks);

/* A space, outside the drawing. */
char drawing_at(const Drawing *drawing, int x, int y);

/* Reads the keys that a table of fields can't: all but the colour. */
void read_picture(Picture *picture, Setting *group, int rows);
void picture_free(Picture *picture);

bool picture_shows(const Picture *picture, const char *name);
