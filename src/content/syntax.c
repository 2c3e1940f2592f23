#include "content/syntax.h"

#include "base/file.h"

#include <ctype.h>
#include <math.h>

/* The last token, which decides what may come next. */
typedef enum { AFTER_OPENING, AFTER_KEY, AFTER_EQUALS, AFTER_VALUE } After;

typedef struct {
    char name[48]; /* in lower case, and cut short if need be */
    int line;
} Word;

typedef struct {
    char bracket;
    int line;
    int first_key; /* in Pass.keys */
    int items;
    bool has_group;
} Bracket;

typedef struct {
    const char *at;
    int line;
    FILE *out;
    int out_line;
    After after;
    bool comma_held; /* until we see that it is not a trailing one */
    Bracket brackets[SYNTAX_DEPTH_MAX + 1];
    int depth;
    ARRAY(Word) keys; /* of the groups that are open */
    Problems *problems;
} Pass;

/* NOTE is for a mistake whose meaning is clear. The pass corrects it and
 * continues, so that one run can report more. FAIL is for all others. */
#define FAIL(pass, ...) problem((pass)->problems, (pass)->line, __VA_ARGS__)
#define NOTE(pass, ...) (void)FAIL(pass, __VA_ARGS__)

static bool starts(const Pass *pass, const char *prefix)
{
    return text_starts(pass->at, prefix);
}

static bool in_group(const Pass *pass)
{
    return pass->brackets[pass->depth].bracket == '{';
}

static char closing_bracket(char bracket)
{
    return strchr("{}()[]", bracket)[1];
}

static void skip_to(Pass *pass, const char *end)
{
    for (; pass->at < end; pass->at++)
        pass->line +=
            *pass->at == '\n' || (*pass->at == '\r' && pass->at[1] != '\n');
}

static bool skip_blanks(Pass *pass)
{
    for (;;) {
        if (isspace((unsigned char)*pass->at)) {
            skip_to(pass, pass->at + 1);
        } else if (starts(pass, "\u00a0")) { /* a no-break space */
            pass->at += strlen("\u00a0");
        } else if (starts(pass, "#") || starts(pass, "//")) {
            pass->at += strcspn(pass->at, "\r\n");
        } else if (starts(pass, "/*")) {
            const char *end = strstr(pass->at + 2, "*/");
            if (!end)
                return FAIL(pass,
                            "this comment never ends; close it with */");
            skip_to(pass, end + 2);
        } else {
            return true;
        }
    }
}

/* Line breaks are written just before a key or a value. libconfig reads one
 * token ahead, and this way still gives each setting the right line. */
static void catch_up(Pass *pass)
{
    if (pass->comma_held)
        fputc(',', pass->out);
    pass->comma_held = false;
    fputc(' ', pass->out);
    for (; pass->out_line < pass->line; pass->out_line++)
        fputc('\n', pass->out);
}

static bool begin_value(Pass *pass)
{
    if (pass->after == AFTER_KEY)
        return FAIL(pass, "an = is missing between the key and its value");
    if (in_group(pass) && pass->after != AFTER_EQUALS)
        return FAIL(pass, "this value has no key; write key = value; and "
                          "put several values in ( ), with commas between");
    /* libconfig would take a hundred bytes for each, before any check. */
    Bracket *open = &pass->brackets[pass->depth];
    if (++open->items > SYNTAX_ITEMS_MAX)
        return problem(pass->problems, open->line,
                       "'%s' has too many items: the limit of any list is %d",
                       ARRAY_LAST(pass->keys)->name, SYNTAX_ITEMS_MAX);
    if (pass->after == AFTER_VALUE) {
        NOTE(pass, "a comma is missing before this item; add one");
        pass->comma_held = true;
    }
    catch_up(pass);
    pass->after = AFTER_VALUE;
    return true;
}

/* How many bytes long the curly or single quote at `at` is, or 0. */
static int wrong_quote(const char *at)
{
    const char *end = at;
    wchar_t mark = text_next(&end);
    bool is_quote = mark == '\'' || (mark >= 0x2018 && mark <= 0x201f);
    return is_quote ? (int)(end - at) : 0;
}

