/* Pictures of a scene's world, in every manner that a board can be drawn. */
#pragma once

#include "render/board.h"
#include "sim/scene.h"

/* Three looks, two sizes, and whether it is 7-bit or on a slow line. */
enum { MANNERS = 2 * 3 * PALETTES };

/* Starts a map of format 2 with the standard pieces, plenty of gold and these
 * keys, and listens for its flashes. */
void picture_play(const char *keys);

/* The world as it is now. A picture lasts until three more are taken. */
Board picture_take(int manner);
Board picture_in(Look look, int scale);

/* Runs some ticks, and ages the flashes as a screen would. */
void picture_wait(int ticks);

/* How many cells about a tile differ between two pictures. Underlining is
 * left out, since some terminals can't show it. */
int picture_differences(const Board *a, const Board *b, Tile tile, int reach);

/* Whether some row of it has this text. */
bool picture_says(const Board *board, const char *text);
