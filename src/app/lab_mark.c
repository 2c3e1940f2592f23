#include "app/lab_mark.h"

#include "app/app.h"
#include "app/progress_bar.h"
#include "base/file.h"
#include "lab/folder.h"
#include "lab/marks.h"
#include "lab/notes.h"
#include "lab/submissions.h"
#include "lines/programs/json.h"

static bool write_csv(FILE *out, const void *students)
{
    marks_write_csv(students, out);
    return !ferror(out);
}

static bool write_feedback(FILE *out, const void *student)
{
    marks_write_feedback(student, out);
    return !ferror(out);
}

static void add_exercise(Json *json, const Exercise *exercise,
                         const CheckResult *result)
{
    Writer output;
    notes_print(result, CHECKS_EACH, writer_open(&output));
    char *text = writer_close(&output);
    json_open(json, NULL, '{');
    json_text(json, "name", exercise->name);
    json_number(json, "score", result->passed);
    json_number(json, "max_score", CHECKS_EACH);
    json_text(json, "output",
              result->verdict == VERDICT_TODO && !*text ? "Not begun."
                                                        : text);
    json_close(json, '}');
    free(text);
}

/* Gradescope shows a hidden test only to the teacher. This one is worth
 * nothing, so it changes no mark. */
static void add_copies(Json *json, const char *copies)
{
    json_open(json, NULL, '{');
    json_text(json, "name", "A copy of our answer?");
    json_number(json, "score", 0);
    json_number(json, "max_score", 0);
    json_text(json, "output", copies);
    json_text(json, "visibility", "hidden");
    json_close(json, '}');
}

static bool write_gradescope(FILE *out, const void *context)
{
    const Student *student = context;
    Json json;
    json_start(&json);
    json_number(&json, "score", student_total(student));
    if (*student->note.text)
        json_text(&json, "output", title_of(student->note.text).text);
    json_open(&json, "tests", '[');
    for (int i = 0; i < EXERCISE_COUNT; i++)
        add_exercise(&json, &EXERCISES[i], &student->results[i]);
    Phrase copies = student_copies(student);
    if (*copies.text)
        add_copies(&json, copies.text);
    json_close(&json, ']');
    char *text = json_finish(&json);
    fputs(text, out);
    free(text);
    return !ferror(out);
}

static void write_file(const char *path, FileWriter *write,
                       const void *context, Problems *problems)
{
    if (path && strcmp(path, "-") == 0)
        write(stdout, context);
    else if (path && file_make_folders(path, problems))
        file_rewrite(path, write, context, problems);
}

/* A file on the standard output has that to itself. */
static void report(const Options *options, const Students *students,
                   Problems *problems)
{
    const char *csv = options->texts[OPTION_CSV];
    const char *json = options->texts[OPTION_GRADESCOPE];
    const char *pages = options->texts[OPTION_FEEDBACK];
    bool is_piped =
        (csv && strcmp(csv, "-") == 0) || (json && strcmp(json, "-") == 0);
    marks_print_table(students, is_piped ? stderr : stdout);
    write_file(csv, write_csv, students, problems);
    write_file(json, write_gradescope, students->items, problems);
    for (int i = 0; pages && !problems->count && i < students->count; i++) {
        char *path = text_format("%s/%s.txt", pages, students->items[i].name);
        write_file(path, write_feedback, &students->items[i], problems);
        free(path);
    }
}

static void add_class(const Options *options, Students *students,
                      Problems *problems)
{
    const char *folder = options->operands[0];
    const char *feedback = options->texts[OPTION_FEEDBACK];
    Names names = submissions_list(folder, (const char *[]){NULL}, problems);
    if (problems->count && lab_folder_is_lab(folder))
        problem_in(problems, NULL,
                   "for one student's lab, use 'glacis lab check'");
    for (int i = 0; i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        /* The folder of feedback, from an earlier run, is no student's. */
        if (!feedback || !file_is_same(path, feedback))
            students_add(students, names.items[i], path);
        free(path);
    }
    names_free(&names);
}

int lab_mark(const Options *options)
{
    const char *folder = options->operands[0];
    Students students = {0};
    Problems problems = {0};
    if (!option_given(options, OPTION_GRADESCOPE))
        add_class(options, &students, &problems);
    else if (is_folder(folder)) /* Gradescope marks one student at a time */
        students_add(&students, "submission", folder);
    else
        problem_in(&problems, folder, "there is no such folder");
    bool is_marked =
        !problems.count && students_mark(&students, options_jobs(options),
                                         progress_bar, &problems);
    progress_bar(0, 0);
    if (is_marked)
        report(options, &students, &problems);
    students_free(&students);
    return app_finish(&problems);
}
