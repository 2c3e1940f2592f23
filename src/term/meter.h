/* Counts the bytes of a frame exactly. ncurses doesn't say how many it sends,
 * and on some terminals an estimate is three times too low. So the standard
 * output goes into a temporary file for a moment, and is then passed on. */
#pragma once

#include <stdbool.h>

/* False if it can't, and then the output goes straight to the terminal. */
bool meter_start(void);

/* Sends what was written since meter_start, and returns its size. */
int meter_stop(void);

/* Gives the standard output back at once. It is safe in a signal handler. */
void meter_cancel(void);
