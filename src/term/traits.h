/* What the terminal and its connection can do. This is not in terminal.h,
 * because input.h and curses.h both declare a key_name. */
#pragma once

#include <stdbool.h>

/* How much of Unicode a terminal can show, if it shows any. */
typedef enum {
    FONT_FULL,
    FONT_CONSOLE, /* Linux's, which holds 256 or 512 glyphs */
    FONT_CP437,   /* the IBM PC's, which takes one byte for each */
} Font;

typedef struct {
    int width, height; /* kept up to date, and within a limit */
    int most_colours;  /* 0, 8 or 256 */
    bool no_colour;    /* NO_COLOR asks for none of them */
    /* From 8 up, a colour's number is its 0xRRGGBB. */
    bool direct_colour;
    /* Colours from 16 up can be redefined: see term/palette.h. It takes the
     * terminal's answers to know, so this can change after the first frame.
     */
    bool own_palette;
    bool pc_colours;  /* it mixes the 256 from 16: see term/pc_colours.h */
    bool unicode;     /* a canvas for it may hold any glyph */
    bool may_unicode; /* it is a program, so it might, whatever the locale */
    Font font;
    bool line_drawing; /* its alternate character set has frames */
    bool no_reverse;   /* it has neither reverse video nor standout */
    bool double_size;  /* it has the VT100's rows of large letters */
    /* The game runs inside tmux or screen, which answers our queries
     * itself. */
    bool multiplexed;
    bool remote;        /* the line is SSH */
    const char *notice; /* something to tell the player once, or NULL */
} Traits;

/* In place of a rate: ask the terminal; never ask, and never pace. */
enum { BAUD_AUTO = 0, BAUD_OFF = -1 };

/* How much a frame may show, so that a slow connection can keep up. */
typedef enum { DETAIL_FULL, DETAIL_NO_DECORATION, DETAIL_NO_COLOUR } Detail;

/* What a frame sent. The bytes are an estimate. */
typedef struct {
    int cells, bytes;
} FrameCost;
