/* The screen of one lesson: a page's scene, text, knobs and source. */
#pragma once

#include "screens/learn/lesson.h"
#include "ui/ui.h"

/* It takes over the lesson. `place` is that among the built-in ones, whose
 * last page leads on to the next, or -1. `page` counts from 0. */
void lesson_page_open(Ui *ui, Lesson *lesson, int place, int page);
void lesson_page_open_built_in(Ui *ui, int place);
