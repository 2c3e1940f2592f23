#include "term/cast.h"

#include "base/clock.h"
#include "base/file.h"
#include "term/painter.h"

#include <curses.h>
#include <unistd.h>

/* A clip is played on anything. Of the descriptions with 256 colours that
 * every system has, this one needs the least of a terminal. */
#define CAST_TERM "screen-256color"

static struct {
    Traits traits;
    Painter painter;
    SCREEN *screen;
    FILE *line; /* ncurses writes only to a descriptor */
} cast;

/* As the inside of a JSON string. */
static void write_escaped(FILE *out, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ')
            fprintf(out, "\\u%04x", byte);
        else if (byte == '"' || byte == '\\')
            fprintf(out, "\\%c", byte);
        else
            putc(byte, out);
    }
}

/* Each frame is written over the last, from the start of the file. */
static void empty_line(void)
{
    lseek(fileno(cast.line), 0, SEEK_SET);
}

static void write_event(FILE *out, int64_t time)
{
    size_t count = (size_t)lseek(fileno(cast.line), 0, SEEK_CUR);
    char *bytes = allocate(count + 1);
    ssize_t got = pread(fileno(cast.line), bytes, count, 0);
    if (got > 0) {
        fprintf(out, "[%.3f, \"o\", \"", (double)time / SECOND);
        write_escaped(out, bytes, (size_t)got);
        fputs("\"]\n", out);
    }
    free(bytes);
    empty_line();
}

bool cast_open(int width, int height, Problems *problems)
{
    cast.traits = (Traits){.width = width, .height = height};
    cast.line = tmpfile();
    if (!cast.line)
        return file_failed(problems, "a temporary file", "make");
    use_env(false);
    cast.screen = newterm(CAST_TERM, cast.line, cast.line);
    if (!cast.screen) {
        fclose(cast.line);
        return problem(problems, 0,
                       "terminfo has no " CAST_TERM "; install it "
                       "(ncurses-base on Debian)");
    }
    resize_term(height, width);
    start_color();
    use_default_colors();
    typeahead(-1);
    /* The switch to the alternate screen is left out, so that the last frame
     * stays up. And until its first endwin, ncurses writes at every move. */
    refresh();
    endwin();
    refresh();
    empty_line();
    painter_reset(&cast.painter, &cast.traits);
    return true;
}

void cast_close(void)
{
    painter_free(&cast.painter);
    endwin();
    delscreen(cast.screen);
    fclose(cast.line);
}

void cast_begin(FILE *out, const char *title)
{
    fprintf(out,
            "{\"version\": 2, \"width\": %d, \"height\": %d, "
            "\"env\": {\"TERM\": \"" CAST_TERM "\"}, \"title\": \"",
            cast.traits.width, cast.traits.height);
    write_escaped(out, title, strlen(title));
    fputs("\"}\n", out);
}

void cast_show(FILE *out, int64_t time, const Canvas *canvas)
{
    painter_want(&cast.painter, canvas);
    while (cast.painter.unfinished)
        painter_paint(&cast.painter, INT_MAX);
    write_event(out, time);
}

void cast_end(FILE *out, int64_t time)
{
    /* The shell's prompt gets the last row, so that nothing scrolls. */
    move(cast.traits.height - 1, 0);
    clrtoeol();
    move(cast.traits.height - 2, 0);
    curs_set(1);
    refresh();
    fputs("\r\n", cast.line);
    fflush(cast.line);
    write_event(out, time);
}
