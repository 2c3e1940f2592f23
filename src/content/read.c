#include "content/read.h"

#include "base/number.h"
#include "base/spelling.h"

#include <limits.h>
#include <wctype.h>

int setting_line(Setting *setting)
{
    return MAX((int)config_setting_source_line(setting), 1);
}

/* An item of a list has no name, so messages use the list's. */
static const char *name_of(Setting *setting)
{
    while (!config_setting_name(setting) && config_setting_parent(setting))
        setting = config_setting_parent(setting);
    return config_setting_name(setting) ? config_setting_name(setting) : "";
}

void require_key(bool has_value, Setting *group, const char *key,
                 const char *example)
{
    if (!has_value && !setting_member(group, key))
        COMPLAIN(group, "'%s' is missing; add it, as in %s = %s;", key, key,
                 example);
}

Setting *read_required(Setting *group, const char *key, const char *example)
{
    require_key(false, group, key, example);
    return setting_member(group, key);
}

bool require_group(Setting *setting)
{
    return config_setting_is_group(setting) ||
           COMPLAIN(setting,
                    "'%s' needs a group here, as in { key = value; }",
                    name_of(setting));
}

int read_list(Setting *list, int min, int max)
{
    if (!list)
        return 0;
    if (!config_setting_is_list(list))
        return COMPLAIN(list, "'%s' must be a list, in ( )", name_of(list));
    int count = config_setting_length(list);
    if (count < min || count > max)
        return COMPLAIN(list, "'%s' has %d items; it needs from %d to %d",
                        name_of(list), count, min, max);
    return count;
}

int setting_format(Setting *setting)
{
    while (config_setting_parent(setting))
        setting = config_setting_parent(setting);
    Setting *format = setting_member(setting, "format");
    double number = format ? config_setting_get_float(format) : 0;
    return number >= 1 && number <= INT_MAX ? (int)number : 0;
}

bool require_format_2(Setting *setting, const char *what)
{
    if (setting_format(setting) != 1)
        return true;
    return COMPLAIN(setting,
                    "%s needs format 2; remove it, or write format = 2; "
                    "which also changes the standard towers and enemies",
                    what);
}

bool complain_after_format_1(Setting *setting, Phrase fault)
{
    if (setting_format(setting) != 1)
        return COMPLAIN(setting, "%s", fault.text);
    warning(problems_of(setting), setting_line(setting), "%s", fault.text);
    return true;
}

bool read_format(Setting *root, int known)
{
    Setting *format = setting_member(root, "format");
    if (format && config_setting_get_float(format) > known)
        return COMPLAIN(format,
                        "format %g is from a newer glacis; this one reads "
                        "format %d, so update it",
                        config_setting_get_float(format), known);
    return true;
}

static bool read_number(const Field *field, Setting *setting, int *value)
{
    if (!config_setting_is_number(setting))
        return COMPLAIN(setting,
                        "'%s' must be a number, with no quotes or brackets",
                        field->key);
    double number = config_setting_get_float(setting);
    int unit = field_unit(field);
    if (number < (double)field->min / unit ||
        number > (double)field->max / unit)
        return COMPLAIN(setting, "'%s' is %.15g; it must be from %s to %s",
                        field->key, number,
                        field_numeral(field, field->min).text,
                        field_numeral(field, field->max).text);
    int64_t thousandths =
        (int64_t)(number * WHOLE + (number < 0 ? -0.5 : 0.5));
    if (unit == 1 && (double)(int)number != number)
        return COMPLAIN(setting, "'%s' is %.15g; it must be a whole number%s",
                        field->key, number,
                        field->type == AS_TICKS ? " of ticks" : "");
    if (thousandths == 0 && number != 0)
        return COMPLAIN(setting,
                        "'%s' is %.15g, which would round to 0; write 0, or "
                        "0.001 at least",
                        field->key, number);
    *value = (int)(thousandths * unit / WHOLE);
    if (unit == 1 && syntax_may_be_thousands(setting) &&
        thousandths >= field->min && thousandths <= field->max)
        return complain_after_format_1(
            setting,
            phrase("'%s' is %d.000, which could mean %d or %d000; write one "
                   "of those",
                   field->key, *value, *value, *value));
    return true;
}

static bool read_flag(const Field *field, Setting *setting, int *value)
{
    if (config_setting_type(setting) != CONFIG_TYPE_BOOL)
        return COMPLAIN(setting, "'%s' must be true or false, with no quotes",
                        field->key);
    *value = config_setting_get_bool(setting);
    return true;
}

