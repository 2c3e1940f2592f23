/* The screen of one lesson: a page's scene, text, knobs and source. */
#pragma once

#include "screens/learn/lesson.h"
#include "ui/ui.h"

/* It takes over the lesson. `index` is its index among the built-in lessons,
 * or -1. The last page of a built-in lesson leads to the next one. `page`
 * counts from 0. */
void lesson_page_open(Ui *ui, Lesson *lesson, int index, int page);
void lesson_page_open_built_in(Ui *ui, int index);
