/* glacis lab: the exercises in which students write a small game. */
#include "app/app.h"
#include "app/console.h"
#include "base/file.h"
#include "base/plural.h"
#include "base/spelling.h"
#include "lab/folder.h"
#include "lab/notes.h"
#include "screens/lab/page.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

#define BIT(option) OPTION_BIT(OPTION_##option)

/* A student who is in the lab's folder doesn't want a new one inside it. */
static const char *usual_folder(void)
{
    return lab_folder_is_lab(".") ? "." : "lab";
}

static int lab_new(const Options *options)
{
    const char *folder = app_operand(options, usual_folder());
    bool solved = option_given(options, OPTION_SOLVED);
    Problems problems = {0};
    if (solved && lab_folder_is_lab(folder))
        problem_in(&problems, folder,
                   "it has exercises already, and they are left as they "
                   "are; name a new folder");
    int added = lab_folder_fill(folder, solved, &problems);
    if (problems.count)
        return app_fail(&problems);
    printf("Wrote %s in ", counted(added, "file").text);
    text_put(folder, stdout);
    puts(added < LAB_FOLDER_FILES
             ? ". Those that were there are left as they are."
             : ". Start with the README there.");
    return STATUS_OK;
}

/* By its name, or by the number that the lab's screen gives it. */
static const Exercise *find_exercise(const char *word)
{
    int64_t number;
    return text_to_number(word, &number) && number >= 1 &&
                   number <= EXERCISE_COUNT
               ? &EXERCISES[number - 1]
               : exercise_named(word);
}

/* On NULL, the user has been told why. */
static const Exercise *require_exercise(const char *name)
{
    const Exercise *exercise = find_exercise(name);
    Spelling spelling = {.typed = name};
    for (int i = 0; i < EXERCISE_COUNT; i++)
        spelling_offer(&spelling, EXERCISES[i].name);
    if (!exercise)
        usage_error("there is no exercise '%.40s'; %s", name,
                    spelling_advice(&spelling, '\'').text);
    return exercise;
}

static bool require_lab(const char *folder, Problems *problems)
{
    return lab_folder_is_lab(folder) ||
           problem_in(problems, folder,
                      "there is no lab here; 'glacis lab new DIR' makes one");
}

/* Gives the terminal to the student's game until that ends. */
static void play_game(const char *folder)
{
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    signal(SIGHUP, SIG_DFL); /* or the game would outlive its terminal */
    puts("Building your game. If it ever gets stuck, press Ctrl-C.");
    fflush(stdout);
    char *quoted = shell_quoted(folder);
    char *command =
        text_format("CDPATH= cd -- %s && make -s && ./game", quoted);
    int status = system(command);
    free(command);
    free(quoted);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &modes); /* a crash leaves them raw */
    if (status == 0)
        return;
    puts("\nYour game did not build, or it stopped early. Press Enter to go "
         "back to the lab.");
    for (int typed = 0; typed != '\n' && typed != EOF;)
        typed = getchar();
}

/* Switches between the lab's screen and the student's own game. */
static int run_screen(const Options *options, const char *folder)
{
    Watcher *watcher = allocate(sizeof *watcher);
    Problems problems = {0};
    int status = watcher_open(watcher, folder, &problems)
                     ? STATUS_OK
                     : app_fail(&problems);
    while (status == STATUS_OK) {
        Console console;
        if (!console_open(&console, options)) {
            status = STATUS_FAILED;
            break;
        }
        bool wants_game = false;
        lab_page_open(&console.ui, watcher, &wants_game);
        status = console_run(&console);
        if (!wants_game)
            break;
        play_game(folder);
    }
    watcher_close(watcher);
    free(watcher);
    return status;
}

/* A folder that has other things in it may have been named by mistake. */
static int lab_watch(const Options *options)
{
    const char *folder = app_operand(options, usual_folder());
    Names names = file_list(folder, "");
    Problems problems = {0};
    if (names.count == 0)
        lab_folder_fill(folder, false, &problems);
    else
        require_lab(folder, &problems);
    names_free(&names);
    return problems.count ? app_fail(&problems) : run_screen(options, folder);
}

