/* glacis lab DIR: switches between the lab's screen and the student's own
 * game. */
#pragma once

#include "app/options.h"

int lab_screen_run(const Options *options, const char *folder);