static bool take_misquoted(Pass *pass)
{
    NOTE(pass, "curly or single quotes can't mark text; use straight \" "
               "quotes");
    const char *start = pass->at + wrong_quote(pass->at);
    const char *end = start;
    while (!strchr("\"\\\r\n", *end) && !wrong_quote(end))
        end++;
    int closing = *end == '"' ? 1 : wrong_quote(end);
    if (closing == 0 || !begin_value(pass))
        return false;
    fprintf(pass->out, "\"%.*s\"", (int)(end - start), start);
    pass->at = end + closing;
    return true;
}

static bool take_string(Pass *pass)
{
    const char *end = pass->at + 1;
    for (; *end != '"'; end++) {
        if (*end == '\0' || *end == '\n' || *end == '\r')
            return FAIL(pass, "this text never ends; close it with a "
                              "straight \" on the same line");
        if (*end == '\\' && *++end != '"' && *end != '\\')
            return FAIL(pass,
                        "text can't contain control characters; the only "
                        "escapes are \\\" and \\\\");
    }
    if (!begin_value(pass))
        return false;
    fwrite(pass->at, 1, (size_t)(end + 1 - pass->at), pass->out);
    pass->at = end + 1;
    return true;
}

/* As floats, numbers can't wrap round, be read as octal, or make an array
 * of mixed types. A double holds every number within our limits exactly. */
static bool take_number(Pass *pass)
{
    char *end = NULL;
    double number = strtod(pass->at, &end);
    bool parsed = end != pass->at;
    end += strspn(end, "L");
    if (!parsed || isalnum((unsigned char)*end) || *end == '.' || *end == '_')
        return FAIL(pass, "'%.*s' is not a number; write it like 25 or 1.5",
                    (int)strcspn(pass->at, " \t\r\n;,)]}"), pass->at);
    if (!isfinite(number))
        return FAIL(pass, "this number is far too large");
    if (in_group(pass) && *end == ',' && isdigit((unsigned char)end[1])) {
        NOTE(pass,
             "a number can't contain a comma; write a decimal point, as "
             "in 1.5, and thousands as in 1500");
        end += strspn(end, "0123456789,.");
        number = 1; /* any key accepts 1, so no second error follows */
    }
    if (!begin_value(pass))
        return false;
    if (text_may_be_thousands(pass->at, end))
        fprintf(pass->out, "%d", (int)number);
    else
        fprintf(pass->out, "%.17e", number);
    pass->at = end;
    return true;
}

/* libconfig takes quadratic time over a group's keys, and doesn't say which
 * one it has seen before. */
static bool begin_key(Pass *pass, const Word *key)
{
    int first = pass->brackets[pass->depth].first_key;
    if (pass->keys.count - first == SYNTAX_KEYS_MAX)
        return FAIL(pass, "too many keys in one group: the limit is %d",
                    SYNTAX_KEYS_MAX);
    for (int i = first; i < pass->keys.count; i++)
        if (strcmp(pass->keys.items[i].name, key->name) == 0)
            return FAIL(pass, "'%s' is given on line %d too; keep one",
                        key->name, pass->keys.items[i].line);
    ARRAY_PUSH(pass->keys, *key);
    catch_up(pass);
    pass->after = AFTER_KEY;
    return true;
}

static bool has_value(Pass *pass)
{
    if (pass->after == AFTER_KEY || pass->after == AFTER_EQUALS)
        return problem(pass->problems, pass->out_line,
                       "this key has no value; write key = value;");
    return true;
}

