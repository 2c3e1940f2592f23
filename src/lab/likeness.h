/* Tells whether a student's file is only the unchanged exercise, or a copy of
 * the lab's own answer. Comments, spaces and #include lines are ignored. */
#pragma once

#include "lab/exercises.h"

bool is_same_code(const char *ours, const char *theirs);

/* Whether the text is the exercise as the student got it. */
bool is_untouched(const Exercise *exercise, const char *text);

/* Whether the text is the lab's own answer, perhaps with other braces. A long
 * answer still counts as a copy if its variables are renamed. A short one
 * doesn't, since many people would write the same code. */
bool is_our_answer(const Exercise *exercise, const char *text);
