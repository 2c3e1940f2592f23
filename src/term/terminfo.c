#include "term/terminfo.h"

#include <curses.h>
#include <stdint.h>
#include <term.h>

const char *terminfo_string(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

/* ncurses' own ACS_ names can't tell: they claim every glyph, and in a UTF-8
 * locale the missing ones are sent as Unicode. */
bool terminfo_has_line(char letter)
{
    for (const char *pair = acs_chars; pair && pair[0] && pair[1]; pair += 2)
        if (pair[0] == letter)
            return true;
    return false;
}
