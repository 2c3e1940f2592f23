#include "screens/learn/key_names.h"

#include "base/text.h"

#include <string.h>

static Action action_in_braces(const char *text)
{
    for (Action action = 0; action < ACTIONS && *text == '{'; action++) {
        const char *name = ACTION_INFO[action].name;
        if (text_starts(text + 1, name) && text[1 + strlen(name)] == '}')
            return action;
    }
    return ACTION_NONE;
}

char *with_key_names(const char *text, const Keymap *keymap)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (; *text; text++) {
        Action action = action_in_braces(text);
        if (action == ACTION_NONE) {
            fputc(*text, out);
        } else {
            fputs(keymap_name(keymap, action).text, out);
            text = strchr(text, '}');
        }
    }
    return writer_close(&writer);
}
