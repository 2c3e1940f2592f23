#include "lab/checker.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/jobs.h"
#include "base/number.h"
#include "base/phrase.h"
#include "content/embedded.h"
#include "lab/compiler.h"
#include "lab/folder.h"

#include <errno.h>
#include <unistd.h>

const char *const VERDICT_NAMES[] = {"todo",  "pass", "fail", "error",
                                     "crash", "time", NULL};

/* The checks limit each call themselves. This is for all that they can't
 * stop, and is long so that a busy machine changes no mark. */
static const int64_t PATIENCE = 60 * (int64_t)SECOND;

/* The status of check.sh when it could not do its job. */
enum { SCRIPT_BROKE = 1 };

/* The command that runs check.sh, for the caller to free. */
static char *script_command(const Scratch *scratch, const char *arguments)
{
    char *path = shell_quoted(scratch->path);
    char *command = text_format("cd %s && exec /bin/sh checks/check.sh %s",
                                path, arguments);
    free(path);
    return command;
}

bool checker_open(Scratch *scratch, Problems *problems)
{
    *scratch = (Scratch){0};
    if (!compiler_require(problems) || !scratch_open(scratch, problems))
        return false;
    bool is_ready = true;
    for (const Embedded *file = LAB_FILES; is_ready && file->name; file++)
        is_ready =
            scratch_write(scratch->path, file->name, file->text, problems);
    char *command = script_command(scratch, "");
    Phrase error;
    if (is_ready && !compiler_run(command, &error))
        is_ready = problem_in(problems, NULL, "cc can't build the checks: %s",
                              error.text);
    free(command);
    if (!is_ready)
        scratch_close(scratch);
    return is_ready;
}

/* Ends the check before it has begun. */
static void refuse(Checking *checking, Verdict verdict, const char *reason)
{
    CheckResult *result = &checking->result;
    result->verdict = verdict;
    snprintf(result->notes, sizeof result->notes,
             "%c%s.c was not checked\n%c%s\n", NOTE_HEADING,
             checking->exercise->name, NOTE_TEXT, title_of(reason).text);
}

static void read_source(Checking *checking, const char *folder)
{
    Problems problems = {0};
    Path path = lab_folder_find(folder, checking->exercise);
    if (!*path.text)
        refuse(checking, VERDICT_TODO, "there is no such file");
    else if (!(checking->source = lab_folder_read(path.text, &problems)))
        refuse(checking, VERDICT_ERROR, problems.cause);
    problems_clear(&problems);
}

/* The student may have headers of their own. Only our lab.h counts. */
static void copy_headers(const char *from, const char *to)
{
    Names names = file_list(from, ".h");
    for (int i = 0; i < names.count; i++) {
        if (text_same(names.items[i], "lab.h"))
            continue;
        Path path = path_in(from, names.items[i]);
        /* The compiler will say if it misses a header. */
        char *text = lab_folder_read(path.text, IGNORE_PROBLEMS);
        if (text)
            scratch_write(to, names.items[i], text, IGNORE_PROBLEMS);
        free(text);
    }
    names_free(&names);
}

static bool has_work(const Checking *checking)
{
    return checking->source &&
           !is_untouched(checking->exercise, checking->source);
}

void checking_start(Checking *checking, const Scratch *scratch,
                    const char *folder, const Exercise *exercise,
                    bool wants_scenes)
{
    *checking = (Checking){.exercise = exercise,
                           .wants_scenes = wants_scenes,
                           .deadline = clock_now() + PATIENCE};
    read_source(checking, folder);
    if (!checking->source || !(wants_scenes || has_work(checking)))
        return;
    char *own = text_format("%s/job-XXXXXX", scratch->path);
    Problems problems = {0};
    if (mkdtemp(own) &&
        scratch_write(own, phrase("%s.c", exercise->name).text,
                      checking->source, &problems)) {
        copy_headers(folder, own);
        Phrase arguments =
            phrase("%s %s %s %s", path_name(own), exercise->name,
                   exercise->function, wants_scenes ? "scenes" : "");
        char *command = script_command(scratch, arguments.text);
        if (process_start(&checking->process, command, true))
            checking->folder = own;
        free(command);
    }
    if (!checking->folder) {
        checking->result.is_our_fault = true;
        refuse(checking, VERDICT_ERROR, strerror(errno));
        free(own);
    }
    problems_clear(&problems);
}

bool checking_is_done(Checking *checking)
{
    if (!checking->folder)
        return true;
    process_exchange(&checking->process, 0);
    return process_has_ended(&checking->process) ||
           clock_now() >= checking->deadline;
}

/* A file that check.sh has left, or NULL. */
static char *read_output(const Checking *checking, const char *name)
{
    return file_read(path_in(checking->folder, name).text, 1,
                     IGNORE_PROBLEMS);
}

