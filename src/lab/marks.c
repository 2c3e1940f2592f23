#include "lab/marks.h"

#include "base/file.h"
#include "lab/folder.h"
#include "lab/notes.h"

static int count_begun(const char *folder)
{
    int begun = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++)
        begun += lab_folder_is_begun(folder, &EXERCISES[i]);
    return begun;
}

/* Browsers and editors save aim.c as "aim (1).c", "aim-2.c" or "aim.c.txt".
 * Only the teacher can say whether such a file is the one to mark. */
static void note_misnamed_files(Student *student)
{
    Names names = file_list(student->folder, "");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const Exercise *exercise = exercise_named(
            phrase("%.*s", (int)strcspn(name, " .-_(0123456789"), name).text);
        if (exercise && !exercise_named(name) && strstr(name, ".c") &&
            !lab_folder_is_begun(student->folder, exercise))
            phrase_append(
                &student->note, "; ",
                phrase("%s is not marked, since its name is not %s.c", name,
                       exercise->name));
    }
    names_free(&names);
}

void students_add(Students *students, const char *name, const char *folder)
{
    Names folders = submission_folders(folder);
    const char *best = folder;
    int labs = 0, most = -1;
    for (int i = 0; i < folders.count; i++) {
        if (!lab_folder_is_lab(folders.items[i]))
            continue;
        labs++;
        int begun = count_begun(folders.items[i]);
        if (begun > most) {
            most = begun;
            best = folders.items[i];
        }
    }
    ARRAY_PUSH(*students, (Student){.name = must_have(strdup(name)),
                                    .folder = must_have(strdup(best))});
    if (labs == 0)
        ARRAY_LAST(*students)->note =
            submission_lacks(folder, "no file of the lab was found");
    else if (labs > 1)
        ARRAY_LAST(*students)->note =
            phrase("it has %d labs, and %s%s was marked", labs, name,
                   best + strlen(folder));
    note_misnamed_files(ARRAY_LAST(*students));
    names_free(&folders);
}

void students_free(Students *students)
{
    EACH (Student, student, *students) {
        free(student->name);
        free(student->folder);
    }
    ARRAY_FREE(*students);
}

bool students_mark(Students *students, int at_once,
                   void (*progress)(int done, int count), Problems *problems)
{
    ARRAY(CheckJob) jobs = {0};
    EACH (const Student, student, *students)
        for (int i = 0; i < EXERCISE_COUNT; i++)
            ARRAY_PUSH(jobs, (CheckJob){.folder = student->folder,
                                        .exercise = &EXERCISES[i]});
    bool is_done =
        checker_run_all(jobs.items, jobs.count, at_once, progress, problems);
    for (int i = 0; i < jobs.count; i++)
        students->items[i / EXERCISE_COUNT].results[i % EXERCISE_COUNT] =
            jobs.items[i].result;
    ARRAY_FREE(jobs);
    return is_done;
}

int student_total(const Student *student)
{
    int total = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++)
        total += student->results[i].passed;
    return total;
}

Phrase student_copies(const Student *student)
{
    Phrase names = {""};
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (student->results[i].is_our_answer)
            phrase_append(&names, " ", phrase("%s", EXERCISES[i].name));
    return names;
}

static void print_remarks(const Student *student, FILE *out)
{
    Phrase copies = student_copies(student);
    if (*copies.text)
        notes_print_wrapped(
            "",
            phrase("%s: a copy of our answer? %s", student->name, copies.text)
                .text,
            out);
    if (*student->note.text)
        notes_print_wrapped(
            "", phrase("%s: %s", student->name, student->note.text).text,
            out);
}

void marks_print_table(const Students *students, FILE *out)
{
    fputs("Total ", out);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        fprintf(out, " %.3s", EXERCISES[i].name);
    fputs("  Student\n", out);
    EACH (const Student, student, *students) {
        fprintf(out, "%2d/%d ", student_total(student), FULL_MARKS);
        for (int i = 0; i < EXERCISE_COUNT; i++) {
            const CheckResult *result = &student->results[i];
            fprintf(out, "   %c",
                    result->verdict == VERDICT_TODO ? '-'
                    : result->verdict == VERDICT_ERROR
                        ? 'E'
                        : '0' + result->passed);
        }
        fputs("  ", out);
        text_put_line(student->name, out);
    }
    fprintf(out,
            "\nEach exercise is out of %d. - is not begun, and E does not "
            "compile.\n",
            CHECKS_EACH);
    EACH (const Student, student, *students)
        print_remarks(student, out);
}

void marks_write_csv(const Students *students, FILE *out)
{
    fputs("student,total", out);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        fprintf(out, ",%s", EXERCISES[i].name);
    fputs(",copied,note\n", out);
    EACH (const Student, student, *students) {
        text_put_cell(student->name, out);
        fprintf(out, ",%d", student_total(student));
        for (int i = 0; i < EXERCISE_COUNT; i++)
            fprintf(out, ",%d", student->results[i].passed);
        fprintf(out, ",%s,", student_copies(student).text);
        text_put_cell(student->note.text, out);
        fputc('\n', out);
    }
}

void marks_write_feedback(const Student *student, FILE *out)
{
    fputs("The glacis lab: ", out);
    text_put(student->name, out);
    fprintf(out, "\nTotal: %d of %d\n\n", student_total(student), FULL_MARKS);
    if (*student->note.text)
        notes_print_wrapped("", phrase("Note: %s.", student->note.text).text,
                            out);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const CheckResult *result = &student->results[i];
        fprintf(out, "%s.c: %d of %d", EXERCISES[i].name, result->passed,
                CHECKS_EACH);
        if (result->verdict == VERDICT_TODO) {
            /* Only a missing file has notes. */
            fputs(*result->notes ? ", not found\n" : ", not begun\n", out);
            continue;
        }
        fputc('\n', out);
        notes_print(result, CHECKS_EACH, out);
        if (*result->notes)
            fputc('\n', out);
    }
}
