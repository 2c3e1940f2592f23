/* UTF-8 text: building it, measuring it, and keeping it harmless. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* Has the compiler check a function's format like printf's. */
#define PRINTF_LIKE(format_at) \
    __attribute__((format(printf, format_at, (format_at) + 1)))

/* What text_next gives for a byte that is not UTF-8. */
enum { NOT_TEXT = 0xfffd };

/* Makes libc treat text the same in every locale: as UTF-8, which is what
 * files hold, and with no language's own rules of case, such as the Turkish
 * I that is not the capital of i. Returns whether the user's own locale is
 * UTF-8. */
bool text_setup(void);

/* Printable ASCII: one byte and one column, with no need to ask the locale,
 * which is slow. */
static inline bool text_is_plain(int character)
{
    return character >= ' ' && character <= '~';
}

/* Decodes one character and moves past it. Gives 0 at the end. */
wchar_t text_next(const char **text);

/* False for control characters, and for marks that change the direction of
 * text. */
bool text_is_shown(wchar_t character);

/* How many columns it takes on a terminal. */
int text_width(const char *text);

static inline bool text_starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether they are equal, apart from letter case. */
bool text_same(const char *a, const char *b);

/* Writes text from a user or a file, with ? for whatever is not shown, so
 * that it can never be an escape sequence. */
void text_put(const char *text, FILE *out);

/* Like text_put, and then a newline. */
void text_put_line(const char *text, FILE *out);

/* `text` without its leading byte-order mark, if it has one. Only for a
 * stream that is read line by line: file_read does this itself. */
const char *text_skip_mark(const char *text);

/* Parses a whole string as a decimal whole number. */
bool text_to_number(const char *text, int64_t *number);

/* Whether the number from `start` to `end` is typed like 1.000, which is one
 * in some countries and a thousand in others. */
bool text_may_be_thousands(const char *start, const char *end);

/* The index of `word` in a list that ends with NULL, in any case, or -1. */
int text_index(const char *word, const char *const *words);

/* A new string, for the caller to free. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);

/* A copy with `by` in place of each `mark`, for the caller to free. */
char *text_replace(const char *text, char mark, const char *by);

/* A string being written through stdio. */
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} Writer;

FILE *writer_open(Writer *writer);

/* The finished string, for the caller to free. */
char *writer_close(Writer *writer);

/* Like text_put, as one cell of a CSV file that a spreadsheet shows as text.
 */
void text_put_cell(const char *text, FILE *out);
