/* Draws a speaker's face: in pixels if the look has them, and otherwise as a
 * sketch in characters. */
#pragma once

#include "content/story.h"
#include "render/pen.h"

/* It takes FACE_WIDTH columns and FACE_ROWS rows from the pen, and
 * stands on the bottom of those. */
void portrait_draw(const Pen *pen, const Speaker *speaker);
