/* The terminal as terminfo describes it: what it can do, its size, and the
 * modes that the game switches on and must switch off again. */
#pragma once

#include "base/problems.h"
#include "term/key_codes.h"
#include "term/traits.h"

/* Starts ncurses and fills in `traits`, or says why it can't. Nothing is
 * sent until device_enter. */
bool device_open(Traits *traits, bool locale_is_utf8, Problems *problems);
void device_close(void);

/* device_listen switches the terminal to the game's input modes, and
 * device_enter to the game's screen. device_leave undoes both. Send queries
 * between the first two, so that their answers are not shown. */
void device_listen(const KeyCodes *codes);
void device_enter(void);
void device_leave(void);

/* The line's speed as the system has it, or 0 if that means nothing. */
int device_baud(void);

/* Reads the size again, and gives it to ncurses. */
void device_measure(Traits *traits);
void device_limit_size(int width, int height);

/* A serial line reports no size. Then the one that was last assumed counts,
 * or else terminfo's. A size that is too small to play on is ignored. */
bool device_knows_size(void);
void device_assume_size(int width, int height);

/* Whether it is named like DEC's terminals, which have rows of double size.
 */
bool device_may_have_double_size(void);

/* While this is on, a terminal that can do so keeps showing its last picture.
 */
void device_hold_picture(bool on);

void device_use_mouse(bool on);
