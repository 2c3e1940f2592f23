/* Runs the checks of one exercise, each in a process of its own, and prints
 * a report: see lab/report.h.
 *
 *     runner FILE.c [scenes]
 *
 * With "scenes", it also writes yours.frames and answer.frames. */
#include "check.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <execinfo.h>
#endif

enum { CALLERS = 64, TEXT = 900, MEBIBYTE = 1 << 20 };

/* What a check leaves behind, in memory that outlives its process. */
typedef struct {
    bool has_passed;
    char name[TEXT], given[TEXT], wrong[TEXT], tip[TEXT];
    int signal;
    void *address;
    void *callers[CALLERS];
    int caller_count;
} Outcome;

static Outcome *outcome;
static int checks_to_skip;

/* For one call. Processor time is the same on a busy machine, and the clock
 * on the wall is only for code that sleeps. */
static int processor_milliseconds = 200;
static unsigned wall_seconds = 5;

bool check_named(const char *name)
{
    if (checks_to_skip-- != 0)
        return false;
    snprintf(outcome->name, TEXT, "%s", name);
    return true;
}

/* A variable that is given no value then holds a large negative number, and
 * not something that works by luck. */
static void dirty_the_stack(void)
{
    volatile unsigned char bytes[16384];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = 0xc5;
}

void check_given(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->given, TEXT, format, arguments);
    va_end(arguments);
    /* Keep only what this call prints. */
    fflush(stdout);
    fflush(stderr);
    if (ftruncate(STDOUT_FILENO, 0) == 0)
        clearerr(stdout);
    struct itimerval limit = {.it_value.tv_usec =
                                  processor_milliseconds * 1000};
    setitimer(ITIMER_PROF, &limit, NULL);
    alarm(wall_seconds);
    dirty_the_stack();
}

_Noreturn static void leave(void)
{
    fflush(NULL);
    _exit(0);
}

void check_fail(const char *tip, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->wrong, TEXT, format, arguments);
    va_end(arguments);
    snprintf(outcome->tip, TEXT, "%s", tip ? tip : "");
    leave();
}

static void note_callers(void)
{
#ifdef __GLIBC__
    outcome->caller_count = backtrace(outcome->callers, CALLERS);
#endif
}

/* The flush is not safe in a handler. If it hangs, the alarm ends that. */
static void on_signal(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (outcome->signal)
        _exit(0);
    outcome->signal = number;
    outcome->address = info->si_addr;
    alarm(1);
    note_callers();
    leave();
}

static void catch_signals(void)
{
    static char spare_stack[1 << 17]; /* for when the usual one is full */
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = 1 << 17}, NULL);
    const int caught[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                          SIGTRAP, SIGABRT, SIGPROF, SIGALRM};
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags =
                                   SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        sigaction(caught[i], &action, NULL);
    signal(SIGXFSZ, SIG_IGN);
}

/* Like fork(), but the parent waits. True in the child, which has limits,
 * and prints to a file. */
static bool enter_child(void)
{
    *outcome = (Outcome){0};
    fflush(stdout);
    pid_t child = fork();
    if (child < 0)
        exit(EXIT_FAILURE);
    if (child > 0) {
        waitpid(child, NULL, 0);
        return false;
    }
    /* Not open(): a student's list called `open` would take its place. */
    remove("printed");
    FILE *file = fopen("printed", "a");
    int printed = file ? fileno(file) : -1;
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    setrlimit(RLIMIT_AS, &(struct rlimit){256 * MEBIBYTE, 256 * MEBIBYTE});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MEBIBYTE, MEBIBYTE});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    catch_signals();
    return true;
}

/* Prints the lines of a file from `first` to `last`, with their numbers or
 * without. */
static void quote(const char *path, int first, int last, bool numbered)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return;
    char *line = NULL;
    size_t size = 0;
    for (int n = 1; n <= last && getline(&line, &size, in) > 0; n++) {
        line[strcspn(line, "\r\n")] = '\0';
        if (n >= first && numbered)
            printf("%c%d | %.100s\n", NOTE_CODE, n,
                   line + strspn(line, " \t"));
        else if (n >= first)
            printf("%cIt printed: %.100s\n", NOTE_CODE, line);
    }
    free(line);
    fclose(in);
}

