/* Reads parsed settings into structs, using a table of fields. Each function
 * notes every problem that it finds, and continues if it can. */
#pragma once

#include "base/phrase.h"
#include "content/embedded.h"
#include "content/field.h"
#include "content/syntax.h"

/* The line that a message about this setting should give. */
int setting_line(Setting *setting);

/* Notes a mistake at a setting, in the list of its file: see problems_of. */
#define COMPLAIN(setting, ...) \
    problem(problems_of(setting), setting_line(setting), __VA_ARGS__)

/* How many problems that list has so far. */
static inline int problem_count(Setting *setting)
{
    return problems_of(setting)->count;
}

static inline Setting *setting_member(Setting *group, const char *key)
{
    return config_setting_get_member(group, key);
}

static inline Setting *setting_item(Setting *list, int index)
{
    return config_setting_get_elem(list, (unsigned)index);
}

/* For settings where a single item counts as a list of one. NULL is empty. */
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

/* Notes a mistake that the first release accepted. Files of format 1 must
 * still open, so there it is only a warning. False if it is a problem. */
bool complain_after_format_1(Setting *setting, Phrase fault);

/* False, with a problem, if it is not a group. */
bool require_group(Setting *setting);

/* Notes that a key is unknown, and suggests the one that was meant. */
void refuse_key(const Field *table, Setting *member);

/* Notes that `key` is missing, unless it has a value already or `group` tries
 * to give it one. The message shows `example` as its value. */
void require_key(bool has_value, Setting *group, const char *key,
                 const char *example);

/* Returns the member. If it is missing, notes that and returns NULL. */
Setting *read_required(Setting *group, const char *key, const char *example);

/* Sets the fields that a group gives, and leaves the rest alone. */
bool read_fields(const Field *table, Setting *group, void *object);

/* These read a group of a list. read_new first gives every field its default.
 * Unlike read_fields, they return whether it is a group at all, and so can be
 * checked for more problems. */
bool read_over(const Field *table, Setting *group, void *object);
bool read_new(const Field *table, Setting *group, void *object);

/* Like read_fields, but each number is a change, and so may be negative. */
bool read_changes(const Field *table, Setting *group, void *object);

/* Reads one value into its place in `object`. */
bool read_field(const Field *field, Setting *setting, void *object);

/* How many items a list has, or 0 if it is NULL. If it is not a list of `min`
 * to `max` items, this notes a problem and returns 0. */
int read_list(Setting *list, int min, int max);

/* The `format` of the file that a setting is in, or 0 if it gives none. */
int setting_format(Setting *setting);

/* False, with a problem, if the setting is in a file of format 1. This is
 * for values: a key has the mark FORMAT_2. `what` is as in "a hill". */
bool require_format_2(Setting *setting, const char *what);

/* False, with a problem, if the file's `format` is newer than `known`. */
bool read_format(Setting *root, int known);

/* Writes a number, a text or a flag back as a file would give it. */
void setting_write_scalar(Setting *setting, FILE *out);

typedef void RootReader(void *into, Setting *root);

/* Reads files of data/. A mistake in one is a mistake in the build, so it
 * ends the program. */
void built_in_read(const Embedded *files, RootReader *read, void *into);
