#include "content/rewrite.h"

#include "content/sections/kinds.h"

#define BLANKS " \t"

const char *const REWRITE_KEYS[] = {
    "format",       "name",        "about",   "theme",        "gold",
    "lives",        "toughness",   "reward",  "raise",        "interest",
    "interest_cap", "early",       "growth",  "strict_sales", "powers",
    "terrain",      "routes",      "entry",   "exit",         "more_entries",
    "more_exits",   "air",         "post",    "commanders",   "changes",
    "towers",       "more_towers", "enemies", "waves",        NULL};

/* A new setting goes after the last one that should come before it, and after
 * that one's comment. Every map has a `format`, so there is always one. */
static const char *place_for(const char *text, const Spans *spans,
                             const char *key)
{
    const char *end = text;
    for (int i = 0; i < text_index(key, REWRITE_KEYS); i++)
        if (syntax_span(spans, REWRITE_KEYS[i]).end)
            end = syntax_span(spans, REWRITE_KEYS[i]).end;
    const char *next = end + strspn(end, BLANKS);
    return *next == '#' || text_starts(next, "//")
               ? next + strcspn(next, "\r\n")
               : end;
}

static void put_lines(const char *lines, bool crlf, FILE *out)
{
    for (; *lines; lines++) {
        if (crlf && *lines == '\n')
            fputc('\r', out);
        fputc(*lines, out);
    }
}

char *rewrite_setting(const char *text, const char *key, const char *setting)
{
    Spans spans = syntax_outline(text);
    Span span = syntax_span(&spans, key);
    const char *lead = "";
    if (!span.start) {
        span.start = span.end = place_for(text, &spans, key);
        bool stands_apart =
            strchr(setting, '\n') || strcmp(key, "entry") == 0;
        lead = !*setting ? "" : stands_apart ? "\n\n" : "\n";
    } else if (!*setting) {
        span.end += strspn(span.end, BLANKS "\r\n");
    }
    ARRAY_FREE(spans);

    bool crlf = strstr(text, "\r\n") != NULL;
    Writer writer;
    FILE *out = writer_open(&writer);
    fwrite(text, 1, (size_t)(span.start - text), out);
    put_lines(lead, crlf, out);
    put_lines(setting, crlf, out);
    fputs(span.end, out);
    return writer_close(&writer);
}

/* Writes settings back, in lines that fit a screen. */
typedef struct {
    config_t config;
    Setting *list; /* the one being amended, or NULL if there is none */
    Writer writer;
    long line; /* where the current line began */
    int items;
} Rewrite;

static void put_space(Rewrite *rewrite, int depth)
{
    enum { FULL = 56 };
    FILE *out = rewrite->writer.out;
    if (ftell(out) - rewrite->line < FULL) {
        fputc(' ', out);
        return;
    }
    rewrite->line = ftell(out);
    fprintf(out, "\n%*s", 2 * depth, "");
}

static void put_value(Rewrite *rewrite, Setting *value, Setting *over,
                      int depth);

/* Either may be NULL. If both have a key, the value in `over` is used. */
static void put_members(Rewrite *rewrite, Setting *group, Setting *over,
                        int depth)
{
    Setting *const layers[] = {group, over};
    for (int layer = 0; layer < LENGTH(layers); layer++) {
        for (int i = 0;
             layers[layer] && i < config_setting_length(layers[layer]); i++) {
            Setting *member = setting_item(layers[layer], i);
            const char *key = config_setting_name(member);
            if (layer == 1 && group && setting_member(group, key))
                continue;
            put_space(rewrite, depth);
            fprintf(rewrite->writer.out, "%s = ", key);
            put_value(rewrite, member,
                      layer == 0 && over ? setting_member(over, key) : NULL,
                      depth);
            fputc(';', rewrite->writer.out);
        }
    }
}