/* The line of the student's file at which it stopped, or 0. */
static int find_line(const char *file)
{
    /* The first two callers are the handler, and the system's call of it.
     * After the third, each is the address after a call. */
    char command[TEXT] = "addr2line -s -e runner 0";
    for (int i = 2; i < outcome->caller_count && i < 24; i++)
        sprintf(command + strlen(command), " %jx",
                (uintmax_t)(uintptr_t)outcome->callers[i] - (i > 2));
    FILE *in = popen(command, "r");
    if (!in)
        return 0;
    int line = 0;
    size_t length = strlen(file);
    for (char text[TEXT]; fgets(text, sizeof text, in);)
        if (!line && strncmp(text, file, length) == 0 && text[length] == ':')
            line = (int)strtol(text + length + 1, NULL, 10);
    pclose(in);
    return line;
}

static bool ran_out_of_time(void)
{
    return outcome->signal == SIGPROF || outcome->signal == SIGALRM;
}

static const char *cause_of_stop(void)
{
    int number = outcome->signal;
    if (number == SIGPROF)
        return "Is there a loop that never ends? Check that something in "
               "the loop changes what its condition tests.";
    if (number == SIGALRM)
        return "It must not sleep, or wait for anything.";
    if (number == SIGFPE)
        return "It divided a whole number by 0.";
    if (number == SIGABRT)
        return "An assert() failed, or it called abort(), or it damaged the "
               "memory from malloc().";
    if (number == SIGILL || number == SIGTRAP ||
        check_is_fence(outcome->address))
        return "It used an index that is outside an array. In an array of 5, "
               "both -1 and 5 are outside. Look for <= in place of <, or a "
               "step over an edge.";
    if (outcome->caller_count == CALLERS)
        return "A function calls itself, and never stops doing so.";
    return "It used memory that is not its own. Look for a wrong index, a "
           "variable with no value yet, or a pointer that is NULL. malloc() "
           "gives NULL after 256 MB.";
}

static void report_stop(const char *file)
{
    int line = find_line(file);
    printf("%cIt %s", NOTE_TEXT,
           ran_out_of_time() ? "ran for too long, and was stopped"
                             : "crashed");
    if (line)
        printf(" at line %d of %s:\n", line, file);
    else
        puts(".");
    quote(file, line, line, true);
    printf("%c%s\n", NOTE_TIP, cause_of_stop());
}

static void report(const char *file)
{
    printf("%c%s\n", NOTE_RESULT,
           outcome->has_passed ? "pass"
           : *outcome->wrong   ? "fail"
           : ran_out_of_time() ? "time"
                               : "crash");
    if (outcome->has_passed)
        return;
    printf("%cCheck: %s\n", NOTE_HEADING, outcome->name);
    printf("%cGiven: %s\n", NOTE_TEXT, outcome->given);
    if (*outcome->wrong)
        printf("%c%s\n", NOTE_TEXT, outcome->wrong);
    else if (outcome->signal)
        report_stop(file);
    else
        printf("%cIt ended the whole program.\n%cUse return, not exit().\n",
               NOTE_TEXT, NOTE_TIP);
    if (*outcome->tip)
        printf("%c%s\n", NOTE_TIP, outcome->tip);
    quote("printed", 1, 3, false);
}

static void film(const char *path, bool is_answer)
{
    if (!enter_child())
        return;
    FILE *out = fopen(path, "w");
    if (out) {
        scene_start(out);
        scene_play(is_answer);
    }
    leave();
}

int main(int argc, char **argv)
{
    outcome = mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE,
                   MAP_SHARED | MAP_ANON, -1, 0);
    if (argc < 2 || outcome == MAP_FAILED)
        return EXIT_FAILURE;
    note_callers(); /* its first call loads a library: a handler must not */
    check_build_fences();
    if (argc > 2)
        film("answer.frames", true);
    for (int i = 0; i < CHECKS_EACH; i++) {
        checks_to_skip = i;
        if (enter_child()) {
            check_all();
            outcome->has_passed = true;
            leave();
        }
        report(argv[1]);
        if (ran_out_of_time()) { /* it has failed, so don't wait long again */
            processor_milliseconds = 30;
            wall_seconds = 1;
        }
    }
    if (argc > 2)
        film("yours.frames", false);
    return EXIT_SUCCESS;
}
