/* What is wrong with a file, collected so that one run can report it all. */
#pragma once

#include "base/text.h"

enum { PROBLEMS_KEPT = 50 };

/* All zeroes is an empty list. */
typedef struct Problems {
    const char *file;           /* the file being read */
    int count;                  /* how many were found, kept or not */
    char *lines[PROBLEMS_KEPT]; /* "FILE:LINE: what is wrong" */
    const char *cause;         /* the first line, after its file and number */
    struct Problems *warnings; /* where warnings go, or NULL */
    bool is_ignored; /* they are counted, but `lines` and `cause` stay NULL */
} Problems;

/* For a caller that doesn't want to know why something failed. Nothing has to
 * be cleared afterwards. */
#define IGNORE_PROBLEMS (&(Problems){.is_ignored = true})

/* Notes a problem in `problems->file`; line 0 means the file as a whole.
 * Returns false, so that a reader can `return problem(...)`. */
bool problem(Problems *problems, int line, const char *format, ...)
    PRINTF_LIKE(3);

/* Notes a problem with another file as a whole, or with no file if NULL. */
bool problem_in(Problems *problems, const char *file, const char *format, ...)
    PRINTF_LIKE(3);

/* Notes something in `problems->file` that is allowed but probably wrong. It
 * doesn't count as a problem, and the same warning is kept only once. */
void warning(Problems *problems, int line, const char *format, ...)
    PRINTF_LIKE(3);

void problems_print(const Problems *problems, FILE *out);
void problems_clear(Problems *problems);
