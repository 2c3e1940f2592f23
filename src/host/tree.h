/* Visits everything in a folder, while other processes may be changing it. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

/* If a file or folder can't be opened, `status` is NULL and errno says why.
 * Return true to go into a folder. */
typedef bool TreeVisitor(const char *path, const struct stat *status,
                         void *context);

/* Follows links, and skips hidden files and any that have just gone. */
void tree_walk(const char *path, TreeVisitor *visit, void *context);
