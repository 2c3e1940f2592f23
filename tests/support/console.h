/* A program on a real pty, seen through libvterm at the far end of a line.
 * It asserts nothing, so the benchmarks use it too; tests use seat.h. */
#pragma once

#include "render/canvas.h"
#include "support/line.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

enum { CONSOLE_RUNNING = -1, CONSOLE_SIGNALLED = 128 };

/* libvterm has no palette, so the console keeps one. Konsole's kind answers
 * questions about it, but ignores changes. */
typedef enum { NO_PALETTE, PALETTE_WORKS, PALETTE_AS_KONSOLE } PaletteKind;

/* Anything left out has a usual value. */
typedef struct {
    const char *term;   /* xterm-256color */
    int width, height;  /* 80 by 24 */
    const char *env[8]; /* "NAME=value" sets one, and "NAME" unsets it */
    const char *dir;    /* HOME, and where it runs */
    bool mute;          /* the terminal answers no query */
    int baud;           /* of the line to the terminal */
    int round_trip_ms;
    speed_t stty_speed; /* what the pty claims, such as B2400 */
    PaletteKind palette;
} Setup;

typedef struct {
    pid_t pid;
    int pty;      /* -1 after a hang-up */
    int status;   /* the exit status, or CONSOLE_SIGNALLED + the signal */
    bool is_over; /* what console_is_over last found */
    bool mute;    /* may be changed at any time, as may the lines */
    bool is_away; /* set it, and no wait in seat.h ends a safety pause */
    bool saw_safety_pause;
    Line down, up;
    ARRAY(char) raw; /* all that the program wrote, with a 0 after it */
    struct termios first_modes;
    VTerm *vterm;
    int width, height;
    bool cursor_shown, alternate_screen, mouse_on;
    char *text;
    PaletteKind palette_kind;
    int palette[256]; /* as 0xRRGGBB; it starts with console_user_colour */
    ARRAY(char) sequence; /* the bytes since the last ESC ] */
} Console;

/* A colour that the user has set, which is not that slot's usual one. */
int console_user_colour(int slot);

/* Runs a command, looked up in PATH. `argv` ends with NULL. */
Console *console_start(const Setup *setup, const char *const *argv);

/* Kills the program if it still runs. */
void console_free(Console *console);

/* Moves whatever is due along the line, waiting that long at most for there
 * to be something. True if the terminal received anything. */
bool console_pump(Console *console, int64_t microseconds);

/* Whether the program has ended, and all that it wrote has been shown. */
bool console_is_over(Console *console);

/* These act as the person at the terminal does. The mouse sends nothing, and
 * a paste is not marked, unless the program has asked for that. */
void console_type(Console *console, const char *keys);
void console_paste(Console *console, const char *text);
void console_point(Console *console, int x, int y);
void console_button(Console *console, int button, bool down); /* 1 is left */
void console_click(Console *console, int x, int y);
void console_resize(Console *console, int width, int height);
void console_hang_up(Console *console);

/* The screen, with a newline after each row. Lasts until the next call. */
const char *console_text(Console *console);
Cell console_cell(const Console *console, int x, int y);
VTermPos console_cursor(const Console *console);

/* Where text first stands on the screen, if it does. */
bool console_find(Console *console, const char *text, VTermPos *where);

/* Whether the pty's modes are those that it began with. */
bool console_modes_restored(const Console *console);
