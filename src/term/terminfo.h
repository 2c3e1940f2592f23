/* Questions about the terminal's description, once ncurses has read it. */
#pragma once

#include <stdbool.h>

/* The string capability with that name, or "". */
const char *terminfo_string(const char *name);

/* Whether its alternate character set has the glyph with that letter. */
bool terminfo_has_line(char letter);
