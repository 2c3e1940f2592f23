/* Writes a struct as one line of key=value words, and reads it back. A table
 * of columns lists its members. Saved games and the score file use such
 * lines.
 *
 * The keys are the members' names, and files hold them. So a member that is
 * renamed must keep its old key. */
#pragma once

#include "base/text.h"

typedef enum {
    COLUMN_TEXT,   /* a char array, with %20 for a space and %25 for % */
    COLUMN_COUNT,  /* a bool, an int or an int64_t, from `min` to `max` */
    COLUMN_NUMBER, /* the same, but left out when it is 0 */
    COLUMN_SEED,   /* a uint64_t */
    COLUMN_HASH,   /* the same, in hexadecimal */
    COLUMN_WORD,   /* an int: an index into `words` */
    COLUMN_OPTION, /* the same, but left out when it is 0 */
    COLUMN_WORDS,  /* an int: a bit for each of `words` */
} ColumnType;

typedef struct {
    const char *key; /* NULL ends a table */
    size_t offset, size;
    ColumnType type;
    int length; /* of an array, whose keys are key[0] and so on; or 0 */
    int64_t min, max;
    const char *const *words;
} Column;

/* For example, COLUMN(Summary, stars, COLUMN_COUNT, .max = 3). */
#define COLUMN(Struct, member, ...) \
    COLUMN_NAMED(#member, Struct, member, __VA_ARGS__)
#define MEMBER(Struct, member) (((Struct *)0)->member)
#define COLUMN_NAMED(name, Struct, member, ...) \
    { \
        .key = (name), .offset = offsetof(Struct, member), \
        .size = sizeof MEMBER(Struct, member), .type = __VA_ARGS__ \
    }

/* Writes " key=value" for each column. */
void columns_write(const Column *table, const void *object, FILE *out);

/* Reads each column from a line, and skips words that it doesn't
 * know. Returns NULL, or the key that is missing or wrong. */
const char *columns_read(const Column *table, const char *line, void *object);

/* Like columns_read, but the words must be exactly as columns_write gives
 * them, and end with a newline. Only a key that begins with + may be
 * unknown. */
bool columns_read_strictly(const Column *table, const char *words,
                           void *object);

/* Writes a set as "this,that", or "none". */
void words_write(const char *const *words, int set, FILE *out);
