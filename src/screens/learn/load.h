/* Finding a lesson, and reading and checking its file. */
#pragma once

#include "screens/learn/lesson.h"

/* A built-in lesson by name or number, or a file. These give NULL and every
 * problem that they could find; `problems` must start empty. */
Lesson *lesson_open(const char *name, Problems *problems);
Lesson *lesson_parse(const char *text, Problems *problems);
void lesson_free(Lesson *lesson);

/* The index of the built-in lesson with this name or number, or -1. */
int lesson_find(const char *name);
