#include "store/settings_edit.h"

#include "content/rewrite.h"
#include "content/syntax.h"

/* A setting as `text` has it, or "", for the caller to free. */
static char *setting_in(const char *text, const char *key)
{
    Spans spans = syntax_outline(text);
    Span span = syntax_span(&spans, key);
    ARRAY_FREE(spans);
    return must_have(strndup(span.start ? span.start : "",
                             (size_t)(span.end - span.start)));
}

/* What is between a group's braces, for the caller to free. */
static char *inside_of(const char *group)
{
    const char *start = strchr(group, '{') + 1;
    return must_have(strndup(start, (size_t)(strrchr(group, '}') - start)));
}

static char *change_group(const char *typed, const char *before,
                          const char *after)
{
    char *parts[] = {inside_of(typed), inside_of(before), inside_of(after)};
    char *inside = settings_edit(parts[0], parts[1], parts[2]);
    char *group =
        text_format("%.*s%s%s", (int)(strchr(typed, '{') + 1 - typed), typed,
                    inside, strrchr(typed, '}'));
    for (int i = 0; i < LENGTH(parts); i++)
        free(parts[i]);
    free(inside);
    return group;
}

static void change_setting(char **text, const char *key, const char *before,
                           const char *after)
{
    char *typed = setting_in(*text, key);
    char *was = setting_in(before, key), *is = setting_in(after, key);
    char *group = *typed && strcmp(key, "keys") == 0
                      ? change_group(typed, was, is)
                      : NULL;
    if (strcmp(was, is) != 0 && strcmp(typed, is) != 0) {
        bool ends_line = **text && (*text)[strlen(*text) - 1] == '\n';
        char *changed =
            *typed
                ? rewrite_setting(*text, key, group ? group : is)
                : text_format("%s%s%s\n", *text, ends_line ? "" : "\n", is);
        free(*text);
        *text = changed;
    }
    free(group);
    free(is);
    free(was);
    free(typed);
}

char *settings_edit(const char *typed, const char *before, const char *after)
{
    char *text = must_have(strdup(typed));
    Spans old = syntax_outline(before), new = syntax_outline(after);
    EACH (const Span, span, new)
        change_setting(&text, span->key, before, after);
    EACH (const Span, span, old)
        if (!syntax_span(&new, span->key).start)
            change_setting(&text, span->key, before, after);
    ARRAY_FREE(old);
    ARRAY_FREE(new);
    return text;
}
