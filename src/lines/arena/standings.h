/* An arena's results: a table to read, and one for a spreadsheet. */
#pragma once

#include "lines/arena/games.h"

/* A row for each entrant, the best first, and why any forfeited. */
void standings_print(const Arena *arena, FILE *out);

/* A row for each game of each program. */
void standings_write_csv(const Arena *arena, FILE *out);

/* A row for each program, with its mark out of 100. */
void standings_write_totals(const Arena *arena, FILE *out);
