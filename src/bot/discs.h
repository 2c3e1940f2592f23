/* A disc is the tiles within a tower's range. Bots add up many discs, to find
 * how well each tile of the board is guarded. */
#pragma once

#include "sim/map.h"

/* The arguments are names. NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_TILE(x, y) \
    for (int y = 0; y < BOARD_HEIGHT; y++) \
        for (int x = 0; x < BOARD_WIDTH; x++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A value for each tile. */
typedef double TileValues[BOARD_HEIGHT][BOARD_WIDTH];

/* The tiles within some range, as the half width of each row. */
typedef struct {
    int rows; /* on either side of the middle one */
    int half[BOARD_HEIGHT];
} Disc;

Disc disc_of(int range);

/* Adds up many discs quickly. Until sums_finish, each row holds only the
 * places where its sum goes up or down, so a disc costs two writes a row. All
 * zeroes is an empty one. */
typedef struct {
    int64_t at[BOARD_HEIGHT][BOARD_WIDTH + 1];
} Sums;

void sums_add(Sums *sums, Tile centre, const Disc *disc, int64_t amount);
void sums_finish(Sums *sums);
