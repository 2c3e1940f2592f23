#include "lab/exercises.h"

#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "content/embedded.h"
#include "content/prose.h"

#include <ctype.h>

const Exercise EXERCISES[EXERCISE_COUNT] = {
    {"cells", "cell_at", "a place to a cell"},
    {"loop", "run_ticks", "the game loop"},
    {"walk", "walk", "walking the waypoints"},
    {"face", "face", "facing"},
    {"nearest", "nearest", "the nearest enemy"},
    {"cooldown", "should_fire", "a cooldown"},
    {"aim", "aim", "aiming"},
    {"fly", "fly", "a shot's flight"},
    {"hit", "hit", "a hit"},
    {"pierce", "pierce", "piercing"},
    {"slow", "slow", "slowing only once"},
    {"fan", "fan", "a fan and a ring"},
    {"homing", "steer", "homing"},
    {"mouse", "count_steps", "the maze mouse"},
};

const Exercise *exercise_named(const char *name)
{
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (text_same(name, EXERCISES[i].name) ||
            text_same(name, phrase("%s.c", EXERCISES[i].name).text))
            return &EXERCISES[i];
    return NULL;
}

const char *lab_file(const char *name)
{
    for (const Embedded *file = LAB_FILES; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file->text;
    abort();
}

const char *exercise_blank(const Exercise *exercise)
{
    return lab_file(phrase("exercises/%s.c", exercise->name).text);
}

const char *exercise_answer(const Exercise *exercise)
{
    return lab_file(phrase("answers/%s.c", exercise->name).text);
}

const char *exercise_hint(const Exercise *exercise, int index)
{
    return prose_text(phrase("hints.%s.[%d]", exercise->name, index));
}

char *exercise_task(const Exercise *exercise)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    const char *line = exercise_blank(exercise);
    while (!text_starts(line, " */")) {
        int length = (int)strcspn(line, "\n"), margin = length > 2 ? 3 : 2;
        fprintf(out, "%.*s\n", length - margin, line + margin);
        line += length + 1;
    }
    return writer_close(&writer);
}

enum { LONG_ANSWER = 90 }; /* in tokens */

/* A word, or any other single character. */
typedef struct {
    const char *start;
    size_t length;
} Token;

typedef ARRAY(Token) Tokens;

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static Tokens tokens_of(const char *text, const char *ignored)
{
    Tokens tokens = {0};
    while (*text) {
        size_t length = 1;
        if (text_starts(text, "/*")) {
            const char *end = strstr(text + 2, "*/");
            length = end ? (size_t)(end + 2 - text) : strlen(text);
        } else if (text_starts(text, "//") || text_starts(text, "#include")) {
            length = strcspn(text, "\r\n");
        } else if (!isspace((unsigned char)*text) &&
                   !strchr(ignored, *text)) {
            while (is_in_word(*text) && is_in_word(text[length]))
                length++;
            ARRAY_PUSH(tokens, (Token){text, length});
        }
        text += length;
    }
    return tokens;
}

static bool same(Token a, Token b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* A name that a student could change: not a number, and not a member. */
static bool is_name(const Tokens *tokens, int i)
{
    return isalpha((unsigned char)*tokens->items[i].start) &&
           (i == 0 || *tokens->items[i - 1].start != '.');
}

static int first_use(const Tokens *tokens, int i)
{
    int first = 0;
    while (!is_name(tokens, first) ||
           !same(tokens->items[first], tokens->items[i]))
        first++;
    return first;
}

static bool alike(const char *our_text, const char *their_text,
                  bool may_be_disguised)
{
    const char *ignored = may_be_disguised ? "{}" : "";
    Tokens ours = tokens_of(our_text, ignored);
    Tokens theirs = tokens_of(their_text, ignored);
    bool may_rename = may_be_disguised && ours.count >= LONG_ANSWER;
    bool is_alike = ours.count == theirs.count;
    for (int i = 0; is_alike && i < ours.count; i++)
        is_alike = may_rename && is_name(&ours, i) && is_name(&theirs, i)
                       ? first_use(&ours, i) == first_use(&theirs, i)
                       : same(ours.items[i], theirs.items[i]);
    ARRAY_FREE(ours);
    ARRAY_FREE(theirs);
    return is_alike;
}

bool is_same_code(const char *ours, const char *theirs)
{
    return alike(ours, theirs, false);
}

bool is_untouched(const Exercise *exercise, const char *text)
{
    return is_same_code(exercise_blank(exercise), text);
}

/* The checks have our answers beside the student's file, and link with them,
 * so the file could also include ours or call it. */
bool is_our_answer(const Exercise *exercise, const char *text)
{
    return strstr(text, "answers/") || strstr(text, "check_answer") ||
           alike(exercise_answer(exercise), text, true);
}
