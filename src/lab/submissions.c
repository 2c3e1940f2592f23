#include "lab/submissions.h"

#include "base/file.h"

#include <unistd.h>

enum { FOLDERS_MAX = 500 }; /* of one student */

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
        Path path = path_in(folder, name);
        const char *ending = strrchr(name, '.');
        if (!file_is_folder(path.text) &&
            (!ending || text_index(ending, endings) < 0))
            problem_in(&warnings, path.text,
                       "it is not a folder, so it is left out");
        else if (!is_junk(name))
            names_add(&students, name);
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
    names_add(&folders, folder);
    for (int done = 0; done < folders.count; done++) {
        Names names = file_list(folders.items[done], "");
        for (int i = 0; i < names.count && folders.count < FOLDERS_MAX; i++) {
            Path path = path_in(folders.items[done], names.items[i]);
            struct stat status;
            if (!is_junk(names.items[i]) && lstat(path.text, &status) == 0 &&
                S_ISDIR(status.st_mode))
                names_add(&folders, path.text);
        }
        names_free(&names);
    }
    return folders;
}
