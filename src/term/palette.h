/* The numbered colours of a terminal that lets them be redefined, and what
 * it takes to put them back. Each number is a slot, and a colour is 0xRRGGBB.
 */
#pragma once

#include <stdbool.h>

/* The first 16 are the player's theme, and are left alone. */
enum { FIRST_SLOT = 16, SLOTS = 256 };

/* Starts to find out whether the slots work, and what they hold. False if it
 * sent nothing: terminfo says that they don't, or it has asked before. */
bool palette_ask(void);

/* Takes one of the terminal's answers. True if it has asked for more. */
bool palette_hear(int slot, int colour);

/* Whether the slots can be changed, and changed back. */
bool palette_works(void);

/* The change goes with the next refresh, unless the slot has that colour
 * already. Returns the bytes that it takes. */
int palette_set(int slot, int colour);

/* Gives every slot the colour that it had at the start. */
void palette_reset(void);

/* What to send on leaving, to undo every palette_set. The text stays where it
 * is and grows, so that a crash can send it too. */
const char *palette_undoing(void);
