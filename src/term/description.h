/* Starts ncurses on the terminal's description from terminfo, with a few
 * changes that suit a game. ncurses has no call that changes a description,
 * but it reads a whole one from the variable TERMINFO: see ncurses(3). */
#pragma once

#include <curses.h>
#include <stdbool.h>

/* What is known of the terminal besides its name. */
typedef struct {
    bool true_colour;     /* it takes any red, green and blue */
    bool no_flow_control; /* its XOFF stops nothing, so it needs padding */
} Extras;

/* As newterm, for the description that setupterm has just read. A program
 * that is setuid or setgid gets that description unchanged. */
SCREEN *description_start(const char *name, Extras extras);
