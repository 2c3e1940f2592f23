/* Many jobs at once, each in a process of its own, so that a crash in one
 * can't harm another. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { JOBS_AT_ONCE_MAX = 256 };

typedef struct {
    /* A result for each job. `work` fills one in, and what it has written is
     * copied back here even if it is killed. So no result may hold a pointer
     * to memory that `work` has allocated. */
    void *results;
    size_t result_size;
    int count;
    /* Does a job. It sees `results` as the other jobs have left them so far.
     */
    void (*work)(const void *context, void *results, int job);
    const void *context;
    void (*progress)(int done, int count); /* or NULL */
} Jobs;

/* How many cores this process may really use. Its affinity or its control
 * group's quota can make that fewer than the machine has. */
int jobs_cores(void);

/* Starts the jobs in order, and returns when all have ended. False, with
 * errno, if the system has no room for a process. */
bool jobs_run(const Jobs *jobs, int at_once);
