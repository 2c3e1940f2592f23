/* The test's folder as a server's, with the test in the place of sshd.
 *
 * It has one map, "pond". Key 1 picks a gun for 10 of the 100 gold. A gun at
 * the cursor wins its two waves, and with none the second is lost. */
#pragma once

#include "support/seat.h"

extern const char POND[];

/* The map, and host.cfg unless `rules` is NULL. */
void server_open(const char *rules);

/* Connects a named player, with a command or NULL. */
Console *connect_as(const char *player, const char *command);

/* The same for an open server. Each `key` is a different one. */
Console *connect_by(char key, const char *command);

/* The line of that key's .pub file. Lasts until the next call. */
const char *public_key(char key);

/* Connects, and waits for a new game of the pond. */
Console *play_as(const char *player);

/* Waits for a text, and then for the program to end. Frees the console. */
void await_end(Console *console, const char *text, int status);

/* Builds a gun at the cursor of a new game. */
void build_gun(Console *game);

/* Gives a command at the prompt. */
void give(Console *game, const char *command);

/* Plays both waves quickly, up to "Victory" or "Defeat". */
void play_out(Console *game, const char *verdict);

/* Runs a shell command in the folder, with no terminal, and requires its
 * status. Gives all of its output, which lasts until the next call. */
const char *shell(int status, const char *format, ...) PRINTF_LIKE(2);

#define admin(status, task) \
    shell(status, "\"$GLACIS\" admin %s --dir .", task)
