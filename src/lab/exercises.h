/* The lab's exercises. Their files are in data/lab/. */
#pragma once

#include <stdbool.h>

enum { EXERCISE_COUNT = 14, HINTS_EACH = 3 };

typedef struct {
    const char *name;     /* its file is NAME.c */
    const char *function; /* the one that the student writes */
    const char *title;
    const char *hints[HINTS_EACH];
} Exercise;

/* In the order to do them. */
extern const Exercise EXERCISES[EXERCISE_COUNT];

/* By its name or that of its file, in any case, or NULL. */
const Exercise *exercise_named(const char *name);

/* Its file as the student gets it, and with our answer. */
const char *exercise_blank(const Exercise *exercise);
const char *exercise_answer(const Exercise *exercise);

/* The comment at the top of its file, as plain lines, for the caller to
 * free. */
char *exercise_task(const Exercise *exercise);

/* The text of a file of data/lab/, which must exist. */
const char *lab_file(const char *name);
