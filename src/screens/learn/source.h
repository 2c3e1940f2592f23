/* The game's own source, as compiled into it: one function at a time. */
#pragma once

#include "base/phrase.h"
#include "lab/exercises.h"
#include "render/pen.h"

typedef struct {
    const char *file; /* such as "sim/tick.c"; NULL if there is none */
    const char *function;
    const char *start, *end; /* with the comment above it */
} Excerpt;

/* Finds a function by its name. A file before the name, as in
 * "sim/tick.c:sim_tick", only chooses among functions that share it. */
Excerpt excerpt_find(const char *name);

/* The name of the function that is spelt most like `name`. */
Phrase excerpt_nearest(const char *name);

/* Writes the function under its file's name, or else that there is none. */
void excerpt_write(Pen *pen, const char *name);

/* The same for our answer to an exercise of the lab. */
void excerpt_write_answer(Pen *pen, const Exercise *exercise);
