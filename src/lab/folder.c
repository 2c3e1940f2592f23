#include "lab/folder.h"

#include "base/file.h"
#include "base/phrase.h"
#include "lab/likeness.h"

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
