/* A canvas is a picture made of character cells. Everything is drawn on one,
 * and only term/ knows how to send it to a terminal. A cell's "ink" is the
 * colour of its character, and its "paper" is its background. */
#pragma once

#include "base/number.h"
#include "base/paint.h"
#include "base/text.h"

#include <wchar.h>

/* This character makes a cell into two square pixels. The upper one has the
 * ink's colour, and the lower one the paper's. */
enum { UPPER_HALF = L'▀' };

enum { BOLD = 1, UNDERLINE = 2, REVERSE = 4 };

/* It has no padding, so that rows of cells can be compared as bytes. */
typedef struct {
    Paint fore, back;
    unsigned effects;
} Style;

typedef struct {
    wchar_t glyph; /* 0 in the right half of a wide one */
    Style style;
} Cell;

typedef struct {
    int x, y, width, height;
} Box;

/* All zeroes is a canvas of no size. */
typedef struct {
    int width, height;
    Cell *cells;
    /* If both of these are false, every character is replaced by an ASCII
     * one. */
    bool unicode;
    bool line_drawing; /* it keeps the characters of LineGlyph */
    /* The terminal's own cursor rests here, where screen readers look. */
    int cursor_x, cursor_y;
    bool cursor_shown; /* while text is being typed */
    Box board;         /* a slow line sends the road and pieces here first */
    bool has_banner;   /* in its top two rows: see canvas_banner */
} Canvas;

static inline bool box_has(Box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y &&
           y < box.y + box.height;
}

/* The part that two boxes share. It may have no width or no height. */
static inline Box box_overlap(Box a, Box b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    return (Box){x, y, MAX(MIN(a.x + a.width, b.x + b.width) - x, 0),
                 MAX(MIN(a.y + a.height, b.y + b.height) - y, 0)};
}

static inline bool style_equal(Style a, Style b)
{
    return a.fore == b.fore && a.back == b.back && a.effects == b.effects;
}

/* Whether only its background can be seen. */
static inline bool cell_is_blank(Cell cell)
{
    return cell.glyph == ' ' && !(cell.style.effects & (UNDERLINE | REVERSE));
}

/* Whether two cells can be told apart by eye. */
static inline bool cells_differ(Cell a, Cell b)
{
    if (cell_is_blank(a) && cell_is_blank(b))
        return a.style.back != b.style.back;
    return a.glyph != b.glyph || !style_equal(a.style, b.style);
}

/* The colour of a cell's upper half. The lower half has the background
 * colour. */
static inline Paint cell_upper(Cell cell)
{
    return cell.glyph == UPPER_HALF ? cell.style.fore : cell.style.back;
}

static inline Cell cell_of_pixels(Paint upper, Paint lower)
{
    return (Cell){upper == lower ? ' ' : UPPER_HALF, {upper, lower, 0}};
}

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

/* Makes the canvas blank, at this size. */
void canvas_start(Canvas *canvas, int width, int height, Style style);
void canvas_free(Canvas *canvas);

/* Drawing outside the canvas does nothing. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style);

/* The glyph must be one column wide. */
void canvas_fill(Canvas *canvas, Box box, wchar_t glyph, Style style);

/* Copies another canvas, whose corner is at x and y, into a box of this one.
 * The other must cover the box, and have no wide glyph. */
void canvas_paste(Canvas *canvas, Box box, int x, int y, const Canvas *other);

/* Blanks the top two rows, and writes an ASCII heading in the middle, with a
 * space after each letter. A terminal that has letters of double size shows
 * it in those, unless something is drawn over these rows later. */
void canvas_banner(Canvas *canvas, const char *text, Style style);

/* Draws as much text as fits before column `end`, and returns the column
 * after it. What can't be shown becomes a question mark. */
int canvas_text(Canvas *canvas, int x, int y, int end, const char *text,
                Style style);

/* The few characters beyond ASCII that a VT100 has: lines and corners, a
 * shaded block, a dot and a diamond. Drawing code names them in Unicode on
 * any terminal. */
typedef struct {
    wchar_t glyph;
    char letter; /* its name in terminfo's alternate character set */
    char ascii;  /* what stands in for it on a terminal that lacks it */
} LineGlyph;

/* NULL if the glyph is not one of them. */
const LineGlyph *line_glyph(wchar_t glyph);
