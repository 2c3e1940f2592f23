#include "store/lock.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h> /* FreeBSD has no SEEK_SET in fcntl.h */

static struct flock span(short type, off_t first, off_t length)
{
    return (struct flock){.l_type = type,
                          .l_whence = SEEK_SET,
                          .l_start = first,
                          .l_len = length};
}

static bool set(int fd, int how, short type, off_t byte)
{
    struct flock lock = span(type, byte, 1);
    while (fcntl(fd, how, &lock) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

static bool is_unsupported(int error)
{
    return error == ENOLCK || error == EOPNOTSUPP || error == ENOSYS;
}

/* Nothing else ever locks or counts this byte. */
bool lock_is_supported(int fd)
{
    bool locked = set(fd, F_SETLK, F_RDLCK, INT32_MAX);
    if (locked)
        lock_release(fd, INT32_MAX);
    return locked || !is_unsupported(errno);
}

bool lock_take(int fd, off_t byte)
{
    return set(fd, F_SETLK, F_WRLCK, byte) || is_unsupported(errno);
}

bool lock_await(int fd, off_t byte)
{
    return set(fd, F_SETLKW, F_WRLCK, byte) || is_unsupported(errno);
}

bool lock_mark(int fd, off_t byte)
{
    return set(fd, F_SETLK, F_RDLCK, byte) || is_unsupported(errno);
}

void lock_release(int fd, off_t byte)
{
    set(fd, F_SETLK, F_UNLCK, byte);
}

/* While this process waits for the lock, another may replace the file. */
FILE *lock_open_file(const char *path)
{
    for (FILE *file; (file = fopen(path, "a+e"));) {
        bool locked = lock_await(fileno(file), 0);
        if (locked && file_is_at(fileno(file), path)) {
            rewind(file);
            return file;
        }
        fclose(file);
        if (!locked)
            break;
    }
    return NULL;
}

static bool find(int fd, struct flock *lock)
{
    return fcntl(fd, F_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

pid_t lock_holder(int fd, off_t byte)
{
    struct flock lock = span(F_WRLCK, byte, 1);
    return find(fd, &lock) ? lock.l_pid : 0;
}

/* F_GETLK finds any one lock in a span, not always the first, so this then
 * searches on both sides of it. Signal 0 sends nothing. */
static int visit_locks(int fd, off_t first, off_t end, int signal_number)
{
    struct flock lock = span(F_WRLCK, first, end - first);
    if (first >= end || !find(fd, &lock))
        return 0;
    if (signal_number && lock.l_pid > 0)
        kill(lock.l_pid, signal_number);
    off_t after = lock.l_len > 0 ? lock.l_start + lock.l_len : end;
    return visit_locks(fd, first, lock.l_start, signal_number) + 1 +
           visit_locks(fd, after, end, signal_number);
}

int lock_count(int fd, off_t first)
{
    return visit_locks(fd, first, INT32_MAX, 0);
}

void lock_signal(int fd, int signal_number)
{
    visit_locks(fd, 0, INT32_MAX, signal_number);
}

bool lock_seize(int fd, off_t byte, int signal_number)
{
    enum { TRIES = 500, PAUSE_NANOSECONDS = 10 * 1000 * 1000 };
    pid_t holder = lock_holder(fd, byte);
    /* A process that Ctrl-Z has stopped must run again to obey. */
    bool told = holder > 0 && kill(holder, signal_number) == 0 &&
                kill(holder, SIGCONT) == 0;
    for (int i = 0; told && i < TRIES && lock_holder(fd, byte) == holder; i++)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    return lock_take(fd, byte);
}
