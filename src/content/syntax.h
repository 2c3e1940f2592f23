/* libconfig's syntax, as people really type it. One pass over the text
 * accepts what is harmless. It explains what libconfig would silently
 * misread, or would only call a "syntax error". It also hides the differences
 * between libconfig's versions. */
#pragma once

#include "base/memory.h"
#include "base/problems.h"

#include <libconfig.h>

enum {
    SYNTAX_DEPTH_MAX = 16,
    SYNTAX_KEYS_MAX = 100,
    SYNTAX_ITEMS_MAX = 1000
};

typedef const config_setting_t Setting;

/* Makes `config`, which the caller destroys even if this fails. In it every
 * key is in lower case, every number reads as a float, and every array is a
 * list. Later mistakes in its settings go to `problems` too. */
bool syntax_parse(const char *text, config_t *config, Problems *problems);

/* The list that gets the mistakes in a setting's file. report_to changes it,
 * and returns the setting. With NULL, they are ignored. */
Problems *problems_of(Setting *setting);
Setting *report_to(Problems *problems, Setting *setting);

/* Whether a number was typed like 1.000, which is a thousand in many
 * countries. Only those numbers are kept as ints. */
static inline bool syntax_may_be_thousands(Setting *number)
{
    return config_setting_type(number) == CONFIG_TYPE_INT;
}

/* Like syntax_parse, but it guesses what was meant at each small mistake, and
 * is then true as well. The caller can go on to find more problems. */
bool syntax_guess(const char *text, config_t *config, Problems *problems);

/* Like syntax_parse, for a file of up to 1 MiB. A missing file is empty. So
 * is one that can't be read, which adds a problem. */
bool syntax_read(const char *path, config_t *config, Problems *problems);

/* Initialises `config` from a text whose problems are reported elsewhere, and
 * returns its root. That is empty if the text can't be read. Later mistakes
 * are ignored too. */
Setting *syntax_open(const char *text, config_t *config);

/* Where a top-level setting is in a text. */
typedef struct {
    char key[48];
    const char *start, *end;
    bool has_comment;
} Span;
typedef ARRAY(Span) Spans;

/* Lists them for a text with no syntax errors. The caller frees the array. */
Spans syntax_outline(const char *text);

/* All zeroes if there is no such key. */
Span syntax_span(const Spans *spans, const char *key);
