/* Questions about the terminal's description, once ncurses has read it, and
 * a way to send its strings without ncurses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The string capability with that name, or "". */
const char *terminfo_string(const char *name);

/* The string that moves the cursor, or "" if the terminal can only move it
 * step by step. It lasts until the next call of ncurses. */
const char *terminfo_move(int x, int y);

/* Whether it moves its cursor as ANSI says. Only such a terminal skips a
 * control sequence that it doesn't know. Any other would print it. */
bool terminfo_is_ansi(void);

/* Whether it is a program. Real terminals have no mouse. They also know
 * nothing of UTF-8 or of xterm's modes, whatever the locale says. */
bool terminfo_is_emulator(void);

/* The byte that shows a letter of the alternate character set, or 0. */
unsigned char terminfo_line_byte(char letter);

/* Bytes for the terminal. Padding is zeroes, so they are not a C string. */
typedef struct {
    char bytes[1024];
    size_t size;
} Padded;

/* Adds a capability, with the padding that it asks for at this speed. */
void terminfo_append(Padded *padded, const char *text);

/* These write to the terminal at once. The first one adds padding. */
void terminfo_send(const char *text);
void terminfo_write(const char *bytes, size_t size);
