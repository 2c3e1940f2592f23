/* Turns the bytes that a terminal sends into keys, clicks and pasted text.
 * It has no clock and no I/O of its own. Times are in microseconds. */
#pragma once

#include "base/input.h"
#include "base/memory.h"

#include <stdint.h>
#include <wchar.h>

typedef enum {
    READING_TEXT,
    READING_ESCAPE,     /* after ESC: the key, or the start of a sequence */
    READING_LATE,       /* after an ESC that has been taken for the key */
    READING_CONTROL,    /* after ESC [ */
    READING_LETTER,     /* after ESC O */
    READING_FUNCTION,   /* after ESC [ [, a Linux console's function key */
    READING_OLD_MOUSE,  /* after ESC [ M, which three raw bytes follow */
    READING_STRING,     /* after ESC ], ESC P or ESC _ */
    READING_STRING_END, /* after an ESC in a string, which \ should follow */
} Reading;

/* All zeroes is a decoder that has seen nothing. */
typedef struct {
    ARRAY(Input) inputs; /* decoded, for the caller to take */
    int answers;         /* how many ESC [ 0 n, for the caller to take */
    bool escape_tab;     /* this terminal sends ESC Tab for Shift-Tab */
    int64_t byte_time;   /* of the line, if the caller knows it */
    bool expects_colour; /* ESC ] 4 may come before the next answer */
    bool told_colour;    /* and it did */

    Reading reading;
    bool pasting;
    bool held; /* the left button is down */
    bool has_answered;
    bool eight_bit; /* it began with a bare CSI, so it isn't UTF-8 */
    int64_t spread; /* the longest pause within a sequence, of late */
    wchar_t last;   /* the latest character, and when a byte last came */
    int64_t last_at;
    mbstate_t character;
    wchar_t marker; /* the < of ESC [ < 0 ; 5 ; 9 M */
    int numbers[3], count;
} Decoder;

void decoder_feed(Decoder *decoder, unsigned char byte, int64_t now);

/* When to stop waiting for the rest of a sequence, or INT64_MAX. `patience`
 * is how long an answer that the terminal owes may take; 0 if none is. */
int64_t decoder_deadline(const Decoder *decoder, int64_t patience);

/* Call it at the deadline: a lone ESC becomes the key. */
void decoder_give_up(Decoder *decoder);
