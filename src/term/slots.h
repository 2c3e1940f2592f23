/* The numbered colours of a terminal that lets them be redefined, and what
 * it takes to put them back. A colour is 0xRRGGBB. */
#pragma once

/* The first 16 are the player's theme, and are left alone. */
enum { FIRST_SLOT = 16, SLOTS = 256 };

/* What terminals keep there: a cube of 216 colours, and then 24 greys. */
int slot_usual(int slot);

/* Only where Traits has own_palette. It goes with the next refresh, unless
 * the slot has that colour already. Returns the bytes that it takes. */
int slot_set(int slot, int colour);

/* Gives every slot its usual colour again. */
void slots_reset(void);

/* What to send on leaving, to undo every slot_set. The text stays where it
 * is and grows, so that a crash can send it too. */
const char *slots_undoing(void);
