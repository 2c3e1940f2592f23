/* Reads the files of data/. A mistake in one is a mistake in the build, so it
 * ends the program. */
#pragma once

#include "content/embedded.h"
#include "content/read.h"

typedef void RootReader(void *into, Setting *root, Problems *problems);

void built_in_read(const Embedded *files, RootReader *read, void *into);
