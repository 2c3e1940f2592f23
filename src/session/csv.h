/* A game as a table of counts, a row a tick, for a spreadsheet to plot. */
#pragma once

#include "session/pilot.h"

#include <stdio.h>

void csv_head(FILE *out);

/* Like pilot_finish, but runs the quiet ticks too, and writes a row after
 * each. It stops if it can't write. */
void csv_play(Pilot *pilot, Session *session, FILE *out);
