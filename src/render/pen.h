/* A Pen writes text inside a box of the canvas, and remembers where it has
 * got to. Text outside the box is not drawn, so a page can scroll by starting
 * its pen above the top. */
#pragma once

#include "base/phrase.h"
#include "render/look.h"

typedef struct {
    Canvas *canvas;
    Look look;
    Box box;
    int x, y; /* where the next text goes, on the canvas */
} Pen;

Pen pen_start(Canvas *canvas, Look look, Box box);

/* A pen for part of the same box. The part starts at the pen's row and at
 * `column`, and is `width` wide. */
Pen pen_column(const Pen *pen, int column, int width);

/* The pen's row as a box; the columns left in it; and the rows left. */
Box pen_row(const Pen *pen);
int pen_room(const Pen *pen);
int pen_rows_left(const Pen *pen);

/* These keep the background that is there. pen_put takes any character, and
 * pen_glyph takes a Glyph, whose character depends on the look. */
void pen_write(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);
void pen_put(Pen *pen, Ink ink, wchar_t glyph);
void pen_glyph(Pen *pen, Ink ink, Glyph glyph);

/* Writes at the right end of the row, and doesn't move. */
void pen_right(const Pen *pen, Ink ink, const char *format, ...)
    PRINTF_LIKE(3);

/* The same, and then moves to the next row. */
void pen_end_row(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* Writes on as many rows as it needs, and then moves to the next row. */
void pen_wrap(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* Does pen_wrap for each line of a text. */
void pen_paragraphs(Pen *pen, Ink ink, const char *text);

/* How many rows a text would need at this width. An empty text needs 0. */
int rows_wrapped(const char *text, int width);

void pen_next_row(Pen *pen);

/* Moves on to a column of the box, or by one space if it is past that. */
void pen_tab(Pen *pen, int column);

/* Fills part of the pen's box with a background colour. */
void pen_paper(const Pen *pen, Box box, Ink paper);

/* Draws a line across the rest of the row, and moves to the next row. */
void pen_rule(Pen *pen);

/* A bar of `count` cells. The first `full` cells show `glyph`, and the rest
 * show its empty form, which is the next value in the enum Glyph. */
void pen_meter(Pen *pen, Ink ink, Glyph glyph, int full, int count);

/* Blanks a box, draws a border around it, and gives a pen for the inside. */
Pen pen_frame(Canvas *canvas, Look look, Box box, const char *title);
