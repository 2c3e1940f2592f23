/* The keys that a terminal sends in a way of its own. The decoder knows
 * ANSI's keys without help, so those are left out. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum { KEY_CODE_SIZE = 12 };

typedef struct {
    unsigned char bytes[KEY_CODE_SIZE];
    int size;
    int key; /* as in base/input.h, or 0 if the game has no use for it */
} KeyCode;

/* No code is the start of another. */
typedef ARRAY(KeyCode) KeyCodes;

/* The first code that starts with these bytes, or NULL. */
const KeyCode *key_codes_find(const KeyCodes *codes,
                              const unsigned char *bytes, int size);

bool key_code_is_arrow(const KeyCode *code);

/* Whether one of the four arrows sends this byte. */
bool key_codes_arrow_has(const KeyCodes *codes, unsigned char byte);
