/* The pictures of a story's ending: a sunrise, and the cast in front of
 * it. */
#pragma once

#include "screens/play/stage.h"

/* The sun is `percent` of the way up. */
void ending_draw_sunrise(Ui *ui, Box box, int percent);

/* Whether the game is a win on the last map of a story with an ending. */
bool ending_is_reached(const Stage *stage);

/* Draws all who speak in the ending, and the last words. It leaves the pen
 * below them. */
void ending_draw_cast(const Stage *stage, Pen *pen);
