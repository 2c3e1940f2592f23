/* The marks of a class: a point for each check that passes. */
#pragma once

#include "base/phrase.h"
#include "lab/checker.h"

enum { FULL_MARKS = EXERCISE_COUNT * CHECKS_EACH };

typedef struct {
    char *name;
    char *folder; /* the one that is marked */
    Phrase note;  /* for the teacher, if finding that was not simple */
    CheckResult results[EXERCISE_COUNT];
} Student;

typedef ARRAY(Student) Students;

/* Finds the lab in a student's folder, at any depth. Of several, it takes
 * the one in which the most exercises are begun. */
void students_add(Students *students, const char *name, const char *folder);
void students_free(Students *students);

bool students_mark(Students *students, int at_once,
                   void (*progress)(int done, int count), Problems *problems);

int student_total(const Student *student);

/* The names of the exercises that are the same as our answers. */
Phrase student_copies(const Student *student);

void marks_print_table(const Students *students, FILE *out);
void marks_write_csv(const Students *students, FILE *out);

/* A page for the student. It says nothing of copies, which are for the
 * teacher to judge. */
void marks_write_feedback(const Student *student, FILE *out);
