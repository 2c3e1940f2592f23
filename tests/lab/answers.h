/* Students' answers, made up from ours and then checked for real. */
#pragma once

#include "lab/checker.h"
#include "support/test.h"

/* Our answer to an exercise, with `old` replaced. If `old` is NULL, the whole
 * body of the function is replaced. */
typedef struct {
    const char *exercise, *old, *new;
    Verdict verdict;
    const char *notes; /* a part of them, or NULL */
} Answer;

/* For the caller to free. */
char *answer_text(const Answer *answer);

/* Requires each one's verdict and notes. */
void assert_answers(const Answer *answers, int count);
