/* Lists of strings, each of which the list owns. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

typedef ARRAY(char *) Names;

/* The parts of a text between any of the separators. None is empty, and a
 * NULL text has none. */
Names names_split(const char *text, const char *separators);

/* Whether one of those parts is `name`, in any case. */
bool names_listed(const char *name, const char *text, const char *separators);

void names_free(Names *names);
