/* A table of fields describes one kind of group in a file: each key, its
 * type, range and default, and where its value goes in a struct. Reading,
 * writing, error messages and upgrades all follow from the table. */
#pragma once

#include "base/memory.h"
#include "base/problems.h"

typedef enum {
    /* These are stored as an int. */
    AS_COUNT,
    AS_TICKS,
    AS_FACTOR,   /* in thousandths */
    AS_SPEED,    /* tiles a second, in thousandths */
    AS_ANGLE,    /* degrees, in thousandths */
    AS_DISTANCE, /* tiles, in the units of TILE */
    AS_FLAG,
    AS_WORD,  /* an index into `words` */
    AS_WORDS, /* a bit for each of `words` */
    AS_GLYPH,
    /* These are stored as a string of at most `max` characters. */
    AS_TEXT,
    AS_NAME, /* one word, in lower case */
    /* These have no value themselves. */
    AS_GROUP, /* { ... } with the keys of `table` */
    AS_MORE,  /* the keys of `table`, in this same group */
    AS_LIST,  /* ( { ... }, ... ): an ARRAY of `min` to `max` such groups */
    AS_OWN,   /* a known key that the caller reads */
} FieldType;

/* The bits of a field's `marks`. */
enum {
    /* A file of format 1 can't give it, and is written without it. Its
     * default must mean what the game did before there was such a key. */
    FORMAT_2 = 1,
    /* It changes what is shown, and never what happens. */
    COSMETIC = 2,
    /* It is cosmetic too, and even format 1 leaves it out of map_terms. */
    ART = 4,
    /* Games that differ only in it share a leaderboard. */
    NOT_IN_TERMS = 8,
    /* The int after this one is its rest, which has the mark REST. See
     * sim/defs.h. */
    HAS_REST = 16,
    REST = 32,
    /* A player is shown what it adds to its default, as in "+25%". */
    BONUS = 64,
};

typedef struct Field {
    const char *key;
    FieldType type;
    size_t offset;
    int min, max, initial; /* as stored */
    /* For the player, if the key is not clear. The value goes after it, or
     * in place of a $. */
    const char *label;
    const char *const *words;
    const struct Field *table;
    int marks;
    size_t size; /* of an item of a list */
} Field;

/* An ARRAY of anything. It is copied in and out, and never cast to. */
typedef ARRAY(char) AnyArray;

/* Ends a table. */
#define FIELDS_END \
    { \
        .key = NULL \
    }

static inline int *field_int(const Field *field, void *object)
{
    return (int *)(void *)((char *)object + field->offset);
}

static inline int field_value(const Field *field, const void *object)
{
    return *(const int *)(const void *)((const char *)object + field->offset);
}

/* 0 for a field that has no rest. */
int field_rest(const Field *field, const void *object);

/* Above 0 if the field grows, with its rest, and below 0 if it shrinks. A
 * rest itself never counts as changed. */
int64_t field_change(const Field *field, const void *before,
                     const void *after);

static inline bool field_is_number(const Field *field)
{
    return field->type <= AS_DISTANCE;
}

/* Lists every int of a table and of the tables within it, with offsets from
 * the outer struct. Returns how many. */
enum { FIELDS_MAX = 128 };
int fields_flatten(const Field *table, Field flat[FIELDS_MAX]);

/* The field for one key of a group, with its offset from the outer struct. */
bool fields_find(const Field *table, const char *key, Field *found);

/* Gives each int its default. */
void fields_reset(const Field *table, void *object);

/* What a stored number is divided by to give the number in a file. */
int field_unit(const Field *field);

/* A stored number as a file would give it, with no trailing zeroes. */
typedef struct {
    char text[24];
} Numeral;
Numeral field_numeral(const Field *field, int value);

/* Writes "key = value; " for each field that differs from `usual`. */
void fields_write(const Field *table, const void *object, const void *usual,
                  FILE *out);

/* Like fields_write, but leaves out keys that have any mark in `omit`. */
void fields_write_but(int omit, const Field *table, const void *object,
                      const void *usual, FILE *out);

void field_write_text(const char *text, FILE *out);
