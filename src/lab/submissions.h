/* A folder of students' work, as it really arrives: a folder for each
 * student, with the files at any depth in it. */
#pragma once

#include "base/names.h"
#include "base/problems.h"

/* The names of the students' folders, in order, and of any files with one of
 * `endings`, a list that ends with NULL. It warns of any other file on the
 * standard error, since that may be work that was never unpacked. */
Names submissions_list(const char *folder, const char *const *endings,
                       Problems *problems);

/* The paths of a student's folder and of those inside it, outermost first.
 */
Names submission_folders(const char *folder);
