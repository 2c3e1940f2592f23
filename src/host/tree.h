/* A walk through a folder and all that is in it, while others change it. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

/* `status` is NULL, and errno says why, for what can't be looked at or into.
 * For a folder, true means to go in. */
typedef bool TreeVisitor(const char *path, const struct stat *status,
                         void *context);

/* Follows links, and passes over hidden files and any that have gone. */
void tree_walk(const char *path, TreeVisitor *visit, void *context);
