#include "term/key_codes.h"

#include "base/input.h"

const KeyCode *key_codes_find(const KeyCodes *codes,
                              const unsigned char *bytes, int size)
{
    EACH (const KeyCode, code, *codes)
        if (code->size >= size &&
            memcmp(code->bytes, bytes, (size_t)size) == 0)
            return code;
    return NULL;
}

bool key_code_is_arrow(const KeyCode *code)
{
    return code->key >= PRESS_UP && code->key <= PRESS_RIGHT;
}

bool key_codes_arrow_has(const KeyCodes *codes, unsigned char byte)
{
    EACH (const KeyCode, code, *codes)
        if (key_code_is_arrow(code) &&
            memchr(code->bytes, byte, (size_t)code->size))
            return true;
    return false;
}
