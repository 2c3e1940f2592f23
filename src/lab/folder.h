/* A student's folder of exercises. Nothing here changes a file that exists.
 */
#pragma once

#include "base/file.h"
#include "base/names.h"
#include "base/phrase.h"
#include "base/problems.h"
#include "lab/exercises.h"

enum { LAB_FOLDER_FILES = EXERCISE_COUNT + 4 };

/* Writes whichever of the lab's files the folder lacks, and returns how
 * many that was. */
int lab_folder_fill(const char *folder, bool solved, Problems *problems);

/* The path of an exercise's file, whose name may be in any case, or "". */
Path lab_folder_find(const char *folder, const Exercise *exercise);

/* The text of a student's file, for the caller to free, or NULL. */
char *lab_folder_read(const char *path, Problems *problems);

/* Whether it has the file of any exercise. */
bool lab_folder_is_lab(const char *folder);

/* Whether it has that exercise, with some code of the student's in it. */
bool lab_folder_is_begun(const char *folder, const Exercise *exercise);

/* A folder of students' work, as it really arrives: a folder for each
 * student, with the files at any depth in it. */

/* The names of the students' folders, in order, and of any files with one of
 * `endings`, a list that ends with NULL. It warns of any other file on the
 * standard error, since that may be work that was never unpacked. */
Names submissions_list(const char *folder, const char *const *endings,
                       Problems *problems);

/* The paths of a student's folder and of those inside it, outermost first.
 */
Names submission_folders(const char *folder);

/* Says that something is `missing` from a student's folder. If there is an
 * archive in it, it adds the advice to unpack that. */
Phrase submission_lacks(const char *folder, const char *missing);
