/* Whether a student's file is really one of ours. Comments, spaces, braces
 * and #include lines make no difference. */
#pragma once

#include "lab/exercises.h"

/* Whether it is the file as the student got it. */
bool is_untouched(const Exercise *exercise, const char *text);

/* Whether it is our answer. In a long one, new names for the variables
 * don't hide that. Many people would write a short one as we did, apart
 * from those names. */
bool is_our_answer(const Exercise *exercise, const char *text);

bool is_same_code(const char *ours, const char *theirs);
