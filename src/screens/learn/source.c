#include "screens/learn/source.h"

#include "content/embedded.h"
#include "screens/learn/moved.h"

#include <ctype.h>

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The project's layout does the parsing: only a function's heading begins a
 * line with a letter and has a { on a line of its own before any ;. */
static bool is_heading_of(const char *line, const char *name)
{
    size_t length = strlen(name);
    size_t before = strcspn(line, "(\n");
    if (!isalpha((unsigned char)*line) || line[before] != '(' ||
        before <= length || is_in_name(line[before - length - 1]) ||
        strncmp(line + before - length, name, length) != 0)
        return false;
    const char *body = line + strcspn(line, "{;");
    return *body == '{' && body[-1] == '\n';
}

static Excerpt find_in(const Embedded *file, const char *name)
{
    const char *paragraph = file->text;
    for (const char *line = file->text; *line; line = next_line(line)) {
        if (*line == '\n')
            paragraph = line + 1;
        const char *end =
            is_heading_of(line, name) ? strstr(line, "\n}\n") : NULL;
        if (end)
            return (Excerpt){file->name, name, paragraph,
                             end + strlen("\n}\n")};
    }
    return (Excerpt){0};
}

/* Among the files whose names begin with `length` letters of `start`. */
static Excerpt find(const char *start, size_t length, const char *function)
{
    Excerpt excerpt = {0};
    for (const Embedded *file = SOURCE_FILES; file->name && !excerpt.file;
         file++)
        if (strncmp(file->name, start, length) == 0)
            excerpt = find_in(file, function);
    return excerpt;
}

Excerpt excerpt_find(const char *name)
{
    const char *colon = strchr(name, ':');
    const char *function = colon ? colon + 1 : name;
    size_t length = colon ? (size_t)(colon - name) : 0;
    Excerpt excerpt = find(name, length, function);
    for (const Move *move = MOVES; move->file && !excerpt.file; move++)
        if (strncmp(move->file, name, length) == 0 &&
            (!move->function || strcmp(move->function, function) == 0))
            excerpt = find(move->now_file, strlen(move->now_file),
                           move->function ? move->now_function : function);
    return excerpt;
}

static Ink ink_of(const char *word)
{
    static const char *const KEYWORDS[] = {
        "if",      "else", "for",   "while",    "do",     "switch", "case",
        "default", "EACH", "break", "continue", "return", NULL};
    return text_index(word, KEYWORDS) >= 0 ? INK_GOLD : INK_TEXT;
}

void excerpt_write(Pen *pen, const char *name)
{
    Excerpt excerpt = excerpt_find(name);
    if (!excerpt.file) {
        pen_wrap(pen, INK_BAD,
                 "This glacis has no function named %s to show.", name);
        return;
    }
    pen_write(pen, INK_TITLE, "src/%s ", excerpt.file);
    pen_rule(pen);
    bool in_comment = false;
    for (const char *at = excerpt.start; at < excerpt.end;) {
        char word[64];
        int length = 1;
        while (is_in_name(*at) && is_in_name(at[length]) &&
               length < LENGTH(word) - 1)
            length++;
        snprintf(word, sizeof word, "%.*s", length, at);
        in_comment |= strncmp(at, "/*", 2) == 0;
        if (*at == '\n')
            pen_next_row(pen);
        else
            pen_write(pen,
                      in_comment                            ? INK_GOOD
                      : strcmp(word, excerpt.function) == 0 ? INK_STRONG
                                                            : ink_of(word),
                      "%s", word);
        in_comment &= !(at > excerpt.start && strncmp(at - 1, "*/", 2) == 0);
        at += length;
    }
}
