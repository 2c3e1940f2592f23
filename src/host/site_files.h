/* The files of a static site, which a web server may be reading meanwhile.
 * Each name is relative to the site's folder. */
#pragma once

#include "base/names.h"
#include "base/problems.h"

typedef struct {
    const char *folder;
    Problems *problems;
    Names current; /* the files that this run has put there, or has kept */
} SiteFiles;

bool site_has(const SiteFiles *files, const char *name);

/* Closes the writer, and makes its text the file's. */
void site_put_text(SiteFiles *files, const char *name, Writer *writer);

/* Gives the site a file that never changes. False if `source` has gone. */
bool site_put_file(SiteFiles *files, const char *name, const char *source);

/* Removes the files with this ending that earlier runs left in a folder. */
void site_remove_old(SiteFiles *files, const char *folder,
                     const char *ending);
