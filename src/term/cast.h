/* Records pictures into a file instead of showing them. The file is an
 * asciicast, version 2, which asciinema can play. A process can use this or a
 * real terminal, but not both. */
#pragma once

#include "base/problems.h"
#include "render/canvas.h"

/* Starts ncurses on a screen of that size, or says why it can't. */
bool cast_open(int width, int height, Problems *problems);
void cast_close(void);

/* The file's first line, a frame, and the line that gives the cursor back.
 * Times are microseconds from the start. */
void cast_begin(FILE *out, const char *title);
void cast_show(FILE *out, int64_t time, const Canvas *canvas);
void cast_end(FILE *out, int64_t time);
