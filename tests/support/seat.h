/* A test's seat in front of the real game:
 *
 *     Console *game = seat_play((Setup){.term = "vt100"}, "play", "classic");
 *     await_text(game, "Lives 20");
 *     console_type(game, "n");
 *     AWAIT(game, console_cell(game, 4, 2).glyph != ' ');
 *     seat_leave(game);
 *
 * Waits fail the test, and show the screen, if they last too long. A frame
 * can arrive in parts, so wait for each thing that you expect of it. */
#pragma once

#include "base/clock.h"
#include "support/console.h"
#include "support/test.h"

#define UP_KEY "\033[A"
#define DOWN_KEY "\033[B"
#define RIGHT_KEY "\033[C"
#define LEFT_KEY "\033[D"
#define ESCAPE_KEY "\033"

/* This test's own folder, which goes when the test ends. Unless the setup
 * names another, it is each program's HOME and the folder that it runs in. */
const char *seat_dir(void);

/* Writes a file there. */
void seat_write(const char *name, const char *text);

/* Runs glacis with these arguments, or NULL for none, and --dir. */
#define seat_play(setup, ...) \
    seat_play_list(setup, (const char *const[]){__VA_ARGS__, NULL})
Console *seat_play_list(Setup setup, const char *const *arguments);

/* Runs a shell command, in which "$GLACIS" is the game. */
Console *seat_shell(Setup setup, const char *command);

/* Ends a running game with SIGTERM, and requires that it exits with 0, as it
 * won't if a sanitizer has found something. Frees the console. */
void seat_leave(Console *console);

/* Keeps the line moving until a condition holds. */
#define AWAIT(console, condition) \
    for (int64_t give_up_at = seat_deadline(); !(condition);) \
    seat_pump(console, give_up_at, #condition, __FILE__, __LINE__)

#define await_text(console, text) \
    AWAIT(console, strstr(console_text(console), text))
#define await_no_text(console, text) \
    AWAIT(console, !strstr(console_text(console), text))
#define await_exit(console, expected) \
    do { \
        AWAIT(console, console_is_over(console)); \
        ck_assert_msg((console)->status == (expected), \
                      "status %d:\n%.3000s", (console)->status, \
                      console_text(console)); \
    } while (0)

/* Waits for text, and clicks on its first character. */
void click_text(Console *console, const char *text);

/* From the title or the lobby, to an item of its second page. */
void click_under_more(Console *console, const char *item);

/* The number after a label, as in "Gold 245", or -1 if there is none. */
int64_t number_after(Console *console, const char *label);

/* Keeps the line moving for a time, to see that something doesn't happen. */
void seat_linger(Console *console, int64_t microseconds);

/* For AWAIT. */
int64_t seat_deadline(void);
void seat_pump(Console *console, int64_t deadline, const char *awaited,
               const char *file, int line);
