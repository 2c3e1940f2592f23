/* Reading a file that another process is still adding to. */
#pragma once

#include "base/text.h"

/* Like getline, but a line that is still being written is left for the next
 * call. */
bool tail_line(FILE *in, char **line, size_t *room);

/* Reads a record up to its last line. The caller frees the text. */
char *tail_record(FILE *in);
