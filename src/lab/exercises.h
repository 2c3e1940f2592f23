/* The lab's exercises. Their files are in data/lab/. */
#pragma once

#include <stdbool.h>

enum { EXERCISE_COUNT = 14, HINTS_EACH = 3 };

typedef struct {
    const char *name;     /* its file is NAME.c */
    const char *function; /* the one that the student writes */
    const char *title;
} Exercise;

/* In the order to do them. */
extern const Exercise EXERCISES[EXERCISE_COUNT];

/* By its name or that of its file, in any case, or NULL. */
const Exercise *exercise_named(const char *name);

/* Its file as the student gets it, and with our answer. */
const char *exercise_blank(const Exercise *exercise);
const char *exercise_answer(const Exercise *exercise);

/* `index` counts from 0. */
const char *exercise_hint(const Exercise *exercise, int index);

/* The comment at the top of its file, as plain lines, for the caller to
 * free. */
char *exercise_task(const Exercise *exercise);

/* The text of a file of data/lab/, which must exist. */
const char *lab_file(const char *name);

/* The rest tell whether a student's file is only the unchanged exercise, or a
 * copy of the lab's own answer. Comments, spaces and #include lines are
 * ignored. */
bool is_same_code(const char *ours, const char *theirs);

/* Whether the text is the exercise as the student got it. */
bool is_untouched(const Exercise *exercise, const char *text);

/* Whether the text is the lab's own answer, perhaps with other braces. A long
 * answer still counts as a copy if its variables are renamed. A short one
 * doesn't, since many people would write the same code. */
bool is_our_answer(const Exercise *exercise, const char *text);
