/* Draws a face or a card's picture: in pixels if the look has them, and
 * otherwise as a sketch in characters. */
#pragma once

#include "content/picture.h"
#include "render/pen.h"

/* It takes FACE_WIDTH columns and `rows` rows from the pen, and stands on the
 * bottom of those. */
void portrait_draw(const Pen *pen, const Picture *picture, int rows);

/* Draws it in the middle of a box. */
void portrait_draw_within(const Pen *pen, Box box, const Picture *picture);
