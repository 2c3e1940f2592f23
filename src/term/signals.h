/* Handles signals. Most only set a flag, which the game loop checks later.
 * Two things can't wait for that: a crash, and a write that is stuck on a
 * stopped connection. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    NOTICE_RESIZE,
    NOTICE_WAKE_UP, /* SIGURG: another process has changed a file */
    NOTICE_SUSPEND,
    NOTICE_INTERRUPT, /* Ctrl-C: the player is still there */
    NOTICE_HANG_UP,
    NOTICES
} Notice;

/* Notes the terminal's modes, to put back. Call it before ncurses starts,
 * which then installs no handlers of its own. */
void signals_catch(void);
void signals_release(void);

/* What a crash sends to the terminal: some bytes, and then a string. Neither
 * is copied. */
void signals_set_crash_text(const char *bytes, size_t size, const char *more);

/* Whether that has happened since it was last taken. */
bool signals_take(Notice notice);

/* What the standard input and output are ready for, a bit each. */
enum { CAN_READ = 1, CAN_WRITE = 2 };

/* Waits that long at most for any of `wanted`, and gives those that hold. A
 * negative time is for ever, and any signal ends it. */
int signals_ready(int wanted, int64_t microseconds);

/* The same, but a notice that is not yet taken ends it too. */
int signals_wait(int wanted, int64_t microseconds);

/* While this is on, output that is stuck for long is thrown away. A signal
 * to quit turns it on. */
void signals_limit_output(bool on);

/* Stops the process, and returns when it is continued. */
void signals_stop(void);
