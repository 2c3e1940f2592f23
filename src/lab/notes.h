/* A result as text, for `lab check` and for pages of feedback. */
#pragma once

#include "base/names.h"
#include "lab/checker.h"

/* The lines of its notes, for the first `failures` that it has. Each starts
 * with its NoteKind. */
Names notes_lines(const CheckResult *result, int failures);

/* Writes those lines, indented and wrapped. */
void notes_print(const CheckResult *result, int failures, FILE *out);

/* Writes a paragraph in lines that fit a terminal, each after `indent`. */
void notes_print_wrapped(const char *indent, const char *text, FILE *out);
