/* The terminal: it shows pictures, reads the player's input, and restores the
 * terminal at the end. A process has only one, so these functions take no
 * handle. Here "the line" means the connection to the terminal. */
#pragma once

#include "base/clock.h"
#include "base/input.h"
#include "base/problems.h"
#include "render/canvas.h"
#include "term/traits.h"

/* Uses no more of a window than this. Call it before terminal_open. */
void terminal_limit_size(int width, int height);

/* Takes control of the terminal and measures the speed of its connection, or
 * says why it can't. */
bool terminal_open(int baud, bool locale_is_utf8, Problems *problems);
void terminal_close(void);

const Traits *terminal_traits(void);

/* Sleeps until there is input or a signal, or for `microseconds`; forever if
 * that is negative. With `frame_waiting` it also wakes when the connection
 * can take another frame. It may wake early, so call it in a loop. */
void terminal_wait(int64_t microseconds, bool frame_waiting);

/* Takes the next input, if there is one. It never waits. INPUT_RESIZE means
 * "draw again". It also comes after the shell's `fg`, after SIGURG, and when
 * terminal_detail changes. */
bool terminal_read(Input *input);

/* The game regularly asks the terminal for its status. This is true while
 * those answers have stopped, and INPUT_SUSPEND reports the start of that.
 * Meanwhile no frame is sent, and keys are ignored. */
bool terminal_is_silent(void);

/* False while earlier frames are still on their way. */
bool terminal_has_room(void);
Detail terminal_detail(void);
bool terminal_is_slow(void);

/* Sends what differs from the last frame, starting around the cursor. On a
 * slow line, what doesn't fit follows with later frames, or during waits. */
void terminal_show(const Canvas *canvas);

/* How much the last frame sent. Frames that sent nothing don't count. */
FrameCost terminal_frame_cost(void);

/* Makes the next frame redraw everything, in case the screen is damaged. */
void terminal_forget_screen(void);

void terminal_ring_bell(void);
void terminal_use_mouse(bool on);

/* Allows or forbids changing the terminal's own colours. */
void terminal_use_palette(bool on);
