#include "app/lines.h"

#include "app/app.h"
#include "base/clock.h"
#include "host/broadcast.h"
#include "lines/line_mode.h"
#include "term/signals.h"
#include "ui/preferences.h"

#include <errno.h>
#include <unistd.h>

enum { LINE_BYTES = 1000 };

/* Our own buffer, because select can't see lines that wait in stdio's. */
typedef struct {
    char bytes[BUFSIZ];
    ssize_t next, count;
    bool after_return; /* so that CR LF ends only one line */
} Reader;

static bool told_to_stop, allows_watchers;
static Broadcast broadcast;

bool lines_are_wanted(const Options *options)
{
    const char *terminal = getenv("TERM");
    return option_given(options, OPTION_LINES) ||
           (terminal && strcmp(terminal, "dumb") == 0);
}

static bool is_interrupted(void)
{
    for (Notice notice = 0; notice < NOTICES; notice++) {
        if (!signals_take(notice))
            continue;
        if (notice == NOTICE_SUSPEND)
            signals_stop();
        told_to_stop |=
            notice == NOTICE_INTERRUPT || notice == NOTICE_HANG_UP;
    }
    return told_to_stop;
}

/* Saves, if that is due within `early`. Returns the time until the next save.
 */
static int64_t save_when_due(LineMode *mode, int64_t early)
{
    int64_t now = clock_now();
    int64_t due = match_save_time(&mode->match, now);
    if (due == NEVER || due > now + early)
        return due == NEVER ? NEVER : due - now;
    line_mode_save(mode);
    fflush(stdout);
    return NEVER;
}

/* Returns the time until they need the next update. */
static int64_t tell_watchers(const LineMode *mode)
{
    return broadcast_update(&broadcast, mode->match.save.store,
                            mode->match.session, allows_watchers,
                            clock_now());
}

static int read_byte(Reader *reader, LineMode *mode)
{
    while (reader->next >= reader->count && !is_interrupted()) {
        if (!signals_wait(CAN_READ, sooner(save_when_due(mode, 0),
                                           tell_watchers(mode))))
            continue;
        reader->next = 0;
        reader->count =
            read(STDIN_FILENO, reader->bytes, sizeof reader->bytes);
        if (reader->count == 0 || (reader->count < 0 && errno != EAGAIN))
            return EOF;
    }
    return told_to_stop ? EOF : (unsigned char)reader->bytes[reader->next++];
}

/* Keeps as much of a line as fits, and returns its whole length, or EOF. */
static int read_line(Reader *reader, LineMode *mode,
                     char line[LINE_BYTES + 1])
{
    for (int length = 0;;) {
        int byte = read_byte(reader, mode);
        bool skipped = byte == '\n' && reader->after_return;
        reader->after_return = byte == '\r';
        if (skipped)
            continue;
        line[MIN(length, LINE_BYTES)] = '\0';
        if (byte == EOF && (length == 0 || told_to_stop))
            return EOF;
        if (byte == EOF || byte == '\n' || byte == '\r')
            return length;
        if (length < LINE_BYTES)
            line[length] = (char)(byte ? byte : '?');
        length = MIN(length + 1, LINE_BYTES + 1);
    }
}

/* On a pipe the prompt ends in a newline, or a program that reads whole lines
 * would never see it. The game is saved first, so that killing it can't win
 * back a life. A pipe is too fast to wait for every save. */
static bool prompt(LineMode *mode)
{
    save_when_due(mode, mode->is_live ? INT_MAX : URGENT_SAVE_DELAY);
    fputs(isatty(STDOUT_FILENO) ? "> " : ">\n", stdout);
    return fflush(stdout) == 0;
}

int lines_play(Session *session, Save save, Pilot *pilot)
{
    LineMode mode = {stdout, .is_interrupted = is_interrupted,
                     .is_live = isatty(STDIN_FILENO)};
    Reader reader = {0};
    signals_catch();
    allows_watchers = preferences_allow_watchers(save.store);
    line_mode_start(&mode, session, save, pilot);
    while (!mode.quit && !is_interrupted() && prompt(&mode)) {
        char line[LINE_BYTES + 1];
        int length = read_line(&reader, &mode, line);
        if (length == EOF && isatty(STDOUT_FILENO))
            putchar('\n');
        if (length == EOF)
            break;
        if (length > LINE_BYTES && !strchr(line, '#'))
            printf("Not understood: a line holds %d bytes at most.\n",
                   LINE_BYTES);
        else
            line_mode_hear(&mode, line);
        tell_watchers(&mode);
    }
    broadcast_stop(&broadcast);
    Problems problems = {0};
    bool saved = line_mode_close(&mode, &problems);
    fflush(stdout);
    /* It is not an error if the reader has gone. */
    if (is_interrupted())
        clearerr(stdout);
    signals_release();
    return saved ? STATUS_OK : app_fail(&problems);
}
