/* Reading a file that another process is still adding to. */
#pragma once

#include "base/text.h"

/* As getline. A line that is still being written is left for next time. */
bool tail_line(FILE *in, char **line, size_t *room);

/* The text of a record, up to its last line, for the caller to free. */
char *tail_record(FILE *in);
