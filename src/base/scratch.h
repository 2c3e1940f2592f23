/* A private temporary folder under $TMPDIR. It is removed when this process
 * ends, even by a crash, because a second process waits to clean it up. */
#pragma once

#include "base/problems.h"

#include <sys/types.h>

typedef struct {
    char *path; /* absolute, or NULL while it is not open */
    pid_t cleaner;
    int to_cleaner; /* a pipe; the cleaner starts work when it closes */
} Scratch;

bool scratch_open(Scratch *scratch, Problems *problems);
void scratch_close(Scratch *scratch);

/* Writes FOLDER/NAME, and the folders that lead to it. It is quick, because
 * it doesn't wait for the disk. */
bool scratch_write(const char *folder, const char *name, const char *text,
                   Problems *problems);
