/* Changing one of the outermost settings of a map's text, which must parse.
 * The rest stays as its author typed it, comments and all. Each function
 * gives a new text, for the caller to free. */
#pragma once

#include <stdbool.h>

/* The keys that can be amended, in the order of a tidy file; then NULL. */
extern const char *const AMEND_KEYS[];

/* Replaces, adds or, if `setting` is empty, removes one. */
char *amend_setting(const char *text, const char *key, const char *setting);

/* These are for a list of kinds, each a name or a group with a name. */
bool amend_has_item(const char *text, const char *key, const char *name);

/* Lays `settings` over one, which is added if it is not there. */
char *amend_item(const char *text, const char *key, const char *name,
                 const char *settings);
char *amend_without(const char *text, const char *key, const char *name);

/* Makes the list hold these, with whatever it said of them. */
char *amend_list(const char *text, const char *key, const char *const *names,
                 int count);

/* The keys of the settings in `old` that have comments inside them, and that
 * `text` doesn't hold as they were: "terrain, waves", or "". */
char *comments_lost(const char *old, const char *text);
