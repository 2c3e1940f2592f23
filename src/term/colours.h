/* Which of the terminal's colour numbers shows a paint: its fixed colour,
 * its red, green and blue where those are the number, or a slot of the
 * terminal's palette that is redefined for it. */
#pragma once

#include "render/canvas.h"
#include "term/palette.h"

typedef enum { COLOURS_FIXED, COLOURS_DIRECT, COLOURS_OWN } ColourMode;

enum { SLOT_HINTS = 1024 };

/* All zeroes, and then a mode, holds no slot. */
typedef struct {
    ColourMode mode;
    bool is_held[SLOTS];
    int held[SLOTS];                 /* as 0xRRGGBB */
    unsigned char hints[SLOT_HINTS]; /* by hash: where a colour last was */
    int count;                       /* of those that are held */
    int rest;  /* cells until it is worth tidying again */
    int bytes; /* spent on redefining; for the caller */
} Colours;

/* -1 for the terminal's own, as ncurses has it. */
int colours_number(Colours *colours, Paint paint);

/* Call it before each cell. If the slots have run out, it frees those that
 * the screen doesn't show. */
void colours_tidy(Colours *colours, const Canvas *shown);