/* Notes a problem and returns NULL, unless it is text that is safe to
 * show. */
static const char *read_string(const Field *field, Setting *setting)
{
    const char *text = config_setting_get_string(setting);
    if (!text)
        COMPLAIN(setting, "'%s' must be text, in quotes", field->key);
    for (const char *rest = text; rest && *rest;) {
        wchar_t character = text_next(&rest);
        if (text_is_shown(character))
            continue;
        if (character == NOT_TEXT)
            COMPLAIN(setting, "'%s' is not UTF-8; save the file as UTF-8",
                     field->key);
        else
            COMPLAIN(setting,
                     "'%s' contains the control character U+%04X; remove it",
                     field->key, (unsigned)character);
        return NULL;
    }
    return text;
}

/* What to write in place of `typed`. `words` ends with NULL. */
static Phrase advise(const char *typed, const char *const *words, char quote)
{
    Spelling spelling = spelling_among(typed, words);
    return spelling_advice(&spelling, quote);
}

static bool read_word(const Field *field, Setting *setting, int *value)
{
    const char *word = read_string(field, setting);
    if (!word)
        return false;
    int index = text_index(word, field->words);
    if (index < 0)
        return COMPLAIN(setting, "'%s' can't be \"%.40s\"; %s", field->key,
                        word, advise(word, field->words, '"').text);
    *value = index;
    return true;
}

/* One word alone is a list of one. */
static bool read_words(const Field *field, Setting *setting, int *set)
{
    int count = several_count(setting);
    if (count < field->min)
        return COMPLAIN(setting, "'%s' is empty; add one, as in [\"%s\"]",
                        field->key, field->words[0]);
    *set = 0;
    for (int i = 0; i < count; i++) {
        int index = 0;
        if (!read_word(field, several_item(setting, i), &index))
            return false;
        *set |= 1 << index;
    }
    return true;
}

static bool read_glyph(const Field *field, Setting *setting, int *glyph)
{
    const char *text = read_string(field, setting);
    if (!text)
        return false;
    wchar_t character = text_next(&text);
    if (*text || wcwidth(character) != 1 || !iswgraph((wint_t)character))
        return COMPLAIN(setting,
                        "'%s' must be one character, one column wide",
                        field->key);
    *glyph = (int)character;
    return true;
}

/* In a command, spaces and punctuation separate the words. */
static bool is_one_word(const char *text)
{
    while (*text) {
        wint_t character = (wint_t)text_next(&text);
        if (!iswgraph(character) ||
            wcschr(L"#=,;()[]\u00a0", (wchar_t)character))
            return false;
    }
    return true;
}

/* `into` has room for four bytes a character. */
static bool store_text(const Field *field, Setting *setting, const char *text,
                       char *into)
{
    size_t length = mbstowcs(NULL, text, 0);
    if (length < (size_t)field->min || length > (size_t)field->max)
        return COMPLAIN(setting,
                        "'%s' has %zu characters; it needs from %d to %d",
                        field->key, length, field->min, field->max);
    bool is_name = field->type == AS_NAME;
    if (is_name && !is_one_word(text))
        return COMPLAIN(setting,
                        "'%s' must be one word without any of #=,;()[] "
                        "because commands use it; join words with -",
                        field->key);
    mbstate_t state = {0};
    while (*text) {
        wchar_t character = text_next(&text);
        if (is_name)
            character = (wchar_t)towlower((wint_t)character);
        into += wcrtomb(into, character, &state);
    }
    *into = '\0';
    return true;
}

/* A text that may be long can be a list of lines, which are joined with
 * spaces. */
static bool read_text(const Field *field, Setting *setting, char *into)
{
    enum { LONG = 200 };
    bool has_lines = field->max >= LONG;
    bool is_good = true;
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; i < (has_lines ? several_count(setting) : 1); i++) {
        const char *line = read_string(
            field, has_lines ? several_item(setting, i) : setting);
        is_good = is_good && line;
        fprintf(out, "%s%s", i > 0 ? " " : "", line ? line : "");
    }
    char *text = writer_close(&writer);
    is_good = is_good && store_text(field, setting, text, into);
    free(text);
    return is_good;
}

