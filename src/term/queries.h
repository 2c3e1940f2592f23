/* The questions that the game puts to a terminal. terminfo has no names for
 * them, so they go only to terminals that follow ANSI. */
#pragma once

#include <stdbool.h>

bool queries_are_safe(void);

/* Sends that many bytes that show nothing, and then asks for a status report.
 * The answer is ESC [ 0 n. */
void query_status(int filler);

/* Each of these is answered with the cursor's position. For the first, that
 * is the screen's last cell. For the second, it is the last cell of a row of
 * double width, which is in the middle if the terminal has such rows. */
void query_size(void);
void query_double_width(void);
