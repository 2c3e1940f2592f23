#include "base/process.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The first three become the program's descriptors of those numbers. */
enum { INPUT, OUTPUT, ERRORS, SOCKET, CHANNELS };

enum { CANT_RUN = 127, CHUNK = 1 << 16 };

static pid_t parent_of(const char *process)
{
    FILE *in = fopen(path_format("/proc/%s/stat", process).text, "r");
    if (!in)
        return 0;
    char line[256] = ""; /* PID (NAME) STATE PARENT, and NAME is anything */
    size_t length = fread(line, 1, sizeof line - 1, in);
    fclose(in);
    const char *end = strrchr(line, ')');
    return end && end + 3 < line + length ? (pid_t)strtol(end + 3, NULL, 10)
                                          : 0;
}

/* A process that left the program's group has become the supervisor's child.
 * When it is killed, its own children do too, so this repeats. */
static void kill_orphans(void)
{
    for (bool found = true; found && waitpid(-1, NULL, WNOHANG) >= 0;) {
        Names names = file_list("/proc", "");
        found = false;
        for (char **name = names.items; name < names.items + names.count;
             name++) {
            int64_t pid = 0;
            if (text_to_number(*name, &pid) && parent_of(*name) == getpid() &&
                kill((pid_t)pid, SIGKILL) == 0) {
                waitpid((pid_t)pid, NULL, 0);
                found = true;
            }
        }
        names_free(&names);
    }
}

static void ignore_signal(int number)
{
    (void)number;
}

/* Waits until the program ends or the socket is closed. The program's
 * status is not collected yet, so no other process can get its group's
 * number. */
static void await_end(pid_t program)
{
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    for (;;) {
        siginfo_t ended = {0};
        waitid(P_PID, (id_t)program, &ended, WEXITED | WNOHANG | WNOWAIT);
        fd_set cut;
        FD_ZERO(&cut);
        FD_SET(SOCKET, &cut);
        if (ended.si_pid ||
            pselect(SOCKET + 1, &cut, NULL, NULL, NULL, &others) > 0)
            return;
    }
}

_Noreturn static void supervise(const char *command, const int ends[CHANNELS])
{
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = ignore_signal},
              NULL);
    setsid(); /* away from the terminal, and from its Ctrl-C */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    for (int fd = 0; fd < CHANNELS; fd++)
        if (ends[fd] >= 0)
            dup2(ends[fd], fd);
    for (int fd = CHANNELS; fd < FD_SETSIZE; fd++)
        close(fd);

    pid_t program = fork();
    if (program < 0)
        _exit(CANT_RUN);
    setpgid(program, program); /* in both, since either may run first */
    if (program == 0) {
        close(SOCKET);
        /* A signal that we ignore would stay ignored in the program. */
        for (int number = 1; number < NSIG; number++)
            signal(number, SIG_DFL);
        sigprocmask(SIG_SETMASK, &usual, NULL);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(CANT_RUN);
    }
    for (int fd = 0; fd < SOCKET; fd++)
        close(fd);
    await_end(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    kill_orphans();
    _exit(WIFEXITED(status) ? WEXITSTATUS(status)
                            : PROCESS_SIGNALLED + WTERMSIG(status));
}

bool process_start(Process *process, const char *command, bool keeps_errors)
{
    int in[2] = {-1, -1}, out[2] = {-1, -1}, errors[2] = {-1, -1};
    int sockets[2] = {-1, -1};
    bool piped = pipe(in) == 0 && pipe(out) == 0 &&
                 (!keeps_errors || pipe(errors) == 0) &&
                 socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0;
    signal(SIGCHLD, SIG_DFL); /* while it is ignored, no status is kept */
    pid_t supervisor = piped ? fork() : -1;
    if (supervisor == 0)
        supervise(command, (int[]){in[0], out[1], errors[1], sockets[1]});
    int error = errno;
    file_close(&out[1]);
    file_close(&errors[1]);
    file_close(&sockets[1]);
    *process = (Process){MAX(supervisor, 0), sockets[0],    in[1], out[0],
                         errors[0],          .spare = in[0]};
    if (supervisor > 0)
        fcntl(process->to, F_SETFL, O_NONBLOCK);
    else
        process_stop(process, 0);
    errno = error;
    return supervisor > 0;
}

