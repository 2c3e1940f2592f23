/* The game's own source, as compiled into it: one function at a time. */
#pragma once

#include "render/pen.h"

typedef struct {
    const char *file; /* such as "sim/tick.c"; NULL if there is none */
    const char *function;
    const char *start, *end; /* with the comment above it */
} Excerpt;

/* By its name, or where several have that, as "sim/scan.c:tower_scan". */
Excerpt excerpt_find(const char *name);

/* Writes the function under its file's name, or else that there is none. */
void excerpt_write(Pen *pen, const char *name);