bool read_field(const Field *field, Setting *setting, void *object)
{
    if (field->type == AS_TEXT || field->type == AS_NAME)
        return read_text(field, setting, (char *)object + field->offset);
    int *value = field_int(field, object);
    switch (field->type) {
    case AS_FLAG: return read_flag(field, setting, value);
    case AS_WORD: return read_word(field, setting, value);
    case AS_WORDS: return read_words(field, setting, value);
    case AS_GLYPH: return read_glyph(field, setting, value);
    default: return read_number(field, setting, value);
    }
}

typedef ARRAY(const char *) Keys;

/* Lists a table's keys, except those with a mark in `omit`. If one of them is
 * a group that has the key `typed`, returns that one. Otherwise NULL. */
static const char *list_keys(int omit, const Field *table, const char *typed,
                             Keys *keys)
{
    const char *home = NULL;
    for (const Field *field = table; field->key; field++) {
        Field inner;
        if (field->marks & omit)
            continue;
        if (field->type == AS_MORE) {
            const char *found = list_keys(omit, field->table, typed, keys);
            home = found ? found : home;
            continue;
        }
        ARRAY_PUSH(*keys, field->key);
        if (field->type == AS_GROUP &&
            fields_find(field->table, typed, &inner))
            home = field->key;
    }
    return home;
}

void refuse_key(const Field *table, Setting *member)
{
    const char *typed = config_setting_name(member);
    Keys keys = {0};
    int omit = setting_format(member) == 1 ? FORMAT_2 : 0;
    const char *home = list_keys(omit, table, typed, &keys);
    ARRAY_PUSH(keys, NULL);
    Phrase advice = home ? phrase("put it inside %s = { }", home)
                         : advise(typed, keys.items, '\'');
    COMPLAIN(member, "unknown key '%s'; %s", typed, advice.text);
    ARRAY_FREE(keys);
}

/* Adds to the items that `object` has already. */
static void read_items(const Field *field, Setting *setting, void *object)
{
    AnyArray list;
    memcpy(&list, object, sizeof list);
    int count = read_list(setting, field->min, field->max);
    for (int i = 0; i < count; i++) {
        if (list.count == list.room)
            list.items = array_grow(list.items, &list.room, list.count + 1,
                                    field->size);
        char *item = list.items + (size_t)list.count++ * field->size;
        read_new(field->table, setting_item(setting, i),
                 memset(item, 0, field->size));
    }
    memcpy(object, &list, sizeof list);
}

static bool read_group(const Field *table, Setting *group, void *object,
                       bool changes)
{
    if (!require_group(group))
        return false;
    int before = problem_count(group);
    for (int i = 0; i < config_setting_length(group); i++) {
        Setting *member = setting_item(group, i);
        Field field;
        if (!fields_find(table, config_setting_name(member), &field)) {
            refuse_key(table, member);
        } else if (field.marks & FORMAT_2 &&
                   !require_format_2(member,
                                     phrase("'%s'", field.key).text)) {
            continue;
        } else if (field.type == AS_GROUP) {
            read_group(field.table, member, (char *)object + field.offset,
                       changes);
        } else if (field.type == AS_LIST) {
            read_items(&field, member, (char *)object + field.offset);
        } else if (field.type != AS_OWN) {
            if (changes && field_is_number(&field))
                field.min = -field.max;
            read_field(&field, member, object);
        }
    }
    return problem_count(group) == before;
}

bool read_fields(const Field *table, Setting *group, void *object)
{
    return read_group(table, group, object, false);
}

bool read_over(const Field *table, Setting *group, void *object)
{
    read_fields(table, group, object);
    return config_setting_is_group(group);
}

bool read_new(const Field *table, Setting *group, void *object)
{
    fields_reset(table, object);
    return read_over(table, group, object);
}

bool read_changes(const Field *table, Setting *group, void *object)
{
    return read_group(table, group, object, true);
}

void setting_write_scalar(Setting *setting, FILE *out)
{
    if (config_setting_is_number(setting))
        fprintf(out, "%.15g", config_setting_get_float(setting));
    else if (config_setting_get_string(setting))
        field_write_text(config_setting_get_string(setting), out);
    else
        fputs(config_setting_get_bool(setting) ? "true" : "false", out);
}

void built_in_read(const Embedded *files, RootReader *read, void *into)
{
    for (const Embedded *file = files; file->name; file++) {
        Problems problems = {.file = file->name};
        config_t config;
        if (syntax_parse(file->text, &config, &problems))
            read(into, config_root_setting(&config));
        config_destroy(&config);
        if (problems.count > 0) {
            problems_print(&problems, stderr);
            abort();
        }
    }
}
