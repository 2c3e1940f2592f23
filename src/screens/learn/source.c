#include "screens/learn/source.h"

#include "base/spelling.h"
#include "content/embedded.h"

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

/* The name of the function that this line begins, or "". The project's
 * layout does the parsing: only a function's heading begins a line with a
 * letter and has a { on a line of its own before any ;. */
static Phrase function_at(const char *line)
{
    const char *end = line + strcspn(line, "(\n");
    if (!isalpha((unsigned char)*line) || *end != '(')
        return (Phrase){""};
    const char *body = end + strcspn(end, "{;");
    if (*body != '{' || body[-1] != '\n')
        return (Phrase){""};
    const char *start = end;
    while (start > line && is_in_name(start[-1]))
        start--;
    return phrase("%.*s", (int)(end - start), start);
}

static Excerpt find_in(const Embedded *file, const char *name)
{
    if (!strstr(file->text, name))
        return (Excerpt){0};
    const char *paragraph = file->text;
    for (const char *line = file->text; *line; line = next_line(line)) {
        if (*line == '\n')
            paragraph = line + 1;
        const char *end = strcmp(function_at(line).text, name) == 0
                              ? strstr(line, "\n}\n")
                              : NULL;
        if (end)
            return (Excerpt){file->name, name, paragraph,
                             end + strlen("\n}\n")};
    }
    return (Excerpt){0};
}

static const char *without_file(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

/* How many letters two paths share at their ends. A file that has moved to
 * another folder keeps the end of its path. */
static int shared_ending(const char *a, const char *b)
{
    const char *in_a = strchr(a, '\0');
    const char *in_b = strchr(b, '\0');
    int shared = 0;
    while (in_a > a && in_b > b && *--in_a == *--in_b)
        shared++;
    return shared;
}

Excerpt excerpt_find(const char *name)
{
    const char *function = without_file(name);
    int length = function == name ? 0 : (int)(function - name) - 1;
    Phrase wanted = phrase("%.*s", length, name);
    Excerpt best = {0};
    for (const Embedded *file = SOURCE_FILES; *function && file->name;
         file++) {
        Excerpt found = find_in(file, function);
        if (found.file &&
            (!best.file || shared_ending(found.file, wanted.text) >
                               shared_ending(best.file, wanted.text)))
            best = found;
    }
    return best;
}

Phrase excerpt_nearest(const char *name)
{
    Spelling spelling = {.typed = without_file(name)};
    Phrase nearest = {""};
    for (const Embedded *file = SOURCE_FILES; file->name; file++) {
        for (const char *line = file->text; *line; line = next_line(line)) {
            Phrase function = function_at(line);
            int before = spelling.distance;
            if (!*function.text)
                continue;
            spelling_offer(&spelling, function.text);
            if (!*nearest.text || spelling.distance < before)
                nearest = function;
        }
    }
    return nearest;
}

static Ink ink_of(const char *word)
{
    static const char *const KEYWORDS[] = {
        "if",      "else", "for",   "while",    "do",     "switch", "case",
        "default", "EACH", "break", "continue", "return", NULL};
    return text_index(word, KEYWORDS) >= 0 ? INK_GOLD : INK_TEXT;
}

/* Rules off its heading, and then writes it in colours. */
static void write_code(Pen *pen, Excerpt excerpt)
{
    pen_rule(pen);
    bool in_comment = false;
    for (const char *at = excerpt.start; at < excerpt.end;) {
        char word[64];
        int length = 1;
        while (is_in_name(*at) && is_in_name(at[length]) &&
               length < LENGTH(word) - 1)
            length++;
        snprintf(word, sizeof word, "%.*s", length, at);
        in_comment |= text_starts(at, "/*");
        if (*at == '\n')
            pen_next_row(pen);
        else
            pen_write(pen,
                      in_comment                            ? INK_GOOD
                      : strcmp(word, excerpt.function) == 0 ? INK_STRONG
                                                            : ink_of(word),
                      "%s", word);
        in_comment &= !(at > excerpt.start && text_starts(at - 1, "*/"));
        at += length;
    }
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
    write_code(pen, excerpt);
}

void excerpt_write_answer(Pen *pen, const Exercise *exercise)
{
    const Embedded file = {exercise->name, exercise_answer(exercise)};
    pen_write(pen, INK_TITLE, "The answer to the lab's exercise %s.c ",
              exercise->name);
    write_code(pen, find_in(&file, exercise->function));
}
