/* Runs another program, and talks to it through two pipes. Every wait has a
 * time limit, whatever that program does.
 *
 * A supervisor process stands between us and the program. When either of us
 * ends or crashes, the supervisor kills all that the program started. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef ARRAY(char) Bytes;

enum {
    PROCESS_LINE_BYTES = 1000,
    PROCESS_ERROR_BYTES = 4096,
    PROCESS_SIGNALLED = 128, /* as a status, plus the signal */
};

typedef struct {
    pid_t supervisor; /* 0 once it is stopped */
    /* To the supervisor. It carries nothing: each end learns that the other
     * has gone when it closes. */
    int socket;
    int to, from, errors; /* like the socket, -1 once they are closed */
    int spare; /* the far end of `to`, so that no write raises SIGPIPE */
    Bytes unsent, unread;
    Bytes last_errors; /* the end of its standard error, if that is kept */
    int status;        /* once it is stopped, as a shell would give it */
} Process;

/* Runs a command with /bin/sh -c. Its standard error is ours, unless it is to
 * be kept. False, with errno, if the system has no room for it. */
bool process_start(Process *process, const char *command, bool keeps_errors);

/* Quotes a text as one word of a shell command. The caller frees it. */
char *shell_quoted(const char *text);

/* Queues text for its standard input. */
void process_send(Process *process, const char *text);

/* Writes and reads as much as the pipes allow. Returns false if no byte moved
 * within the time limit. */
bool process_exchange(Process *process, int64_t microseconds);

/* It is true after process_exchange has seen the program end. */
static inline bool process_has_ended(const Process *process)
{
    return process->socket < 0;
}

typedef enum {
    LINE_TAKEN,
    LINE_UNFINISHED,
    LINE_TOO_LONG,
    LINE_OUTPUT_CLOSED
} LineStatus;

/* The next whole line that has been read, without its newline. */
LineStatus process_take_line(Process *process,
                             char line[PROCESS_LINE_BYTES + 1]);

/* Closes the program's input, waits up to the time limit, and then kills
 * whatever is left. `status` and `last_errors` can still be read. */
void process_stop(Process *process, int64_t microseconds);
void process_free(Process *process);