/* Returns whether it passed. */
static bool print_result(const CheckJob *job)
{
    const CheckResult *result = &job->result;
    printf("%s result=%s passed=%d of=%d\n", job->exercise->name,
           VERDICT_NAMES[result->verdict], result->passed, CHECKS_EACH);
    fflush(stdout);
    notes_print(result, 1, stderr);
    return result->verdict == VERDICT_PASS;
}

static int lab_check(const Options *options)
{
    char **operands = options->operands;
    int count = options->operand_count;
    bool has_folder =
        count == 2 || (count == 1 && (file_is_folder(operands[0]) ||
                                      !find_exercise(operands[0])));
    const char *folder = has_folder ? operands[0] : usual_folder();
    const Exercise *only = NULL;
    if (count > has_folder && !(only = require_exercise(operands[count - 1])))
        return STATUS_USAGE;

    CheckJob jobs[EXERCISE_COUNT];
    int job_count = only ? 1 : EXERCISE_COUNT;
    for (int i = 0; i < job_count; i++)
        jobs[i] = (CheckJob){.folder = folder,
                             .exercise = only ? only : &EXERCISES[i]};
    Problems problems = {0};
    if (!require_lab(folder, &problems) ||
        !checker_run_all(jobs, job_count, options_jobs(options), NULL,
                         &problems))
        return app_fail(&problems);
    bool all_pass = true;
    for (int i = 0; i < job_count; i++)
        all_pass &= print_result(&jobs[i]);
    return all_pass ? STATUS_OK : STATUS_FAILED;
}

static int lab_hint(const Options *options)
{
    const Exercise *exercise = require_exercise(options->operands[0]);
    if (!exercise)
        return STATUS_USAGE;
    int64_t number = 1;
    if (options->operand_count == 2 &&
        (!text_to_number(options->operands[1], &number) || number < 1 ||
         number > HINTS_EACH))
        return usage_error("the hints are 1 to %d", HINTS_EACH);
    printf("Hint %d of %d\n", (int)number, HINTS_EACH);
    notes_print_wrapped("", exercise_hint(exercise, (int)number - 1), stdout);
    return STATUS_OK;
}

typedef struct {
    const char *name, *operands, *about;
    int least, most; /* operands */
    OptionSet options;
    int (*run)(const Options *options);
} Task;

static const Task TASKS[] = {
    {"new", "[DIR]", "write the exercises", 0, 1, BIT(SOLVED), lab_new},
    {"check", "[DIR] [EXERCISE]", "check them, with no screen", 0, 2,
     BIT(JOBS), lab_check},
    {"hint", "EXERCISE [N]", "print a hint", 1, 2, 0, lab_hint},
    {"mark", "FOLDER", "mark each student's folder in it", 1, 1,
     BIT(JOBS) | BIT(CSV) | BIT(FEEDBACK) | BIT(GRADESCOPE), lab_mark},
};

static const Task WATCH = {
    "", "[DIR], or new, check, hint or mark", .most = 1,
    .options = BIT(LOOK) | BIT(ASCII) | BIT(BAUD), .run = lab_watch};

void lab_describe(FILE *out)
{
    for (int i = 0; i < LENGTH(TASKS); i++) {
        int width = fprintf(out, "  glacis lab %s %s", TASKS[i].name,
                            TASKS[i].operands);
        fprintf(out, "%*s%s\n", 38 - width, "", TASKS[i].about);
    }
}

static int run_task(const Task *task, const Options *options)
{
    const char *space = *task->name ? " " : "";
    OptionSet allowed = task->options | BIT(PLAYER) | BIT(DIR);
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (options->given & ~allowed & OPTION_BIT(option))
            return usage_error("--%s is not an option of lab%s%s",
                               option_name(option), space, task->name);
    bool is_empty = options->operand_count && !*options->operands[0];
    if (options->operand_count < task->least ||
        options->operand_count > task->most || is_empty)
        return usage_error("lab%s%s takes %s", space, task->name,
                           task->operands);
    return task->run(options);
}

int run_lab(const Options *options)
{
    for (int i = 0; options->operand_count && i < LENGTH(TASKS); i++) {
        if (text_same(options->operands[0], TASKS[i].name)) {
            Options rest = *options;
            rest.operands++;
            rest.operand_count--;
            return run_task(&TASKS[i], &rest);
        }
    }
    return run_task(&WATCH, options);
}
