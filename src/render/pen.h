/* Writing in a box of the canvas. Whatever falls outside the box is left
 * out, so a page scrolls by starting its pen above the top. */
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

/* A pen for part of the same box: from this one's row down, and from its
 * `column`, `width` wide. */
Pen pen_column(const Pen *pen, int column, int width);

/* The box of the pen's row. */
Box pen_row(const Pen *pen);
int pen_room(const Pen *pen);
int pen_rows_left(const Pen *pen);

/* These keep the paper that is already there. */
void pen_write(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);
void pen_put(Pen *pen, Ink ink, wchar_t glyph);
void pen_glyph(Pen *pen, Ink ink, Glyph glyph);

/* Writes at the right end of the row, and doesn't move. */
void pen_right(const Pen *pen, Ink ink, const char *format, ...)
    PRINTF_LIKE(3);

/* Writes on as many rows as it takes, and ends the last. */
void pen_wrap(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* The same for each line of a text. */
void pen_paragraphs(Pen *pen, Ink ink, const char *text);

/* How many rows that would be, at this width. None for no text. */
int rows_wrapped(const char *text, int width);

void pen_next_row(Pen *pen);

/* Moves on to a column of the box, or by one space if it is past that. */
void pen_tab(Pen *pen, int column);

/* Blanks part of the pen's box. */
void pen_paper(const Pen *pen, Box box, Ink paper);

/* Rules off the rest of the row, and ends it. */
void pen_rule(Pen *pen);

/* `full` of `count` glyphs, and the rest as the Glyph that follows it. */
void pen_meter(Pen *pen, Ink ink, Glyph glyph, int full, int count);

/* Blanks a box, rules round it, and gives a pen for the inside. */
Pen pen_frame(Canvas *canvas, Look look, Box box, const char *title);
