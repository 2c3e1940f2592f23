#include "term/palette.h"

#include "base/text.h"
#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>

#define ASK_SLOT "\033]4;%d;?\033\\"
#define SET_SLOT "\033]4;%d;rgb:%02x/%02x/%02x\033\\"
#define CHANNELS(colour) (colour) >> 16, (colour) >> 8 & 255, (colour)&255

enum {
    TRIAL_SLOT = SLOTS - 1,
    SET_SIZE = sizeof "\033]4;255;rgb:ff/ff/ff\033\\"
};

static struct {
    bool is_known, is_changed;
    int first, now;
} slots[SLOTS];
static int known_count;
static bool has_asked, passed_trial;
static char undoing[SLOTS * SET_SIZE];

/* Many terminals that call themselves xterm have no slots, and don't answer.
 * So the first question is about one slot only. */
bool palette_ask(void)
{
    if (has_asked || COLORS != SLOTS || !can_change_color())
        return false;
    char text[SET_SIZE];
    snprintf(text, sizeof text, ASK_SLOT, TRIAL_SLOT);
    terminfo_send(text);
    return has_asked = true;
}

/* The eye can't tell it from the colour that is there. */
static int trial_colour(void)
{
    return slots[TRIAL_SLOT].first ^ 0x010101;
}

/* The user may have set colours of their own, so all are read before any is
 * changed. Konsole answers such questions, but ignores every change: so one
 * slot is changed, read again, and put back. */
static void ask_the_rest(void)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int slot = FIRST_SLOT; slot < TRIAL_SLOT; slot++)
        fprintf(out, ASK_SLOT, slot);
    fprintf(out, SET_SLOT ASK_SLOT SET_SLOT, TRIAL_SLOT,
            CHANNELS((unsigned)trial_colour()), TRIAL_SLOT, TRIAL_SLOT,
            CHANNELS((unsigned)slots[TRIAL_SLOT].first));
    char *text = writer_close(&writer);
    terminfo_write(text, strlen(text));
    free(text);
}

bool palette_hear(int slot, int colour)
{
    if (slot < FIRST_SLOT || slot >= SLOTS)
        return false;
    if (slots[slot].is_known) {
        passed_trial |= slot == TRIAL_SLOT && colour == trial_colour();
        return false;
    }
    slots[slot].is_known = true;
    slots[slot].first = slots[slot].now = colour;
    known_count++;
    if (slot == TRIAL_SLOT)
        ask_the_rest();
    return slot == TRIAL_SLOT;
}

bool palette_works(void)
{
    return passed_trial && known_count == SLOTS - FIRST_SLOT;
}

/* Rounded up, because terminfo rounds down on the way back to 255ths. */
static short thousandths(int colour, int shift)
{
    return (short)(((colour >> shift & 255) * 1000 + 254) / 255);
}

int palette_set(int slot, int colour)
{
    if (colour == slots[slot].now)
        return 0;
    if (!slots[slot].is_changed)
        snprintf(undoing + strlen(undoing), SET_SIZE, SET_SLOT, slot,
                 CHANNELS((unsigned)slots[slot].first));
    slots[slot].is_changed = true;
    slots[slot].now = colour;
    init_color((short)slot, thousandths(colour, 16), thousandths(colour, 8),
               thousandths(colour, 0));
    return SET_SIZE;
}

void palette_reset(void)
{
    for (int slot = FIRST_SLOT; slot < SLOTS; slot++)
        palette_set(slot, slots[slot].first);
}

const char *palette_undoing(void)
{
    return undoing;
}
