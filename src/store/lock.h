/* Locks on single bytes of an open file. A lock ends with its process, so
 * none is ever stale. It also ends when that process closes the file through
 * any descriptor, so a file with locks must be opened only once.
 *
 * Some network folders have no locks. There, taking a lock always succeeds
 * and nobody is seen to hold one, so that a player can still save. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* Whether the file's folder has locks. The file must be open for reading. */
bool lock_is_supported(int fd);

/* These return false and set errno if they fail. Only lock_await waits. Any
 * number of processes can share a byte of a file that they can read. */
bool lock_take(int fd, off_t byte);
bool lock_await(int fd, off_t byte);
bool lock_mark(int fd, off_t byte);

void lock_release(int fd, off_t byte);

/* Opens a file to read and append, and waits for the lock on its first byte.
 * Returns NULL and sets errno if it fails. */
FILE *lock_open_file(const char *path);

/* Another process that has locked the byte, or 0. */
pid_t lock_holder(int fd, off_t byte);

/* How many locks other processes have, from the byte `first` on. */
int lock_count(int fd, off_t first);

/* Signals every other process that has a lock. */
void lock_signal(int fd, int signal_number);

/* Signals the process that has locked the byte, and takes the lock if that
 * process releases it within a few seconds. */
bool lock_seize(int fd, off_t byte, int signal_number);
