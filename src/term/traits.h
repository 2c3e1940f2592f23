/* What the terminal and its line are like. This stands apart from
 * terminal.h because input.h and curses.h both declare a key_name. */
#pragma once

#include <stdbool.h>

typedef struct {
    int width, height; /* kept up to date, and within a limit */
    int most_colours;  /* 0, 8 or 256 */
    bool no_colour;    /* NO_COLOR asks for none of them */
    /* From 8 up, a colour's number is its 0xRRGGBB. */
    bool direct_colour;
    /* Colours from 16 up can be redefined: see term/slots.h. It takes the
     * terminal's answer to know, so this can change after the first frame. */
    bool own_palette;
    bool emulated;     /* it is a program, and so may show UTF-8 */
    bool unicode;      /* the locale says that it does */
    bool line_drawing; /* its alternate character set has frames */
    bool no_reverse;   /* it has neither reverse video nor standout */
    bool few_glyphs;   /* a console, whose font holds 256 or 512 */
    /* tmux or screen stands between, and answers in the terminal's place. */
    bool multiplexed;
    bool remote;        /* the line is SSH */
    const char *notice; /* something to tell the player once, or NULL */
} Traits;

/* In place of a rate: ask the terminal; never ask, and never pace. */
enum { BAUD_AUTO = 0, BAUD_OFF = -1 };

/* How much a frame should leave out for the line to keep up. */
typedef enum { SHED_NOTHING, SHED_DECORATION, SHED_COLOUR } Shed;

/* What a frame sent. The bytes are an estimate. */
typedef struct {
    int cells, bytes;
} FrameCost;
