#include "term/terminfo.h"

#include "base/text.h"

#include <curses.h>
#include <errno.h>
#include <term.h>
#include <unistd.h>

const char *terminfo_string(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

const char *terminfo_move(int x, int y)
{
    const char *text = tiparm(terminfo_string("cup"), y, x);
    return text ? text : "";
}

bool terminfo_is_ansi(void)
{
    const char *text = terminfo_move(41, 11);
    if (text_starts(text, "\033["))
        text += 2;
    else if (*text++ != '\233')
        return false;
    return text_starts(text, "12;42") && text[5] && strchr("Hf", text[5]);
}

bool terminfo_is_emulator(void)
{
    return *terminfo_string("kmous") && terminfo_is_ansi();
}

/* ncurses' own ACS_ names can't tell: they claim every glyph, and in a UTF-8
 * locale the missing ones are sent as Unicode. */
unsigned char terminfo_line_byte(char letter)
{
    for (const char *pair = terminfo_string("acsc"); pair[0] && pair[1];
         pair += 2)
        if (pair[0] == letter)
            return (unsigned char)pair[1];
    return 0;
}

/* tputs gives its function nothing but the byte. */
static Padded *filling;

static int append_byte(int byte)
{
    if (filling->size < sizeof filling->bytes)
        filling->bytes[filling->size++] = (char)byte;
    return byte;
}

void terminfo_append(Padded *padded, const char *text)
{
    filling = padded;
    tputs(text, 1, append_byte);
    filling = NULL;
}

void terminfo_send(const char *text)
{
    Padded padded = {.size = 0};
    terminfo_append(&padded, text);
    terminfo_write(padded.bytes, padded.size);
}

void terminfo_write(const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(STDOUT_FILENO, bytes + done, size - done);
        if (written > 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return; /* the next read will notice a dead line */
    }
}
