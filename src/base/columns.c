#include "base/columns.h"

#include "base/memory.h"
#include "base/number.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

void words_write(const char *const *words, int set, FILE *out)
{
    const char *comma = "";
    for (int i = 0; words[i]; i++) {
        if (set >> i & 1) {
            fprintf(out, "%s%s", comma, words[i]);
            comma = ",";
        }
    }
    if (!*comma)
        fputs("none", out);
}

static void write_text(const char *text, FILE *out)
{
    for (; *text; text++) {
        if (*text == ' ' || *text == '%')
            fprintf(out, "%%%02x", (unsigned)*text);
        else
            fputc(*text, out);
    }
}

static int64_t number_at(const void *at, size_t size)
{
    return size == sizeof(bool)  ? *(const bool *)at
           : size == sizeof(int) ? *(const int *)at
                                 : *(const int64_t *)at;
}

static void write_value(const Column *column, const void *at, FILE *out)
{
    const int *index = at;
    const uint64_t *wide = at;
    switch (column->type) {
    case COLUMN_TEXT: write_text(at, out); break;
    case COLUMN_COUNT:
    case COLUMN_NUMBER:
        fprintf(out, "%" PRId64, number_at(at, column->size));
        break;
    case COLUMN_SEED: fprintf(out, "%" PRIu64, *wide); break;
    case COLUMN_HASH: fprintf(out, "%016" PRIx64, *wide); break;
    case COLUMN_OPTION:
    case COLUMN_WORD: fputs(column->words[*index], out); break;
    case COLUMN_WORDS: words_write(column->words, *index, out); break;
    }
}

static bool is_optional(const Column *column)
{
    return column->type == COLUMN_NUMBER || column->type == COLUMN_OPTION;
}

void columns_write(const Column *table, const void *object, FILE *out)
{
    for (const Column *column = table; column->key; column++) {
        const char *at = (const char *)object + column->offset;
        for (int i = 0; i < MAX(column->length, 1); i++, at += column->size) {
            if (is_optional(column) && number_at(at, column->size) == 0)
                continue;
            fprintf(out, column->length ? " %s[%d]=" : " %s=", column->key,
                    i);
            write_value(column, at, out);
        }
    }
}

static bool read_text(const char *value, char *into, size_t size)
{
    for (const char *rest = value; *rest;)
        if (!text_is_shown(text_next(&rest)))
            return false;
    for (; *value && size > 1; size--) {
        bool space = text_starts(value, "%20");
        *into++ = (char)(space ? ' ' : *value);
        value += space || text_starts(value, "%25") ? 3 : 1;
    }
    *into = '\0';
    return !*value;
}

static bool read_words(char *value, const char *const *words, int *set)
{
    *set = 0;
    if (strcmp(value, "none") == 0)
        return true;
    char *rest = NULL;
    for (const char *word = strtok_r(value, ",", &rest); word;
         word = strtok_r(NULL, ",", &rest)) {
        int index = text_index(word, words);
        if (index < 0)
            return false;
        *set |= 1 << index;
    }
    return *set != 0;
}

static bool set_number(const Column *column, int64_t number, void *at)
{
    if (column->size == sizeof(bool))
        *(bool *)at = number;
    else if (column->size == sizeof(int))
        *(int *)at = (int)number;
    else
        *(int64_t *)at = number;
    return column->min <= number && number <= column->max &&
           number == number_at(at, column->size);
}

static bool read_wide(const char *value, int base, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, base);
    return !errno && !*end && isxdigit((unsigned char)*value);
}

static bool read_value(const Column *column, char *value, void *at)
{
    int64_t number = 0;
    switch (column->type) {
    case COLUMN_TEXT: return read_text(value, at, column->size);
    case COLUMN_COUNT:
    case COLUMN_NUMBER:
        return text_to_number(value, &number) &&
               set_number(column, number, at);
    case COLUMN_SEED: return read_wide(value, 10, at);
    case COLUMN_HASH: return read_wide(value, 16, at);
    case COLUMN_WORDS: return read_words(value, column->words, at);
    case COLUMN_OPTION:
    case COLUMN_WORD: *(int *)at = text_index(value, column->words); break;
    }
    return *(int *)at >= 0;
}

/* Reads one item of a column. `value` is NULL if the line has none. */
static bool read_item(const Column *column, int index, const char *value,
                      void *object)
{
    void *at = (char *)object + column->offset + (size_t)index * column->size;
    if (!value)
        return is_optional(column) && set_number(column, 0, at);
    char *copy = must_have(strndup(value, strcspn(value, " \n")));
    bool good = read_value(column, copy, at);
    free(copy);
    return good;
}

static const char *next_word(const char *at)
{
    return at + 1 + strcspn(at + 1, " \n");
}

/* The value of the word after the space at `at`, if it is that item's. */
static const char *value_of(const Column *column, int index, const char *at)
{
    size_t length = strlen(column->key);
    if (*at != ' ' || strncmp(at + 1, column->key, length) != 0)
        return NULL;
    char end[16] = "=";
    if (column->length)
        snprintf(end, sizeof end, "[%d]=", index);
    at += 1 + length;
    return text_starts(at, end) ? at + strlen(end) : NULL;
}

/* Testing the first letter saves most of the work of reading a score file. */
static const char *find_value(const Column *column, int index,
                              const char *line)
{
    const char *value = NULL, *end = strchr(line, '\n');
    for (const char *at = strchr(line, ' ');
         !value && at && (!end || at < end); at = strchr(at + 1, ' '))
        if (at[1] == *column->key)
            value = value_of(column, index, at);
    return value;
}

const char *columns_read(const Column *table, const char *line, void *object)
{
    for (const Column *column = table; column->key; column++)
        for (int i = 0; i < MAX(column->length, 1); i++)
            if (!read_item(column, i, find_value(column, i, line), object))
                return column->key;
    return NULL;
}

bool columns_read_strictly(const Column *table, const char *words,
                           void *object)
{
    const char *at = words;
    bool good = true;
    for (const Column *column = table; column->key; column++) {
        for (int i = 0; i < MAX(column->length, 1); i++) {
            const char *value = value_of(column, i, at);
            if (value)
                at = next_word(at);
            else if (*column->key == '+')
                value = find_value(column, i, words);
            good &= read_item(column, i, value, object);
            while (*at == ' ' && at[1] == '+')
                at = next_word(at);
        }
    }
    return good && *at == '\n';
}
