/* Where functions and files of earlier releases are now. A teacher's lesson
 * names them, and must go on opening. */
#pragma once

typedef struct {
    const char *file, *function; /* as they were; NULL for a whole file */
    const char *now_file, *now_function;
} Move;

/* One with no `file` ends it. */
extern const Move MOVES[];
