/* Turns the bytes that a terminal sends into keys, clicks and pasted text.
 * It has no clock and no I/O of its own. Times are in microseconds. */
#pragma once

#include "base/input.h"
#include "term/key_codes.h"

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

/* The answers to some of our queries. Rows and columns count from 1. */
typedef struct {
    int slot, colour;
} SlotColour;
typedef struct {
    int row, column;
} Position;

/* All zeroes is a decoder that has seen nothing. */
typedef struct {
    /* What has been decoded, for the caller to take. */
    ARRAY(Input) inputs;
    int answers; /* how many ESC [ 0 n */
    ARRAY(SlotColour) colours;
    Position position; /* the latest */

    /* What the caller knows. */
    KeyCodes codes;
    int64_t byte_time;
    bool expects_colour;

    /* Bytes that may be the start of one of `codes`, and when each came. */
    unsigned char held_back[KEY_CODE_SIZE];
    int64_t held_at[KEY_CODE_SIZE];
    int held_count;

    Reading reading;
    bool pasting;
    bool is_dragging; /* the left button is down */
    bool has_answered;
    bool eight_bit; /* it began with a bare CSI, so it isn't UTF-8 */
    int64_t spread; /* the longest pause within a sequence, of late */
    wchar_t last;   /* the latest character, and when a byte last came */
    int64_t last_at;
    mbstate_t character;
    wchar_t marker; /* the < of ESC [ < 0 ; 5 ; 9 M */
    int numbers[3], count;
    char string[32]; /* the start of what follows ESC ]; `count` bytes */
} Decoder;

void decoder_free(Decoder *decoder);
void decoder_feed(Decoder *decoder, unsigned char byte, int64_t now);

/* When to stop waiting for the rest of a sequence, or INT64_MAX. `patience`
 * is how long an answer that the terminal owes may take; 0 if none is. */
int64_t decoder_deadline(const Decoder *decoder, int64_t patience);

/* Call it at each deadline. In the end a lone ESC becomes the key. */
void decoder_give_up(Decoder *decoder);
