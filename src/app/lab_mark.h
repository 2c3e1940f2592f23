/* glacis lab mark: a table, and files for a spreadsheet, for the students
 * and for Gradescope. */
#pragma once

#include "app/options.h"

int lab_mark(const Options *options);
