/* What gcc or clang said about a student's file, put so that a beginner can
 * act on it. Both functions write notes: see report.h. */
#pragma once

#include "lab/exercises.h"

#include <stdio.h>

/* Only the first error, since the rest often follow from it. */
void compiler_explain_error(const Exercise *exercise, const char *source,
                            const char *messages, FILE *notes);

/* The first warning, if there is one. */
void compiler_explain_warning(const Exercise *exercise, const char *source,
                              const char *messages, FILE *notes);
