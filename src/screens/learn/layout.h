/* Where each part of a lesson goes, on a screen of any size. */
#pragma once

#include "render/canvas.h"

typedef struct {
    Box picture, panel, text;
    Box code; /* its height is 0 if there is no room for it */
    int scale;
} LessonLayout;

LessonLayout lesson_layout(int width, int height);
