/* A folder of students' work, as it really arrives: a folder for each
 * student, with the files at any depth in it. */
#pragma once

#include "base/names.h"
#include "base/problems.h"

/* The names of the students' folders, in order. Any file beside them is a
 * warning, since it may be work that was never unpacked. */
Names submissions_list(const char *folder, Problems *problems);

/* The paths of a student's folder and of those inside it, outermost first.
 */
Names submission_folders(const char *folder);

bool is_folder(const char *path);
