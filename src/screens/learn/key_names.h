/* A lesson names a key by its action, as in "Press {pause}", so that it stays
 * true whatever the player has bound. */
#pragma once

#include "ui/action.h"

/* For the caller to free. Braces round anything else are left as they are. */
char *with_key_names(const char *text, const Keymap *keymap);
