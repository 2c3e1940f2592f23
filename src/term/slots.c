#include "term/slots.h"

#include <curses.h>
#include <string.h>

enum { FIRST_GREY = 232 };

#define LONGEST "\033]4;255;rgb:ff/ff/ff\033\\"

/* Makes most terminals go back to the player's own colours. rxvt ignores
 * it, even under the name of xterm, so the usual colours are sent first. */
#define RESET_ALL "\033]104\033\\"

static struct {
    bool is_changed;
    int colour;
} slots[SLOTS];
static char undoing[SLOTS * sizeof LONGEST + sizeof RESET_ALL];
static size_t undoing_length; /* without RESET_ALL */

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

int slot_usual(int slot)
{
    if (slot >= FIRST_GREY)
        return 0x010101 * (8 + 10 * (slot - FIRST_GREY));
    int place = slot - FIRST_SLOT;
    return cube_level(place / 36) << 16 | cube_level(place / 6 % 6) << 8 |
           cube_level(place % 6);
}

static void note_undoing(int slot)
{
    unsigned usual = (unsigned)slot_usual(slot);
    char *end = undoing + undoing_length;
    snprintf(end, sizeof undoing - undoing_length,
             "\033]4;%d;rgb:%02x/%02x/%02x\033\\" RESET_ALL, slot,
             usual >> 16, usual >> 8 & 255, usual & 255);
    undoing_length += strlen(end) - strlen(RESET_ALL);
}

/* Rounded up, because terminfo rounds down on the way back to 255ths. */
static short thousandths(int colour, int shift)
{
    return (short)(((colour >> shift & 255) * 1000 + 254) / 255);
}

int slot_set(int slot, int colour)
{
    bool is_changed = slots[slot].is_changed;
    if (colour == (is_changed ? slots[slot].colour : slot_usual(slot)))
        return 0;
    if (!is_changed)
        note_undoing(slot);
    slots[slot].is_changed = true;
    slots[slot].colour = colour;
    init_color((short)slot, thousandths(colour, 16), thousandths(colour, 8),
               thousandths(colour, 0));
    return sizeof LONGEST;
}

void slots_reset(void)
{
    for (int slot = FIRST_SLOT; slot < SLOTS; slot++)
        slot_set(slot, slot_usual(slot));
}

const char *slots_undoing(void)
{
    return undoing;
}
