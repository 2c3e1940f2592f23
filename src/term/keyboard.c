#include "term/keyboard.h"

#include "base/number.h"
#include "term/decoder.h"
#include "term/terminfo.h"

#include <term.h>

/* Where two keys send the same bytes, the earlier one counts. */
static const struct {
    const char *name;
    int key;
} USED_KEYS[] = {
    {"kcuu1", PRESS_UP},     {"kcud1", PRESS_DOWN},
    {"kcub1", PRESS_LEFT},   {"kcuf1", PRESS_RIGHT},
    {"kent", PRESS_ENTER},   {"kbs", PRESS_BACKSPACE},
    {"khome", PRESS_HOME},   {"kend", PRESS_END},
    {"kpp", PRESS_PAGE_UP},  {"knp", PRESS_PAGE_DOWN},
    {"kdch1", PRESS_DELETE}, {"kcbt", PRESS_BACK_TAB},
};

static bool is_decoded_anyway(const KeyCode *code)
{
    Decoder decoder = {0};
    for (int i = 0; i < code->size; i++)
        decoder_feed(&decoder, code->bytes[i], 0);
    int count = decoder.inputs.count;
    int key = count ? decoder.inputs.items[0].key : 0;
    decoder_free(&decoder);
    /* An arrow with Shift or Ctrl may as well be that arrow. */
    return decoder.reading == READING_TEXT && count <= 1 &&
           (key == code->key || (!code->key && key >= PRESS_UP));
}

/* Text, Enter and Esc can't be done without. Only an arrow is worth the loss
 * of another control key: on a Wyse, Down is Ctrl-J and Right is Ctrl-L. */
static bool would_take_needed_key(const KeyCode *code)
{
    unsigned char first = code->bytes[0];
    if (first == '\r' || (first == PRESS_ESCAPE && code->size == 1))
        return true;
    if (first >= ' ' && first <= '~')
        return code->size == 1 || !key_code_is_arrow(code);
    return !key_code_is_arrow(code) && first && strchr("\b\t\n\f\177", first);
}

static bool clashes(const KeyCodes *codes, const KeyCode *new)
{
    EACH (const KeyCode, code, *codes)
        if (memcmp(code->bytes, new->bytes,
                   (size_t)MIN(code->size, new->size)) == 0)
            return true;
    return false;
}

static void add_key(KeyCodes *codes, KeyCodes *seen, const char *name,
                    int key)
{
    const char *text = terminfo_string(name);
    KeyCode code = {.size = (int)strlen(text), .key = key};
    if (code.size == 0 || code.size > KEY_CODE_SIZE)
        return;
    /* terminfo stores a zero as 0x80. */
    for (int i = 0; i < code.size; i++)
        code.bytes[i] = text[i] == '\200' ? 0 : (unsigned char)text[i];
    if (would_take_needed_key(&code) || clashes(seen, &code))
        return;
    ARRAY_PUSH(*seen, code);
    if (!is_decoded_anyway(&code))
        ARRAY_PUSH(*codes, code);
}

KeyCodes keyboard_read_codes(void)
{
    KeyCodes codes = {0}, seen = {0};
    for (int i = 0; i < LENGTH(USED_KEYS); i++)
        add_key(&codes, &seen, USED_KEYS[i].name, USED_KEYS[i].key);
    /* The other keys must be known too, or their bytes would be taken for
     * commands. A Wyse's F1 ends with Enter. */
    for (int i = 0; strnames[i]; i++)
        if (strnames[i][0] == 'k' && strcmp(strnames[i], "kmous") != 0 &&
            strlen(terminfo_string(strnames[i])) > 1)
            add_key(&codes, &seen, strnames[i], 0);
    ARRAY_FREE(seen);
    return codes;
}
