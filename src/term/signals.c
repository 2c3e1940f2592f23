#include "term/signals.h"

#include "base/alarm.h"
#include "base/clock.h"
#include "base/memory.h"
#include "term/meter.h"
#include "term/terminfo.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { STUCK_MICROSECONDS = 300000, CRASH_STACK = 1 << 16 };

static volatile sig_atomic_t pending[NOTICES];
static volatile struct {
    const char *bytes, *more;
    size_t size;
} crash_text = {"", "", 0};
static struct termios shell_modes;

/* ncurses retries an interrupted write for ever, so the retry is given
 * somewhere else to go. */
static void on_stuck(void)
{
    int nowhere = open("/dev/null", O_WRONLY);
    tcflush(STDOUT_FILENO, TCOFLUSH);
    dup2(nowhere, STDOUT_FILENO);
    if (isatty(STDERR_FILENO))
        dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    pending[NOTICE_HANG_UP] = true;
}

void signals_limit_output(bool on)
{
    alarm_set(ALARM_STUCK_OUTPUT, clock_now() + STUCK_MICROSECONDS,
              on ? on_stuck : NULL);
}

static void on_notice(int number)
{
    Notice notice = number == SIGWINCH  ? NOTICE_RESIZE
                    : number == SIGURG  ? NOTICE_WAKE_UP
                    : number == SIGTSTP ? NOTICE_SUSPEND
                    : number == SIGINT  ? NOTICE_INTERRUPT
                                        : NOTICE_HANG_UP;
    if (notice >= NOTICE_INTERRUPT && !pending[notice])
        signals_limit_output(true);
    pending[notice] = true;
}

/* Leaves ncurses alone: it may be what crashed. */
static void on_crash(int number)
{
    signals_limit_output(true);
    meter_cancel();
    terminfo_write(crash_text.bytes, crash_text.size);
    terminfo_write(crash_text.more, strlen(crash_text.more));
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    signals_release();
    raise(number);
}

static struct {
    int number;
    void (*handler)(int);
    struct sigaction before;
} caught[] = {
    {.number = SIGWINCH, on_notice}, {.number = SIGTSTP, on_notice},
    {.number = SIGINT, on_notice},   {.number = SIGTERM, on_notice},
    {.number = SIGHUP, on_notice},   {.number = SIGPIPE, on_notice},
    {.number = SIGQUIT, on_notice},  {.number = SIGSEGV, on_crash},
    {.number = SIGBUS, on_crash},    {.number = SIGABRT, on_crash},
    {.number = SIGFPE, on_crash},    {.number = SIGILL, on_crash},
    {.number = SIGURG, on_notice},
};

void signals_catch(void)
{
    /* A stack of their own, for when the crash is that of the usual one. */
    static char stack[CRASH_STACK];
    stack_t before;
    if (sigaltstack(NULL, &before) == 0 && before.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack},
                    NULL);
    tcgetattr(STDIN_FILENO, &shell_modes);
    for (int i = 0; i < LENGTH(caught); i++) {
        struct sigaction action = {.sa_handler = caught[i].handler,
                                   .sa_flags = SA_ONSTACK | SA_RESTART};
        sigaction(caught[i].number, &action, &caught[i].before);
    }
}

void signals_release(void)
{
    signals_limit_output(false);
    for (int i = 0; i < LENGTH(caught); i++)
        /* A hang-up often comes twice, and the second must not kill a
         * process that is saving. */
        if (caught[i].number != SIGHUP)
            sigaction(caught[i].number, &caught[i].before, NULL);
        else
            signal(SIGHUP, SIG_IGN);
}

void signals_set_crash_text(const char *bytes, size_t size, const char *more)
{
    crash_text.size = 0;
    crash_text.bytes = bytes;
    crash_text.size = size;
    crash_text.more = more;
}

bool signals_take(Notice notice)
{
    if (!pending[notice])
        return false;
    pending[notice] = false;
    return true;
}

/* These use select, since poll doesn't work on a terminal in macOS. */
static int select_terminal(int wanted, int64_t microseconds,
                           const sigset_t *mask)
{
    fd_set readers, writers;
    FD_ZERO(&readers);
    FD_ZERO(&writers);
    if (wanted & CAN_READ)
        FD_SET(STDIN_FILENO, &readers);
    if (wanted & CAN_WRITE)
        FD_SET(STDOUT_FILENO, &writers);
    struct timespec time = {microseconds / SECOND,
                            microseconds % SECOND * 1000};
    int count = pselect(STDOUT_FILENO + 1, &readers, &writers, NULL,
                        microseconds < 0 ? NULL : &time, mask);
    if (count < 0) /* the read or write will tell of a closed one */
        return errno == EINTR ? 0 : wanted;
    return (FD_ISSET(STDIN_FILENO, &readers) ? CAN_READ : 0) |
           (FD_ISSET(STDOUT_FILENO, &writers) ? CAN_WRITE : 0);
}

int signals_ready(int wanted, int64_t microseconds)
{
    return select_terminal(wanted, microseconds, NULL);
}

int signals_wait(int wanted, int64_t microseconds)
{
    /* Blocked until pselect, so that none slips in after the check. */
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    for (Notice notice = 0; notice < NOTICES; notice++)
        if (pending[notice])
            microseconds = 0;
    int ready = select_terminal(wanted, microseconds, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

void signals_stop(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    /* With no shell to go back to, as under sshd, this does nothing. */
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    /* The shell may have changed the modes meanwhile. */
    if (tcgetpgrp(STDIN_FILENO) == getpgrp())
        tcgetattr(STDIN_FILENO, &shell_modes);
}
