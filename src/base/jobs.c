#include "base/jobs.h"

#include "base/file.h"
#include "base/number.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__

/* cpu.max holds the microseconds that a group may use in each period, or
 * "max", and then the length of the period. */
static int cores_in_quota(const char *group)
{
    Path path = path_format("/sys/fs/cgroup%s/cpu.max", group);
    char *text = file_read(path.text, 1, IGNORE_PROBLEMS), *rest = NULL;
    long quota = text ? strtol(text, &rest, 10) : 0;
    long period = quota > 0 ? strtol(rest, NULL, 10) : 0;
    free(text);
    return (int)MIN(period > 0 ? quota / period : LONG_MAX, JOBS_AT_ONCE_MAX);
}

static int usable_cores(void)
{
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                    ? CPU_COUNT(&allowed)
                    : JOBS_AT_ONCE_MAX;
    char *groups = file_read("/proc/self/cgroup", 1, IGNORE_PROBLEMS);
    char *line = groups ? strstr(groups, "0::/") : NULL;
    if (line) {
        /* The quota of each group above ours limits ours too. */
        char *group = line + strlen("0::");
        for (char *end = group + strcspn(group, "\n"); end;
             end = strrchr(group, '/')) {
            *end = '\0';
            cores = MIN(cores, cores_in_quota(group));
        }
    }
    free(groups);
    return cores;
}

#else

static int usable_cores(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

#endif

int jobs_cores(void)
{
    return clamp(usable_cores(), 1, JOBS_AT_ONCE_MAX);
}

typedef ARRAY(pid_t) Children;

/* The shell that started us may have left us a child of its own, and the end
 * of that one is not the end of a job. */
static void wait_for_one(Children *running)
{
    for (int before = running->count; running->count == before;) {
        pid_t ended = wait(NULL);
        for (int i = 0; i < running->count; i++)
            if (running->items[i] == ended)
                ARRAY_REMOVE(*running, i);
    }
}

bool jobs_run(const Jobs *jobs, int at_once)
{
    size_t size = (size_t)jobs->count * jobs->result_size;
    if (size == 0)
        return true;
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return false;
    memcpy(shared, jobs->results, size);
    signal(SIGCHLD, SIG_DFL); /* while it is ignored, `wait` reports nobody */
    fflush(NULL);
    Children running = {0};
    int next = 0;
    while (next < jobs->count || running.count > 0) {
        if (jobs->progress)
            jobs->progress(next - running.count, jobs->count);
        bool has_room = next < jobs->count && running.count < at_once;
        pid_t child = has_room ? fork() : -1;
        if (child == 0) {
            jobs->work(jobs->context, shared, next);
            _exit(0);
        } else if (child > 0) {
            ARRAY_PUSH(running, child);
            next++;
        } else if (running.count > 0) {
            wait_for_one(&running);
        } else {
            break;
        }
    }
    int error = errno;
    memcpy(jobs->results, shared, size);
    munmap(shared, size);
    ARRAY_FREE(running);
    errno = error;
    return next == jobs->count;
}
