/* glacis lab mark: a table, and files for a spreadsheet, for the students and
 * for Gradescope. */

#include "app/app.h"
#include "base/file.h"
#include "lab/folder.h"
#include "lab/marks.h"
#include "lab/notes.h"
#include "lines/programs/json.h"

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

static char *gradescope_results(const Student *student)
{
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
    return json_finish(&json);
}

/* Frees the text. */
static void write_file(const char *path, char *text, Problems *problems)
{
    if (path && strcmp(path, "-") == 0)
        fputs(text, stdout);
    else if (path && file_make_folders(path, problems))
        file_replace(path, text, problems);
    free(text);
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
    Writer writer;
    marks_write_csv(students, writer_open(&writer));
    write_file(csv, writer_close(&writer), problems);
    if (json)
        write_file(json, gradescope_results(students->items), problems);
    for (int i = 0; pages && !problems->count && i < students->count; i++) {
        Path path = path_format("%s/%s.txt", pages, students->items[i].name);
        marks_write_feedback(&students->items[i], writer_open(&writer));
        write_file(path.text, writer_close(&writer), problems);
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
        Path path = path_in(folder, names.items[i]);
        /* The folder of feedback, from an earlier run, is no student's. */
        if (!feedback || !file_is_same(path.text, feedback))
            students_add(students, names.items[i], path.text);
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
    else if (file_is_folder(
                 folder)) /* Gradescope marks one student at a time */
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
