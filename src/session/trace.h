/* Events as the key=value lines that `sim` prints. */
#pragma once

#include "session/session.h"

#include <stdio.h>

extern const char *const OUTCOME_NAMES[];

/* A listener that prints refusals, and with `everything` all events. */
Listener trace_listener(FILE *out, bool everything);

/* The last line: the outcome, the totals and the hash. */
void trace_end(FILE *out, const World *world);

/* The last line with no newline, as the seat `own` sees it. `outcome` is the
 * first seat's, and may come from a referee. */
void trace_totals(FILE *out, const World *world, Outcome outcome, int own);
