/* Changes a settings file without losing the player's comments or layout. */
#pragma once

/* `typed` is the file. `before` and `after` are the old and the new settings
 * as glacis writes them. Returns `typed` with only the settings that differ
 * changed, for the caller to free. */
char *settings_edit(const char *typed, const char *before, const char *after);
