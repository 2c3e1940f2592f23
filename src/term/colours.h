/* Chooses the colour number that makes the terminal show a Paint. That is one
 * of the 256 fixed colours, or an exact red, green and blue, or a slot of the
 * terminal's palette that we redefine. */
#pragma once

#include "render/canvas.h"
#include "term/palette.h"

typedef enum { COLOURS_FIXED, COLOURS_DIRECT, COLOURS_OWN } ColourMode;

enum { SLOT_HINTS = 1024 };

/* Start from all zeroes, and set the mode. A slot is held while the screen
 * may show it. */
typedef struct {
    ColourMode mode;
    bool is_held[SLOTS];
    int held[SLOTS];                 /* as 0xRRGGBB */
    unsigned char hints[SLOT_HINTS]; /* a colour's last slot, by its hash */
    int count;                       /* of those that are held */
    int wait;  /* cells until it is worth freeing slots again */
    int bytes; /* spent on redefining; for the caller */
} Colours;

/* -1 for the terminal's own, as ncurses has it. */
int colours_number(Colours *colours, Paint paint);

/* Call it before each cell. If the slots have run out, it frees those that
 * the screen doesn't show. */
void colours_free_unused(Colours *colours, const Canvas *shown);
