#include "term/meter.h"

#include "base/memory.h"
#include "term/terminfo.h"

#include <curses.h>
#include <fcntl.h>
#include <signal.h>
#include <term.h>
#include <unistd.h>

static FILE *file;
static volatile sig_atomic_t terminal_fd = -1; /* while the meter runs */

/* On a full disk a frame would be lost, so the file takes its room first. */
static FILE *open_file(void)
{
    enum { ROOM = 1 << 16 };
    FILE *made = tmpfile();
    if (made && fprintf(made, "%*s", ROOM, "") == ROOM && fflush(made) == 0 &&
        fcntl(fileno(made), F_SETFD, FD_CLOEXEC) == 0)
        return made;
    if (made)
        fclose(made);
    return NULL;
}

bool meter_start(void)
{
    /* With npc, ncurses pads by sleeping, and a file can't hold a pause. */
    if (tigetflag("npc") > 0 && !terminfo_is_emulator())
        return false;
    if (!file)
        file = open_file();
    if (!file || (terminal_fd = dup(STDOUT_FILENO)) < 0)
        return false;
    lseek(fileno(file), 0, SEEK_SET);
    dup2(fileno(file), STDOUT_FILENO);
    return true;
}

void meter_cancel(void)
{
    if (terminal_fd < 0)
        return;
    dup2(terminal_fd, STDOUT_FILENO);
    close(terminal_fd);
    terminal_fd = -1;
}

int meter_stop(void)
{
    meter_cancel();
    size_t size = (size_t)lseek(fileno(file), 0, SEEK_CUR);
    char *bytes = allocate(size + 1);
    ssize_t count = pread(fileno(file), bytes, size, 0);
    if (count > 0)
        terminfo_write(bytes, (size_t)count);
    free(bytes);
    return (int)size;
}
