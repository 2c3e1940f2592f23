#include "faults.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_STOPPED = 7 }; /* an exit status */

int fault, steps_left;
bool lacks_links, lacks_locks;

static bool goes_wrong(void)
{
    if (steps_left == 0 || --steps_left > 0)
        return false;
    if (fault == KILLED)
        raise(SIGKILL);
    errno = EIO;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* No test outlives a power cut, so none need wait for the disk. */
int fsync(int fd)
{
    (void)fd;
    return goes_wrong() ? -1 : 0;
}

int rename(const char *from, const char *to)
{
    return goes_wrong() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char *from, const char *to)
{
    errno = EPERM;
    return lacks_links || goes_wrong()
               ? -1
               : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int fcntl(int fd, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (lacks_locks &&
        (command == F_SETLK || command == F_SETLKW || command == F_GETLK)) {
        errno = ENOLCK;
        return -1;
    }
    return (int)syscall(SYS_fcntl, fd, command, argument);
}

int unlink(const char *path)
{
    return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* At the limit, SIGXFSZ kills a process, or the write fails. */
void leave_room_for(int bytes)
{
    signal(SIGXFSZ, fault == KILLED ? SIG_DFL : SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, (rlim_t)bytes});
}

void exit_after_steps(int status)
{
    _exit(steps_left > 0 ? NOT_STOPPED : status);
}

bool ran_through(int status)
{
    return WIFEXITED(status) && WEXITSTATUS(status) == NOT_STOPPED;
}
