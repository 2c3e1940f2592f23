/* Changes one top-level setting in a map's text, which must have no syntax
 * errors. The rest stays as its author typed it, comments included. The
 * caller frees any text that these functions return. */
#pragma once

#include <stdbool.h>

/* The keys that can be changed, in the order of a tidy file, and then
 * NULL. */
extern const char *const REWRITE_KEYS[];

/* Replaces or adds the setting, or removes it if `setting` is empty. */
char *rewrite_setting(const char *text, const char *key, const char *setting);

/* The next four work on a list of towers, enemies or powers. */
bool rewrite_has_item(const char *text, const char *key, const char *name);

/* Adds `settings` to the item with this name, or else adds a new item. */
char *rewrite_item(const char *text, const char *key, const char *name,
                   const char *settings);

/* Removes the item with this name. */
char *rewrite_without(const char *text, const char *key, const char *name);

/* Makes the list have exactly these names. An item that was there already is
 * not changed. */
char *rewrite_list(const char *text, const char *key,
                   const char *const *names, int count);

/* Lists the settings of `old` that had comments inside, and are different in
 * `text`: "terrain, waves", or "". */
char *comments_lost(const char *old, const char *text);
