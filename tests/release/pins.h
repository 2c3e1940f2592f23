/* Reading what make.sh wrote down from each release. */
#pragma once

#include "base/file.h"
#include "base/text.h"
#include "support/test.h"

enum { RELEASES = 2 };
extern const char *const RELEASE_NAMES[RELEASES];

Names read_lines(FILE *in);

/* The full path of a file in a release's folder. It lasts until the test
 * ends. */
char *pinned_path(const char *release, const char *name);

/* The lines of such a file, of which there must be some. */
Names pinned_lines(const char *release, const char *name);

/* Moves into an empty folder, and copies one of a release's folders to it. */
void pinned_copy(const char *release, const char *folder);

/* Has each map in the copy of maps/ round every hit, as the releases did. */
void pinned_keep_rounding(void);
