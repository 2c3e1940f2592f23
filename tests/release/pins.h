/* Reading what make.sh wrote down from the release. */
#pragma once

#include "base/file.h"
#include "base/text.h"
#include "support/test.h"

#define PINS "tests/release/0.1"

Names read_lines(FILE *in);

/* The lines of a file in PINS, of which there must be some. */
Names pinned_lines(const char *name);