static void read_frames(const Checking *checking, const char *name,
                        Frames *frames)
{
    char *text = checking->folder ? read_output(checking, name) : NULL;
    Frames read = {(SceneFrame *)text,
                   text ? (int)(strlen(text) / sizeof(SceneFrame)) : 0, 0};
    ARRAY_COPY(*frames, read);
    free(text);
}

/* Counts the checks, and keeps the notes. A compiler's warning goes with the
 * first failure. It also takes the place of the tips for wrong answers, which
 * are only guesses. */
static void read_report(Checking *checking, const char *report,
                        const char *messages, FILE *notes)
{
    CheckResult *result = &checking->result;
    result->verdict = VERDICT_PASS;
    int checks = 0;
    bool hides_tip = false;
    Names lines = names_split(report, "\n");
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        int verdict =
            *line == NOTE_RESULT ? text_index(line + 1, VERDICT_NAMES) : -1;
        if (verdict < 0) {
            if (*line != NOTE_TIP || !hides_tip)
                fprintf(notes, "%s\n", line);
            bool is_last =
                i + 1 == lines.count || *lines.items[i + 1] == NOTE_RESULT;
            if (is_last && checks - result->passed == 1)
                compiler_explain_warning(checking->exercise, checking->source,
                                         messages, notes);
        } else if (checks < CHECKS_EACH) {
            checks++;
            hides_tip =
                verdict == VERDICT_FAIL && compiler_has_warning(messages);
            result->passed += verdict == VERDICT_PASS;
            if (result->verdict == VERDICT_PASS)
                result->verdict = (Verdict)verdict;
        }
    }
    names_free(&lines);
    if (checks < CHECKS_EACH && result->verdict == VERDICT_PASS) {
        bool is_late = clock_now() >= checking->deadline;
        result->verdict = is_late ? VERDICT_TIME : VERDICT_CRASH;
        fprintf(notes, "%cThe checks could not finish\n%c%s\n", NOTE_HEADING,
                NOTE_TEXT,
                is_late ? "Your code ran for too long."
                        : "Your code stopped them. Is an array very large?");
    }
}

static void judge(Checking *checking)
{
    CheckResult *result = &checking->result;
    char *messages = read_output(checking, "compiler");
    char *report = read_output(checking, "report");
    Writer notes;
    writer_open(&notes);
    if (report) {
        read_report(checking, report, messages ? messages : "", notes.out);
    } else {
        result->verdict = VERDICT_ERROR;
        compiler_explain_error(checking->exercise, checking->source,
                               messages ? messages : "", notes.out);
    }
    char *text = writer_close(&notes);
    snprintf(result->notes, sizeof result->notes, "%s", text);
    result->is_our_answer =
        is_our_answer(checking->exercise, checking->source);
    free(text);
    free(report);
    free(messages);
}

CheckResult checking_finish(Checking *checking, Scenes *scenes)
{
    if (checking->folder) {
        process_stop(&checking->process,
                     MAX(checking->deadline - clock_now(), 0));
        if (checking->process.status == SCRIPT_BROKE) {
            const char *said = checking->process.last_errors.items;
            checking->result.is_our_fault = true;
            refuse(checking, VERDICT_ERROR, said ? said : "");
        } else if (has_work(checking)) {
            judge(checking);
        }
    }
    if (scenes) {
        read_frames(checking, "yours.frames", &scenes->yours);
        read_frames(checking, "answer.frames", &scenes->answer);
    }
    checking_abandon(checking);
    return checking->result;
}

void checking_abandon(Checking *checking)
{
    if (checking->folder) {
        process_stop(&checking->process, 0);
        file_remove_tree(checking->folder);
    }
    process_free(&checking->process);
    free(checking->folder);
    free(checking->source);
    checking->folder = checking->source = NULL;
}

static void work(const void *scratch, void *jobs, int number)
{
    CheckJob *job = (CheckJob *)jobs + number;
    Checking checking;
    checking_start(&checking, scratch, job->folder, job->exercise, false);
    job->result = checking_finish(&checking, NULL);
}

bool checker_run_all(CheckJob *jobs, int count, int at_once,
                     void (*progress)(int done, int count),
                     Problems *problems)
{
    Scratch scratch;
    if (!checker_open(&scratch, problems))
        return false;
    for (int i = 0; i < count; i++) /* this stands if the job is killed */
        jobs[i].result = (CheckResult){.is_our_fault = true};
    Jobs pool = {jobs, sizeof *jobs, count, work, &scratch, progress};
    bool is_done = jobs_run(&pool, at_once) ||
                   file_failed(problems, "the checks", "start");
    scratch_close(&scratch);
    for (int i = 0; is_done && i < count; i++) {
        const char *reason = strchr(jobs[i].result.notes, '\n');
        if (jobs[i].result.is_our_fault)
            is_done = problem_in(problems, jobs[i].folder,
                                 "this computer failed to check %s.c:%.*s",
                                 jobs[i].exercise->name,
                                 reason ? (int)strcspn(reason + 1, "\n") : 0,
                                 reason ? reason + 1 : "");
    }
    return is_done;
}
