#include "lab/homework.h"

#include "base/file.h"
#include "base/jobs.h"
#include "base/phrase.h"
#include "base/process.h"
#include "content/embedded.h"
#include "lab/compiler.h"
#include "lab/exercises.h"
#include "lab/folder.h"

static const char *const ENDINGS[] = {".c", ".py", NULL};

typedef struct {
    Path path;     /* of its main file, or "" if it has none */
    bool is_alone; /* it has no folder, so the files beside it are others' */
    Path binary;   /* where it is compiled to, or "" for Python */
    Phrase fault;
} Submission;

enum { HELPER = 1, STARTER, PROGRAM, BOT };

/* How likely a file is to be the student's program. Students often hand in
 * both starters, having changed only one, and helpers that don't run alone.
 */
static int merit_of(const char *path)
{
    static const char *const USUAL[] = {"bot.c", "bot.py", "main.c",
                                        "main.py", NULL};
    char *text = lab_folder_read(path, IGNORE_PROBLEMS);
    int merit = HELPER;
    if (text_index(path_name(path), USUAL) >= 0)
        merit = BOT;
    else if (text && (strstr(text, "stdin") || strstr(text, "input(") ||
                      strstr(text, " main")))
        merit = PROGRAM;
    for (const Embedded *file = STARTER_FILES; text && file->name; file++)
        if (is_same_code(file->text, text))
            merit = STARTER;
    free(text);
    return merit;
}

/* "" if there is none. */
static Path find_main_file(const char *folder)
{
    Names folders = submission_folders(folder);
    Path best = {""};
    int best_merit = 0;
    for (int i = 0; i < folders.count; i++) {
        for (const char *const *ending = ENDINGS; *ending; ending++) {
            Names names = file_list(folders.items[i], *ending);
            for (int j = 0; j < names.count; j++) {
                Path path = path_in(folders.items[i], names.items[j]);
                int merit = merit_of(path.text);
                if (merit > best_merit) {
                    best = path;
                    best_merit = merit;
                }
            }
            names_free(&names);
        }
    }
    names_free(&folders);
    return best;
}

/* A command that goes to the submission's folder, and then runs `rest` with
 * its main file as $1. */
static char *in_its_folder(const Submission *submission, const char *rest)
{
    char *folder = shell_quoted(path_folder(submission->path.text).text);
    char *name = shell_quoted(path_name(submission->path.text));
    char *command = text_format("CDPATH= cd -- %s && set -- ./%s && %s",
                                folder, name, rest);
    free(name);
    free(folder);
    return command;
}

/* A job. The other files of C in a folder may be parts of the program, or
 * old versions of it, so it tries with them only if it fails without. */
static void compile(const void *scratch, void *submissions, int job)
{
    Submission *submission = (Submission *)submissions + job;
    if (!*submission->binary.text)
        return;
    char *ours = shell_quoted(((const Scratch *)scratch)->path);
    char *binary = shell_quoted(submission->binary.text);
    char *rest = text_format(
        "ulimit -t 30; export TMPDIR=%s LC_ALL=C; build() { ${CC:-cc} -O2 -w "
        "-Wfatal-errors -I\"$TMPDIR\" -o %s -x c \"$@\" -lm; }; "
        "build \"$1\"%s",
        ours, binary,
        submission->is_alone ? "" : " || build ./*.c 2>/dev/null");
    char *command = in_its_folder(submission, rest);
    Phrase error;
    submission->fault =
        compiler_run(command, &error)
            ? (Phrase){""}
            : phrase("%s does not compile: %s",
                     path_name(submission->path.text), error.text);
    free(command);
    free(rest);
    free(binary);
    free(ours);
}

static char *command_of(const Submission *submission)
{
    bool has_fault = *submission->fault.text;
    if (!has_fault && !*submission->binary.text)
        return in_its_folder(submission, "exec python3 -B \"$1\"");
    char *word = shell_quoted(has_fault ? submission->fault.text
                                        : submission->binary.text);
    char *rest = text_format(
        has_fault ? "printf '%%s\\n' %s >&2; exit 1" : "exec %s", word);
    free(word);
    if (has_fault)
        return rest;
    char *command = in_its_folder(submission, rest);
    free(rest);
    return command;
}

static Submission find_submission(const Homework *homework,
                                  const char *folder, const char *name)
{
    Path path = path_in(folder, name);
    bool is_alone = !file_is_folder(path.text);
    Submission submission = {is_alone ? path : find_main_file(path.text),
                             .is_alone = is_alone};
    if (!*submission.path.text) {
        submission.fault =
            submission_lacks(path.text, "there is no file of C or Python");
    } else if (text_same(strrchr(submission.path.text, '.'), ".c")) {
        submission.binary = path_format("%s/%d", homework->scratch.path,
                                        homework->programs.count);
        submission.fault = (Phrase){"it could not be compiled"}; /* yet */
    }
    return submission;
}

/* A student may leave glacis.h out, so the scratch folder has ours. */
static bool open_scratch(Homework *homework, Problems *problems)
{
    Scratch *scratch = &homework->scratch;
    bool is_open = scratch->path || scratch_open(scratch, problems);
    for (const Embedded *file = STARTER_FILES; is_open && file->name; file++)
        is_open =
            scratch_write(scratch->path, file->name, file->text, problems);
    return is_open;
}

bool homework_add(Homework *homework, const char *folder, int at_once,
                  void (*progress)(int done, int count), Problems *problems)
{
    if (!open_scratch(homework, problems))
        return false;
    Names names = submissions_list(folder, ENDINGS, problems);
    ARRAY(Submission) submissions = {0};
    int first = homework->programs.count;
    bool has_c = false;
    for (int i = 0; i < names.count; i++) {
        ARRAY_PUSH(submissions,
                   find_submission(homework, folder, names.items[i]));
        const Submission *found = ARRAY_LAST(submissions);
        has_c |= *found->binary.text != '\0';
        ARRAY_PUSH(homework->programs,
                   (StudentProgram){
                       .student = must_have(strdup(names.items[i])),
                       .is_example = merit_of(found->path.text) == STARTER});
    }
    Jobs jobs = {submissions.items, sizeof(Submission), submissions.count,
                 compile,           &homework->scratch, progress};
    if (has_c && compiler_require(problems) && !jobs_run(&jobs, at_once))
        file_failed(problems, "the compiler", "start");
    for (int i = 0; i < submissions.count; i++)
        homework->programs.items[first + i].command =
            command_of(&submissions.items[i]);
    ARRAY_FREE(submissions);
    names_free(&names);
    return problems->count == 0;
}

void homework_free(Homework *homework)
{
    EACH (StudentProgram, program, homework->programs) {
        free(program->student);
        free(program->command);
    }
    ARRAY_FREE(homework->programs);
    scratch_close(&homework->scratch);
}
