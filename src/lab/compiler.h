/* The user's C compiler, and what it said about a student's file, put so that
 * a beginner can act on it. The messages of gcc and clang are known. */
#pragma once

#include "base/phrase.h"
#include "base/problems.h"
#include "lab/exercises.h"

/* If $CC, or else cc, doesn't work, the problems say what to install. */
bool compiler_require(Problems *problems);

/* Runs a shell command that compiles something, for a limited time. If it
 * fails, `error` is the line of its messages that has the first error. */
bool compiler_run(const char *command, Phrase *error);

/* These two write notes: see report.h. */

/* Only the first error, since the rest often follow from it. */
void compiler_explain_error(const Exercise *exercise, const char *source,
                            const char *messages, FILE *notes);

/* The first warning that is a sign of a usual mistake, if there is one. */
void compiler_explain_warning(const Exercise *exercise, const char *source,
                              const char *messages, FILE *notes);

bool compiler_has_warning(const char *messages);
