#include "lab/submissions.h"

#include "base/file.h"

#include <unistd.h>

enum { FOLDERS_MAX = 500 }; /* of one student */

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* macOS adds this to a zip file, with a useless twin of each file. */
static bool is_junk(const char *name)
{
    return strcmp(name, "__MACOSX") == 0;
}

Names submissions_list(const char *folder, const char *const *endings,
                       Problems *problems)
{
    Names students = {0}, names = file_list(folder, "");
    Problems warnings = {0};
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = text_format("%s/%s", folder, name);
        const char *ending = strrchr(name, '.');
        if (!is_folder(path) && (!ending || text_index(ending, endings) < 0))
            problem_in(&warnings, path,
                       "it is not a folder, so it is left out");
        else if (!is_junk(name))
            ARRAY_PUSH(students, must_have(strdup(name)));
        free(path);
    }
    names_free(&names);
    if (access(folder, R_OK) != 0)
        file_failed(problems, folder, "read");
    else if (students.count == 0)
        problem_in(problems, folder,
                   "it needs a folder inside it for each student");
    else
        problems_print(&warnings, stderr);
    problems_clear(&warnings);
    return students;
}

/* Links are not followed: one could lead to another student's work. */
Names submission_folders(const char *folder)
{
    Names folders = {0};
    ARRAY_PUSH(folders, must_have(strdup(folder)));
    for (int done = 0; done < folders.count; done++) {
        Names names = file_list(folders.items[done], "");
        for (int i = 0; i < names.count && folders.count < FOLDERS_MAX; i++) {
            char *path =
                text_format("%s/%s", folders.items[done], names.items[i]);
            struct stat status;
            if (!is_junk(names.items[i]) && lstat(path, &status) == 0 &&
                S_ISDIR(status.st_mode))
                ARRAY_PUSH(folders, path);
            else
                free(path);
        }
        names_free(&names);
    }
    return folders;
}
