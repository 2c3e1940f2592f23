/* Lists of strings, each of which the list owns. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

typedef ARRAY(char *) Names;

/* Adds a copy of the name. */
void names_add(Names *names, const char *name);
bool names_have(const Names *names, const char *name);

/* Splits a text at any of the separators. Empty parts are left out, and a
 * NULL text has no parts. */
Names names_split(const char *text, const char *separators);

/* Whether `name` is one of the parts of a text, in upper or lower case. */
bool names_listed(const char *name, const char *text, const char *separators);

/* Whether it has only ASCII letters, digits, - and _, which are safe in a
 * path and in a link. */
bool name_is_safe(const char *name);

/* Compares two items, for ARRAY_SORT and bsearch. */
int names_compare(const void *a, const void *b);

void names_free(Names *names);
