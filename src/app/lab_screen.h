/* glacis lab DIR: the lab's screen, and the student's game in between. */
#pragma once

#include "app/options.h"

int lab_screen_run(const Options *options, const char *folder);
