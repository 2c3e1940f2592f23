/* Locks on single bytes of an open file. A lock ends with its process, so
 * none is ever stale. It also ends when that process closes the file through
 * any descriptor, so a file with locks must be opened only once. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* These give false, and errno, if they can't. A file that is open only for
 * reading can be marked, by any number of processes. */
bool lock_take(int fd, off_t byte);
bool lock_await(int fd, off_t byte);
bool lock_mark(int fd, off_t byte);

void lock_release(int fd, off_t byte);

/* Another process that has the byte, or 0. */
pid_t lock_holder(int fd, off_t byte);

/* How many locks other processes have, from `first` up to `end`. */
int lock_count(int fd, off_t first, off_t end);

/* Signals every other process that has a lock from `first` up to `end`. */
void lock_signal(int fd, off_t first, off_t end, int signal_number);

/* Signals whoever has the byte, and takes it if that process lets go within
 * a few seconds. */
bool lock_seize(int fd, off_t byte, int signal_number);
