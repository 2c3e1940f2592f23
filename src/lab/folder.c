#include "lab/folder.h"

#include <unistd.h>

static bool add(const char *folder, const char *name, const char *text,
                Problems *problems)
{
    Path path = path_in(folder, name);
    return problems->count == 0 && !file_exists(path.text) &&
           file_make_folders(path.text, problems) &&
           file_create(path.text, text, problems);
}

int lab_folder_fill(const char *folder, bool solved, Problems *problems)
{
    static const char *const SHARED[LAB_FOLDER_FILES - EXERCISE_COUNT] = {
        "README", "Makefile", "lab.h", "game.c"};
    int added = 0;
    for (int i = 0; i < LENGTH(SHARED); i++)
        added += add(folder, SHARED[i], lab_file(SHARED[i]), problems);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Exercise *exercise = &EXERCISES[i];
        if (!*lab_folder_find(folder, exercise).text)
            added += add(folder, phrase("%s.c", exercise->name).text,
                         solved ? exercise_answer(exercise)
                                : exercise_blank(exercise),
                         problems);
    }
    return added;
}

Path lab_folder_find(const char *folder, const Exercise *exercise)
{
    Path usual = path_format("%s/%s.c", folder, exercise->name), path = {""};
    if (file_exists(usual.text))
        return usual;
    Names names = file_list(folder, ".c");
    for (int i = 0; i < names.count && !*path.text; i++)
        if (exercise_named(names.items[i]) == exercise)
            path = path_in(folder, names.items[i]);
    names_free(&names);
    return path;
}

bool lab_folder_is_lab(const char *folder)
{
    Names names = file_list(folder, ".c");
    bool is_lab = false;
    for (int i = 0; i < names.count; i++)
        is_lab |= exercise_named(names.items[i]) != NULL;
    names_free(&names);
    return is_lab;
}

/* Reading anything else, such as a pipe, might never end. */
char *lab_folder_read(const char *path, Problems *problems)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        problem_in(problems, path, "it is not a plain file");
        return NULL;
    }
    return file_read(path, 1, problems);
}

bool lab_folder_is_begun(const char *folder, const Exercise *exercise)
{
    char *text = lab_folder_read(lab_folder_find(folder, exercise).text,
                                 IGNORE_PROBLEMS);
    bool is_begun = text && !is_untouched(exercise, text);
    free(text);
    return is_begun;
}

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

Phrase submission_lacks(const char *folder, const char *missing)
{
    static const char *const ARCHIVES[] = {
        ".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar", NULL};
    Phrase note = phrase("%s", missing);
    Names folders = submission_folders(folder);
    for (int i = 0; i < folders.count; i++) {
        Names names = file_list(folders.items[i], "");
        for (int j = 0; j < names.count; j++) {
            const char *ending = strrchr(names.items[j], '.');
            if (ending && text_index(ending, ARCHIVES) >= 0)
                note = phrase("%s; unpack %s, and mark again", missing,
                              names.items[j]);
        }
        names_free(&names);
    }
    names_free(&folders);
    return note;
}
