/* A small map for tests of the terminal, which care little what is played.
 * Key 1 picks a gun for 10 of the 100 gold. Wave 1 is one enemy, worth 7,
 * that passes the cursor. Wave 2 streams along for many minutes. */
#pragma once

#include "support/seat.h"

/* Writes it as yard.cfg in the test's folder. */
void yard_write(void);

/* Gives the player a settings file. */
void yard_write_settings(const char *text);

/* Plays it, with one more option or NULL, and waits for the whole screen. */
Console *yard_play(Setup setup, const char *option);
void yard_await_screen(Console *game);

/* Calls both waves, and waits until the stream is on the board. */
void yard_start_stream(Console *game);

/* Waits until all that was typed has been dealt with, by moving the cursor
 * to a corner and back to where it starts. */
void yard_settle(Console *game);

/* Types the keys again and again, until the screen shows the text. */
void yard_type_until(Console *game, const char *keys, const char *text);

/* Waits for the game to save and go, and for the terminal to be as it was. */
void yard_await_tidy_exit(Console *game, int status);

/* Requires that the saved game has that much gold. */
void yard_check_saved(int gold);

/* 0, 8 or 256: how many colours a terminal needs to show the screen. */
int colours_used(const Console *game);
