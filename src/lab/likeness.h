/* Tells whether a student's file is really one of ours. Comments, spaces and
 * #include lines make no difference. */
#pragma once

#include "lab/exercises.h"

bool is_same_code(const char *ours, const char *theirs);

/* Whether the text is the exercise as the student got it. */
bool is_untouched(const Exercise *exercise, const char *text);

/* Whether the text is our answer, perhaps with other braces. A long answer
 * is also known with new names for its variables. A short one is not, since
 * many people would write it as we did. */
bool is_our_answer(const Exercise *exercise, const char *text);
