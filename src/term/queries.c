#include "term/queries.h"

#include "base/memory.h"
#include "base/random.h"
#include "term/terminfo.h"

#include <curses.h>
#include <term.h>

/* Not the cursor's position, whose answer looks like F3. */
#define STATUS "\033[5n"

#define SAVE_CURSOR "\0337"
#define POSITION "\033[6n"
#define RESTORE_CURSOR "\0338"

/* Filler turns effects on and off, so it would show on a terminal where each
 * change of effect takes up a cell. ncurses hides bold and reverse there. */
bool queries_are_safe(void)
{
    return terminfo_is_ansi() && termattrs() & (A_STANDOUT | A_UNDERLINE);
}

/* The effects are random, or SSH and modems would compress them to nothing.
 * The last sequence turns them all off, and takes up the odd bytes. */
static void write_filler(char *text, int size)
{
    enum {
        SEQUENCE = sizeof "\033[1;4;5;7m" - 1,
        LAST = sizeof "\033[m" - 1
    };
    static const char EFFECTS[] = "01457";
    static Random random;
    for (; size >= SEQUENCE + LAST; size -= SEQUENCE) {
        *text++ = '\033';
        for (int i = 0; i < 4; i++) {
            *text++ = i ? ';' : '[';
            *text++ = EFFECTS[random_below(&random, sizeof EFFECTS - 1)];
        }
        *text++ = 'm';
    }
    memset(text, '0', (size_t)size);
    text[0] = '\033';
    text[1] = '[';
    text[size - 1] = 'm';
}

void query_status(int filler)
{
    size_t size = (size_t)filler + strlen(STATUS);
    char *text = allocate(size + 1);
    if (filler)
        write_filler(text, filler);
    memcpy(text + filler, STATUS, sizeof STATUS);
    terminfo_write(text, size);
    free(text);
}

void query_size(void)
{
    terminfo_send(SAVE_CURSOR "\033[255;255H" POSITION RESTORE_CURSOR);
}

void query_double_width(void)
{
    terminfo_send(SAVE_CURSOR "\033#6\033[255C" POSITION
                              "\033#5" RESTORE_CURSOR);
}
