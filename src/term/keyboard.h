/* Finds out from terminfo what the terminal's keys send. */
#pragma once

#include "term/key_codes.h"

/* Call it once ncurses has read the terminal's description. */
KeyCodes keyboard_read_codes(void);
