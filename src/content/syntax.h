/* libconfig's syntax, as people type it. One pass over the tokens accepts
 * what is harmless and names what libconfig would misread in silence, or
 * call only a "syntax error". It also hides how its versions differ. */
#pragma once

#include "base/memory.h"
#include "base/problems.h"

#include <libconfig.h>

enum {
    SYNTAX_DEPTH_MAX = 16,
    SYNTAX_KEYS_MAX = 100,
    SYNTAX_ITEMS_MAX = 1000
};

/* Fills `config`, which the caller has initialised. In the result every key
 * is in lower case, every number reads as a float, and every array is a list.
 */
bool syntax_parse(const char *text, config_t *config, Problems *problems);

/* Whether a number was typed like 1.000, which is a thousand in much of the
 * world. Those alone are kept as ints. */
static inline bool syntax_may_be_thousands(const config_setting_t *number)
{
    return config_setting_type(number) == CONFIG_TYPE_INT;
}

/* The same, but also true if `config` only came out fit to search for more
 * problems, with a guess in place of each fault. */
bool syntax_salvage(const char *text, config_t *config, Problems *problems);

/* Initialises `config` from a text whose problems are reported elsewhere, and
 * returns its root. That is empty if the text can't be read. */
config_setting_t *syntax_open(const char *text, config_t *config);

/* Where one of a text's outermost settings stands in it. */
typedef struct {
    char key[48];
    const char *start, *end;
    bool has_comment;
} Span;
typedef ARRAY(Span) Spans;

/* For a text that parses. The caller frees the array. */
Spans syntax_outline(const char *text);

/* All zeroes if there is no such key. */
Span syntax_span(const Spans *spans, const char *key);
