#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <wctype.h>

bool text_setup(void)
{
    bool is_utf8 =
        setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, GLACIS_LOCALE);
    return is_utf8;
}

wchar_t text_next(const char **text)
{
    if (text_is_plain(**text))
        return *(*text)++;
    wchar_t character = 0;
    mbstate_t state = {0};
    size_t size =
        mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX) + 1, &state);
    if (size > MB_LEN_MAX) {
        size = 1;
        character = NOT_TEXT;
    }
    *text += size;
    return character;
}

bool text_is_shown(wchar_t character)
{
    bool reorders = (character >= 0x202a && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return iswprint((wint_t)character) && character != NOT_TEXT && !reorders;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text) {
        wchar_t character = text_is_plain(*text) ? *text++ : text_next(&text);
        width += text_is_plain(character) || !text_is_shown(character)
                     ? 1
                     : wcwidth(character);
    }
    return width;
}

bool text_same(const char *a, const char *b)
{
    /* Decoding is slow, and a common start in ASCII needs none. */
    for (; *a && *a == *b && isascii(*a); a++)
        b++;
    while (*a && *b)
        if (towlower((wint_t)text_next(&a)) !=
            towlower((wint_t)text_next(&b)))
            return false;
    return *a == *b;
}

void text_put(const char *text, FILE *out)
{
    while (*text) {
        const char *start = text;
        if (text_is_shown(text_next(&text)))
            fwrite(start, 1, (size_t)(text - start), out);
        else
            fputc('?', out);
    }
}

void text_put_line(const char *text, FILE *out)
{
    text_put(text, out);
    fputc('\n', out);
}

const char *text_skip_mark(const char *text)
{
    return text_starts(text, "\xef\xbb\xbf") ? text + 3 : text;
}

bool text_to_number(const char *text, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return errno == 0 && end != text && *end == '\0';
}

bool text_may_be_thousands(const char *start, const char *end)
{
    start += *start == '-' || *start == '+';
    size_t digits = strspn(start, "0123456789");
    return *start != '0' && digits >= 1 && digits <= 3 &&
           text_starts(start + digits, ".000") && start + digits + 4 == end;
}

int text_index(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (text_same(word, words[i]))
            return i;
    return -1;
}

char *text_format(const char *format, ...)
{
    Writer writer;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(writer_open(&writer), format, arguments);
    va_end(arguments);
    return writer_close(&writer);
}

FILE *writer_open(Writer *writer)
{
    writer->out = must_have(open_memstream(&writer->text, &writer->size));
    return writer->out;
}

char *writer_close(Writer *writer)
{
    return must_have(fclose(writer->out) == 0 ? writer->text : NULL);
}

/* A spreadsheet takes a cell that begins with one of these for a formula,
 * even in quotes, unless an apostrophe comes first. */
void text_put_cell(const char *text, FILE *out)
{
    const char *first = text + strspn(text, " ");
    bool needs_quotes = strpbrk(text, ",;\"");
    Writer shown;
    text_put(text, writer_open(&shown));
    char *plain = writer_close(&shown);
    fprintf(out, "%s%s", needs_quotes ? "\"" : "",
            *first && strchr("=+-@", *first) ? "'" : "");
    for (const char *at = plain; *at; at++)
        fprintf(out, *at == '"' ? "%c\"" : "%c", *at);
    fputs(needs_quotes ? "\"" : "", out);
    free(plain);
}

char *text_replace(const char *text, char mark, const char *by)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (; *text; text++)
        if (*text == mark)
            fputs(by, out);
        else
            fputc(*text, out);
    return writer_close(&writer);
}