static bool begin_word(Pass *pass, const Word *word)
{
    const char *name = word->name;
    if (strcmp(name, "true") == 0 || strcmp(name, "false") == 0)
        return begin_value(pass);
    if (pass->after == AFTER_KEY)
        return FAIL(pass, "an = is missing before '%s'; a key is one word",
                    name);
    bool is_key = pass->at[strspn(pass->at, " \t")] == '=';
    if (is_key && !has_value(pass))
        return false;
    if (is_key && !in_group(pass))
        return FAIL(pass,
                    "'%s' is inside the list opened on line %d; close "
                    "the list, or put keys in { }",
                    name, pass->brackets[pass->depth].line);
    if (!in_group(pass) || pass->after == AFTER_EQUALS)
        return FAIL(pass,
                    "'%s' is not a value; put text in quotes, as in "
                    "\"%s\", or write true or false",
                    name, name);
    return begin_key(pass, word);
}

static bool take_word(Pass *pass)
{
    Word word = {.line = pass->line};
    for (int i = 0; isalnum((unsigned char)*pass->at) || *pass->at == '_' ||
                    *pass->at == '-';
         i++, pass->at++)
        if (i < LENGTH(word.name) - 1)
            word.name[i] = (char)tolower((unsigned char)*pass->at);
    if (!begin_word(pass, &word))
        return false;
    fputs(word.name, pass->out);
    return true;
}

static bool take_opening(Pass *pass, char bracket)
{
    Bracket *open = &pass->brackets[pass->depth];
    if (bracket == '{' && open->bracket == '[' && !open->has_group)
        NOTE(pass, "groups can't go in square brackets; write "
                   "( { ... }, { ... } )");
    open->has_group |= bracket == '{';
    if (pass->depth == SYNTAX_DEPTH_MAX)
        return FAIL(pass, "brackets are nested too deep: the limit is %d",
                    SYNTAX_DEPTH_MAX);
    if (!begin_value(pass))
        return false;
    pass->brackets[++pass->depth] =
        (Bracket){bracket, pass->line, .first_key = pass->keys.count};
    pass->after = AFTER_OPENING;
    fputc(bracket == '{' ? '{' : '(', pass->out);
    return true;
}

static bool take_closing(Pass *pass, char bracket)
{
    const Bracket *open = &pass->brackets[pass->depth];
    if (pass->depth == 0)
        return FAIL(pass, "this %c closes nothing; remove it", bracket);
    if (closing_bracket(open->bracket) != bracket)
        return FAIL(pass,
                    "this %c doesn't match the %c on line %d; close "
                    "that one first",
                    bracket, open->bracket, open->line);
    if (!has_value(pass))
        return false;
    pass->keys.count = open->first_key;
    pass->depth--;
    pass->comma_held = false;
    pass->after = AFTER_VALUE;
    fputc(bracket == '}' ? '}' : ')', pass->out);
    return true;
}

static bool take_separator(Pass *pass, char mark)
{
    if (!has_value(pass))
        return false;
    if (!in_group(pass) && mark == ';')
        return FAIL(pass,
                    "a ; inside the list opened on line %d; close the "
                    "list, or put a comma",
                    pass->brackets[pass->depth].line);
    if (!in_group(pass) && pass->after != AFTER_VALUE)
        return FAIL(pass, "there is nothing before this comma; remove it");
    pass->comma_held = !in_group(pass);
    pass->after = AFTER_OPENING;
    return true;
}

static bool take_equals(Pass *pass)
{
    if (pass->after != AFTER_KEY)
        return FAIL(pass,
                    "there is no key before this =; write key = value;");
    fputc('=', pass->out);
    pass->after = AFTER_EQUALS;
    return true;
}

static bool refuse_character(Pass *pass)
{
    if (starts(pass, "@include"))
        return FAIL(pass, "@include is not allowed; paste that file in");
    const char *end = pass->at;
    wchar_t character = text_next(&end);
    if (character == NOT_TEXT)
        return FAIL(pass, "this is not UTF-8; save the file as UTF-8");
    return FAIL(pass,
                "the character %.*s (U+%04X) has no meaning here; "
                "remove it, or put text in quotes",
                (int)(end - pass->at), pass->at, (unsigned)character);
}

