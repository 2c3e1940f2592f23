/* Reading what syntax_parse gives into structs, by a table of fields. Each
 * function notes every problem that it finds, and goes on where it can. */
#pragma once

#include "base/phrase.h"
#include "content/field.h"
#include "content/syntax.h"

typedef const config_setting_t Setting;

/* The line to blame. */
int setting_line(Setting *setting);

#define COMPLAIN(problems, setting, ...) \
    problem(problems, setting_line(setting), __VA_ARGS__)

static inline Setting *setting_member(Setting *group, const char *key)
{
    return config_setting_get_member(group, key);
}

static inline Setting *setting_item(Setting *list, int index)
{
    return config_setting_get_elem(list, (unsigned)index);
}

/* Where one item may stand for a list of one. NULL has none. */
static inline int several_count(Setting *setting)
{
    return setting && config_setting_is_list(setting)
               ? config_setting_length(setting)
               : setting != NULL;
}

static inline Setting *several_item(Setting *setting, int index)
{
    return config_setting_is_list(setting) ? setting_item(setting, index)
                                           : setting;
}

/* For a fault that format 1 let by: its files must still open, so there it
 * only warns. False if it counts as a problem. */
bool complain_after_format_1(Setting *setting, Phrase fault,
                             Problems *problems);

/* False, with a problem, if it is not a group. */
bool require_group(Setting *setting, Problems *problems);

/* Notes that a table lacks this member's key, and what may have been meant.
 */
void refuse_key(const Field *table, Setting *member, Problems *problems);

/* Notes that `key` is missing, unless it has a value already or `group` tries
 * to give it one. The message shows `example` as its value. */
void require_key(bool has_value, Setting *group, const char *key,
                 const char *example, Problems *problems);

/* The member, or NULL and a problem that shows `example` as its value. */
Setting *read_required(Setting *group, const char *key, const char *example,
                       Problems *problems);

/* Sets the fields that a group gives, and leaves the rest alone. */
bool read_fields(const Field *table, Setting *group, void *object,
                 Problems *problems);

/* These read a group of a list. read_new first gives every field its default.
 * Unlike read_fields, they return whether it is a group at all, and so can be
 * checked for more problems. */
bool read_over(const Field *table, Setting *group, void *object,
               Problems *problems);
bool read_new(const Field *table, Setting *group, void *object,
              Problems *problems);

/* The same, but numbers are changes, and may be as negative as positive. */
bool read_changes(const Field *table, Setting *group, void *object,
                  Problems *problems);

/* Reads one value into its place in `object`. */
bool read_field(const Field *field, Setting *setting, void *object,
                Problems *problems);

/* How many items a list has: 0 if it is NULL, or, with a problem, if it is
 * not a list of `min` to `max` items. */
int read_list(Setting *list, int min, int max, Problems *problems);

/* The `format` of the file that a setting is in, or 0 if it gives none. */
int setting_format(Setting *setting);

/* False, with a problem, if the setting is in a file of format 1. This is
 * for values: a key has the mark FORMAT_2. `what` is as in "a hill". */
bool require_format_2(Setting *setting, const char *what, Problems *problems);

/* False, with a problem, if the file's `format` is newer than `known`. */
bool read_format(Setting *root, int known, Problems *problems);

/* Writes a number, a text or a flag back as a file would give it. */
void setting_write_scalar(Setting *setting, FILE *out);
