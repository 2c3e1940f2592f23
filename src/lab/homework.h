/* Students' programs for the arena, from a folder of submissions. A
 * submission is a folder, or one file of C or Python. */
#pragma once

#include "base/memory.h"
#include "base/scratch.h"

typedef struct {
    char *student;
    /* For /bin/sh. If there is no program, or it doesn't compile, this says
     * so on its standard error and ends, which is a forfeit. */
    char *command;
    bool is_example; /* its main file is one of ours, unchanged */
} StudentProgram;

/* All zeroes is none. */
typedef struct {
    ARRAY(StudentProgram) programs;
    Scratch scratch; /* where the compiled programs are */
} Homework;

/* Adds a program for each student, and compiles those in C. */
bool homework_add(Homework *homework, const char *folder, int at_once,
                  void (*progress)(int done, int count), Problems *problems);
void homework_free(Homework *homework);