static bool take_token(Pass *pass)
{
    char first = *pass->at;
    if (first == '"')
        return take_string(pass);
    if (strchr("0123456789+-.", first))
        return take_number(pass);
    if (isalpha((unsigned char)first))
        return take_word(pass);
    if (!strchr("{([})],;=:", first))
        return wrong_quote(pass->at) ? take_misquoted(pass)
                                     : refuse_character(pass);
    pass->at++;
    if (strchr("{([", first))
        return take_opening(pass, first);
    if (strchr("})]", first))
        return take_closing(pass, first);
    return strchr(",;", first) ? take_separator(pass, first)
                               : take_equals(pass);
}

static bool run(Pass *pass)
{
    while (skip_blanks(pass)) {
        if (*pass->at == '\0' && pass->depth == 0)
            return has_value(pass);
        if (*pass->at == '\0')
            return problem(
                pass->problems, pass->brackets[pass->depth].line,
                "this %c is never closed; add its %c",
                pass->brackets[pass->depth].bracket,
                closing_bracket(pass->brackets[pass->depth].bracket));
        if (!take_token(pass))
            break;
    }
    return false;
}

static Pass start_pass(const char *text, Writer *writer, Problems *problems)
{
    return (Pass){.at = text,
                  .line = 1,
                  .out_line = 1,
                  .out = writer_open(writer),
                  .brackets = {{.bracket = '{'}},
                  .problems = problems};
}

Spans syntax_outline(const char *text)
{
    Writer unread;
    Problems none = {0};
    Pass pass = start_pass(text, &unread, &none);
    Spans spans = {0};
    for (const char *gap = pass.at; skip_blanks(&pass) && *pass.at;) {
        Span span = {.start = pass.at};
        if (!take_token(&pass))
            break;
        if (pass.depth == 0 && pass.after == AFTER_KEY) {
            memcpy(span.key, ARRAY_LAST(pass.keys)->name, sizeof span.key);
            ARRAY_PUSH(spans, span);
        } else if (spans.count > 0) {
            for (; gap < span.start; gap++)
                ARRAY_LAST(spans)->has_comment |= *gap == '#' || *gap == '/';
            ARRAY_LAST(spans)->end = pass.at;
        }
        gap = pass.at;
    }
    free(writer_close(&unread));
    ARRAY_FREE(pass.keys);
    problems_clear(&none);
    return spans;
}

Span syntax_span(const Spans *spans, const char *key)
{
    EACH (const Span, span, *spans)
        if (strcmp(span->key, key) == 0)
            return *span;
    return (Span){0};
}

Problems *problems_of(Setting *setting)
{
    static Problems ignored = {.is_ignored = true};
    Problems *problems =
        config_setting_get_hook(config_root_setting(setting->config));
    return problems ? problems : &ignored;
}

Setting *report_to(Problems *problems, Setting *setting)
{
    config_setting_set_hook(config_root_setting(setting->config), problems);
    return setting;
}

bool syntax_guess(const char *text, config_t *config, Problems *problems)
{
    Writer writer;
    Pass pass = start_pass(text, &writer, problems);
    bool good = run(&pass);
    char *tidy = writer_close(&writer);
    ARRAY_FREE(pass.keys);
    config_init(config);
    config_set_auto_convert(config, true);
    /* The pass should have left nothing for libconfig to refuse. Its own
     * messages name no cause, and 1.5 leaks memory with each. */
    if (good && !config_read_string(config, tidy))
        good = problem(problems, config_error_line(config), "%s",
                       config_error_text(config));
    free(tidy);
    report_to(problems, config_root_setting(config));
    return good;
}

bool syntax_parse(const char *text, config_t *config, Problems *problems)
{
    int before = problems->count;
    return syntax_guess(text, config, problems) && problems->count == before;
}

bool syntax_read(const char *path, config_t *config, Problems *problems)
{
    char *text = file_exists(path) ? file_read(path, 1, problems) : NULL;
    bool parsed = syntax_parse(text ? text : "", config, problems);
    free(text);
    return parsed;
}

Setting *syntax_open(const char *text, config_t *config)
{
    syntax_guess(text, config, IGNORE_PROBLEMS);
    return report_to(NULL, config_root_setting(config));
}
