#include "store/settings.h"

#include "base/input.h"
#include "base/spelling.h"
#include "content/key_rows.h"
#include "content/read.h"
#include "content/rewrite.h"
#include "content/syntax.h"

enum { SETTINGS_MEBIBYTES = 1 };

const char *const LOOK_CHOICES[] = {"auto", "rich", "plain", "mono", NULL};
const char *const GLYPH_CHOICES[] = {"auto", "ascii", "unicode", NULL};

static const Field FORMAT = {"format", AS_COUNT, .min = 1,
                             .max = SETTINGS_FORMAT};

#define OF Settings
static const Field KEYS[] = {{OWN("format")},
                             {KEY(look, AS_WORD), .words = LOOK_CHOICES},
                             {KEY(glyphs, AS_WORD), .words = GLYPH_CHOICES},
                             {KEY(palette, AS_FLAG), .initial = true},
                             {KEY(mouse, AS_FLAG), .initial = true},
                             {KEY(bell, AS_FLAG), .initial = true},
                             {KEY(flashes, AS_FLAG), .initial = true},
                             {KEY(hints, AS_FLAG), .initial = true},
                             {KEY(auto_start, AS_FLAG), .initial = false},
                             {KEY(safety_pause, AS_FLAG), .initial = true},
                             {KEY(watchers, AS_FLAG), .initial = true},
                             {OWN("keys")},
                             FIELDS_END};

Settings settings_default(void)
{
    Settings settings = {0};
    fields_reset(KEYS, &settings);
    return settings;
}

void settings_free(Settings *settings)
{
    ARRAY_FREE(settings->bindings);
}

/* Returns 0 and a problem if the setting names no key that can be bound. */
static int read_key(Setting *setting)
{
    const char *name = config_setting_get_string(setting);
    if (!name)
        return COMPLAIN(setting, "a key's name goes in quotes, as in \"1\"");
    int key = key_parse(name);
    if (!key)
        return COMPLAIN(setting,
                        "no key is called \"%.40s\"; give one ASCII "
                        "character, or a name such as Space, PgUp or Ctrl-L",
                        name);
    if (!key_is_bindable(key))
        return COMPLAIN(setting,
                        "the terminal keeps %s for itself; use another key",
                        key_name(key).text);
    return key;
}

/* A single key counts as a list of one. The keymap checks how many there may
 * be. */
static void read_action(Setting *action, Settings *settings)
{
    Binding binding = {.line = setting_line(action)};
    snprintf(binding.action, sizeof binding.action, "%s",
             config_setting_name(action));
    if (several_count(action) == 0)
        ARRAY_PUSH(settings->bindings, binding);
    for (int i = 0; i < several_count(action); i++) {
        binding.key = read_key(several_item(action, i));
        ARRAY_PUSH(settings->bindings, binding);
    }
}

static void read_bindings(Setting *keys, const char *const *actions,
                          Settings *settings)
{
    if (!config_setting_is_group(keys)) {
        COMPLAIN(keys,
                 "'keys' needs a group here, as in { action = \"x\"; }");
        return;
    }
    for (int i = 0; i < config_setting_length(keys); i++) {
        Setting *action = setting_item(keys, i);
        const char *name = config_setting_name(action);
        if (text_index(name, actions) >= 0) {
            read_action(action, settings);
        } else {
            Spelling spelling = spelling_among(name, actions);
            COMPLAIN(action, "unknown action '%.40s'; %s", name,
                     spelling_advice(&spelling, '\'').text);
        }
    }
}

static void read_root(Setting *root, const char *const *actions,
                      Settings *settings)
{
    if (!read_format(root, SETTINGS_FORMAT))
        return;
    if (setting_member(root, "format"))
        read_field(&FORMAT, setting_member(root, "format"), &(int){0});
    read_fields(KEYS, root, settings);
    if (setting_member(root, "keys"))
        read_bindings(setting_member(root, "keys"), actions, settings);
}

bool settings_load(const Store *store, const char *const *actions,
                   Settings *settings, Problems *problems)
{
    int before = problems->count;
    *settings = settings_default();
    Path path = store_path(store, STORE_SETTINGS);
    config_t config;
    if (syntax_read(path.text, &config, problems))
        read_root(config_root_setting(&config), actions, settings);
    config_destroy(&config);
    problems->file = NULL;
    if (problems->count == before)
        return true;
    settings_free(settings);
    *settings = settings_default();
    return false;
}

static void write_action(const Settings *settings, const char *action,
                         FILE *out)
{
    bool named = false;
    const char *comma = "";
    EACH (const Binding, binding, settings->bindings) {
        if (strcmp(binding->action, action) != 0)
            continue;
        if (!named)
            fprintf(out, "  %s = [", action);
        named = true;
        if (binding->key) {
            fputs(comma, out);
            field_write_text(key_name(binding->key).text, out);
            comma = ", ";
        }
    }
    if (named)
        fputs("];\n", out);
}

static char *write_text(const Settings *settings, const char *const *actions)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out,
            "# See glacis-files(5).\n"
            "format = %d;\n",
            SETTINGS_FORMAT);
    for (const Field *field = KEYS; field->key; field++) {
        if (field->type == AS_WORD)
            fprintf(out, "%s = \"%s\";\n", field->key,
                    field->words[field_value(field, settings)]);
        else if (field->type == AS_FLAG)
            fprintf(out, "%s = %s;\n", field->key,
                    field_value(field, settings) ? "true" : "false");
    }
    fputs("keys = {\n", out);
    for (int i = 0; actions[i]; i++)
        write_action(settings, actions[i], out);
    fputs("};\n", out);
    return writer_close(&writer);
}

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

static char *settings_edit(const char *typed, const char *before,
                           const char *after);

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

/* Keeps the player's comments and layout. `typed` is the text of their file.
 * `before` and `after` are the old and the new settings as glacis writes
 * them. Returns a copy of `typed` in which only the changed settings are
 * rewritten. The caller frees it. */
static char *settings_edit(const char *typed, const char *before,
                           const char *after)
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

bool settings_save(const Store *store, const char *const *actions,
                   const Settings *settings, Problems *problems)
{
    Path path = store_make_path(store, STORE_SETTINGS, problems);
    if (!*path.text)
        return false;
    Settings stored;
    Problems faults = {0};
    bool saved =
        settings_load(store, actions, &stored, &faults) ||
        problem_in(problems, NULL, "settings not saved; first fix %s",
                   faults.lines[0]);
    char *typed = file_read(path.text, SETTINGS_MEBIBYTES, &faults);
    char *before = write_text(&stored, actions);
    char *after = write_text(settings, actions);
    char *text = saved && typed ? settings_edit(typed, before, after) : NULL;
    saved = saved && file_replace(path.text, text ? text : after, problems);
    problems_clear(&faults);
    settings_free(&stored);
    free(text);
    free(after);
    free(before);
    free(typed);
    return saved;
}