char *shell_quoted(const char *text)
{
    char *inside = text_replace(text, '\'', "'\\''");
    char *quoted = text_format("'%s'", inside);
    free(inside);
    return quoted;
}

static void append(Bytes *bytes, const char *more, int count)
{
    ARRAY_RESERVE(*bytes, bytes->count + count + 1);
    memcpy(bytes->items + bytes->count, more, (size_t)count);
    bytes->count += count;
    bytes->items[bytes->count] = '\0';
}

static void drop_first(Bytes *bytes, int count)
{
    if (count <= 0)
        return;
    bytes->count -= count;
    memmove(bytes->items, bytes->items + count, (size_t)bytes->count + 1);
}

void process_send(Process *process, const char *text)
{
    append(&process->unsent, text, (int)strlen(text));
}

static void read_into(Bytes *bytes, int *fd)
{
    char chunk[CHUNK];
    ssize_t count = read(*fd, chunk, sizeof chunk);
    if (count <= 0)
        file_close(fd);
    for (ssize_t i = 0; i < count; i++)
        chunk[i] = (char)(chunk[i] ? chunk[i] : '?');
    append(bytes, chunk, (int)MAX(count, 0));
}

bool process_exchange(Process *process, int64_t microseconds)
{
    Bytes *unsent = &process->unsent, *errors = &process->last_errors;
    bool has_room = process->unread.count < CHUNK;
    struct pollfd watched[CHANNELS] = {
        [INPUT] = {unsent->count ? process->to : -1, POLLOUT, 0},
        [OUTPUT] = {has_room ? process->from : -1, POLLIN, 0},
        [ERRORS] = {process->errors, POLLIN, 0},
        [SOCKET] = {process->socket, POLLIN, 0}};
    if (poll(watched, CHANNELS, (int)((microseconds + 999) / 1000)) <= 0)
        return false;
    if (watched[INPUT].revents)
        drop_first(unsent, (int)write(process->to, unsent->items,
                                      (size_t)unsent->count));
    if (watched[OUTPUT].revents)
        read_into(&process->unread, &process->from);
    if (watched[ERRORS].revents)
        read_into(errors, &process->errors);
    drop_first(errors, errors->count - PROCESS_ERROR_BYTES);
    if (watched[SOCKET].revents)
        file_close(&process->socket);
    return true;
}

LineStatus process_take_line(Process *process,
                             char line[PROCESS_LINE_BYTES + 1])
{
    Bytes *unread = &process->unread;
    int length = unread->count ? (int)strcspn(unread->items, "\r\n") : 0;
    if (length > PROCESS_LINE_BYTES)
        return LINE_TOO_LONG;
    if (length == unread->count)
        return process->from < 0 ? LINE_OUTPUT_CLOSED : LINE_UNFINISHED;
    memcpy(line, unread->items, (size_t)length);
    line[length] = '\0';
    drop_first(unread, length + 1);
    return LINE_TAKEN;
}

void process_stop(Process *process, int64_t microseconds)
{
    int64_t now = clock_now(), deadline = now + microseconds;
    while (process->supervisor && !process_has_ended(process) &&
           now < deadline) {
        if (process->unsent.count == 0)
            file_close(&process->to);
        drop_first(&process->unread, process->unread.count);
        process_exchange(process, deadline - now);
        now = clock_now();
    }
    file_close(&process->socket);
    int status = 0;
    if (process->supervisor && kill(process->supervisor, SIGCONT) == 0 &&
        waitpid(process->supervisor, &status, 0) > 0)
        process->status = WEXITSTATUS(status);
    process->supervisor = 0;
    file_close(&process->to);
    file_close(&process->spare);
    file_close(&process->from);
    process_exchange(process, 0); /* for the last of its errors */
    file_close(&process->errors);
}

void process_free(Process *process)
{
    ARRAY_FREE(process->unsent);
    ARRAY_FREE(process->unread);
    ARRAY_FREE(process->last_errors);
}