static void put_value(Rewrite *rewrite, Setting *value, Setting *over,
                      int depth)
{
    FILE *out = rewrite->writer.out;
    if (config_setting_is_group(value)) {
        fputc('{', out);
        put_members(rewrite, value, over, depth + 1);
        fputs(" }", out);
    } else if (over) {
        put_value(rewrite, over, NULL, depth);
    } else if (config_setting_is_list(value)) {
        fputc('(', out);
        for (int i = 0; i < config_setting_length(value); i++) {
            fputs(i ? "," : "", out);
            put_space(rewrite, depth + 1);
            put_value(rewrite, setting_item(value, i), NULL, depth + 1);
        }
        fputs(" )", out);
    } else {
        setting_write_scalar(value, out);
    }
}

static void begin(Rewrite *rewrite, const char *text, const char *key)
{
    *rewrite = (Rewrite){0};
    rewrite->list = setting_member(syntax_open(text, &rewrite->config), key);
    fprintf(writer_open(&rewrite->writer), "%s = (", key);
}

/* `item` and `over` may be NULL. In format 1 an item must be a group, and
 * can't be just a name. */
static void put_item(Rewrite *rewrite, const char *name, Setting *item,
                     Setting *over)
{
    FILE *out = rewrite->writer.out;
    fputs(rewrite->items++ ? ",\n  " : "\n  ", out);
    rewrite->line = ftell(out);
    if (item && config_setting_is_group(item)) {
        put_value(rewrite, item, over, 1);
    } else if (over ||
               setting_format(config_root_setting(&rewrite->config)) == 1) {
        fputs("{ name = ", out);
        field_write_text(name, out);
        fputc(';', out);
        put_members(rewrite, over, NULL, 2);
        fputs(" }", out);
    } else {
        field_write_text(name, out);
    }
}

static char *end(Rewrite *rewrite, const char *text, const char *key,
                 bool may_be_empty)
{
    fputs(rewrite->items ? "\n);" : " );", rewrite->writer.out);
    char *setting = writer_close(&rewrite->writer);
    char *changed = rewrite_setting(
        text, key, rewrite->items || may_be_empty ? setting : "");
    free(setting);
    config_destroy(&rewrite->config);
    return changed;
}

bool rewrite_has_item(const char *text, const char *key, const char *name)
{
    config_t config;
    bool has =
        listed_in(setting_member(syntax_open(text, &config), key), name);
    config_destroy(&config);
    return has;
}

/* With `over` NULL, the item is left out. */
static char *with_item(const char *text, const char *key, const char *name,
                       Setting *over)
{
    Rewrite rewrite;
    begin(&rewrite, text, key);
    Setting *meant = listed_in(rewrite.list, name);
    for (int i = 0; i < several_count(rewrite.list); i++) {
        Setting *item = several_item(rewrite.list, i);
        if (item != meant || over)
            put_item(&rewrite, listed_name(item), item,
                     item == meant ? over : NULL);
    }
    if (!meant && over)
        put_item(&rewrite, name, NULL, over);
    return end(&rewrite, text, key, false);
}

char *rewrite_item(const char *text, const char *key, const char *name,
                   const char *settings)
{
    config_t config;
    char *changed =
        with_item(text, key, name, syntax_open(settings, &config));
    config_destroy(&config);
    return changed;
}

char *rewrite_without(const char *text, const char *key, const char *name)
{
    return with_item(text, key, name, NULL);
}

char *rewrite_list(const char *text, const char *key,
                   const char *const *names, int count)
{
    Rewrite rewrite;
    begin(&rewrite, text, key);
    for (int i = 0; i < count; i++)
        put_item(&rewrite, names[i], listed_in(rewrite.list, names[i]), NULL);
    return end(&rewrite, text, key, true);
}

char *comments_lost(const char *old, const char *text)
{
    Spans before = syntax_outline(old);
    Spans after = syntax_outline(text);
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Span, was, before) {
        Span is = syntax_span(&after, was->key);
        bool kept =
            is.start && is.end - is.start == was->end - was->start &&
            memcmp(is.start, was->start, (size_t)(is.end - is.start)) == 0;
        if (was->has_comment && !kept)
            fprintf(out, "%s%s", ftell(out) > 0 ? ", " : "", was->key);
    }
    ARRAY_FREE(before);
    ARRAY_FREE(after);
    return writer_close(&writer);
}
