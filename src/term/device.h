/* The terminal as terminfo describes it: what it can do, its size, and the
 * modes that the game switches on and must switch off again. */
#pragma once

#include "base/problems.h"
#include "term/traits.h"

/* Starts ncurses and fills in `traits`, or says why it can't. Nothing is
 * sent until device_enter. */
bool device_open(Traits *traits, bool locale_is_utf8, Problems *problems);
void device_close(void);

/* From the shell's modes to the game's; then from its screen to the game's;
 * and back from both. A query that goes between the first two isn't echoed,
 * and is answered soon even on the slowest line. */
void device_listen(void);
void device_enter(bool after_query);
void device_leave(void);

/* Reads the size again, and gives it to ncurses. */
void device_measure(Traits *traits);
void device_limit_size(int width, int height);

/* Writes over the last row, behind the painter's back. */
void device_post(const char *text);

void device_use_mouse(bool on);
bool device_sends_escape_tab(void);

/* Asks for a status report, which the terminal answers with ESC [ 0 n. */
void device_query(void);

/* Asks what colour 16 is, if terminfo says that colours can be redefined:
 * many that call themselves xterm can't, and don't answer. Returns the bytes
 * of the question and its answer, or 0. */
int device_ask_palette(void);
