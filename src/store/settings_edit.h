/* Changes a settings file without losing the player's comments or layout. */
#pragma once

/* `typed` is the text of the player's file. `before` and `after` are the old
 * and the new settings as glacis writes them. Returns a copy of `typed` in
 * which only the changed settings are rewritten. The caller frees it. */
char *settings_edit(const char *typed, const char *before, const char *after);
