/* The terminal: canvases out, input in, and everything put back at the end.
 * A process has one, so there is no handle. */
#pragma once

#include "base/clock.h"
#include "base/input.h"
#include "base/problems.h"
#include "render/canvas.h"
#include "term/traits.h"

/* Uses no more of a window than this. Call it before terminal_open. */
void terminal_limit_size(int width, int height);

/* Takes over the terminal and measures its line, or says why it can't. */
bool terminal_open(int baud, bool locale_is_utf8, Problems *problems);
void terminal_close(void);

const Traits *terminal_traits(void);

/* Sleeps until there is input, or for `microseconds`; for ever if that is
 * negative. With `frame_waiting` it also ends when the line has room, and
 * any signal ends it. It may end early, so call it in a loop. */
void terminal_wait(int64_t microseconds, bool frame_waiting);

/* Takes the next input, if there is one. Never waits. INPUT_RESIZE means
 * "draw again": it also follows `fg`, SIGURG and a change of
 * terminal_detail. */
bool terminal_read(Input *input);

/* True from when a terminal that answered stops, which INPUT_SUSPEND reports,
 * until it answers again. No frame goes meanwhile, and no key counts. */
bool terminal_is_silent(void);

/* False while earlier frames are still on their way. */
bool terminal_has_room(void);
Detail terminal_detail(void);
bool terminal_is_slow(void);

/* Sends what differs from the last frame, starting around the cursor. On a
 * slow line, what doesn't fit follows with later frames, or during waits. */
void terminal_show(const Canvas *canvas);

/* Of the last frame that sent anything. */
FrameCost terminal_frame_cost(void);

/* Makes the next frame a whole one, for a screen that has been garbled. */
void terminal_forget_screen(void);

void terminal_ring_bell(void);
void terminal_use_mouse(bool on);

/* Whether its colours may be redefined, if it can do that. */
void terminal_use_palette(bool on);
