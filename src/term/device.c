#include "term/device.h"

#include "base/memory.h"
#include "base/number.h"
#include "term/signals.h"
#include "term/slots.h"
#include "term/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

/* A pty can claim any size, and ncurses takes 85 bytes for each cell. */
static int width_max = 500, height_max = 200;

/* A serial line reports no size. */
enum { SERIAL_WIDTH = 80, SERIAL_HEIGHT = 24 };

enum { HEAD_START_MS = 12 };

#define PALETTE_QUERY "\033]4;16;?\033\\"
#define PALETTE_ANSWER "\033]4;16;rgb:0000/0000/0000\033\\"

/* Clicks, drags, movement, and reports in the form that has no limit on the
 * column. A terminal ignores those of them that it lacks. */
#define MOUSE(state) \
    "\033[?1000" state "\033[?1002" state "\033[?1003" state \
    "\033[?1006" state
#define PASTE(state) "\033[?2004" state

static SCREEN *screen;
static bool is_entered, wants_mouse;
static char notice[100], last_words[300];

/* Real terminals have no mouse. They also know nothing of UTF-8 or of
 * xterm's modes, whatever the locale says. */
static bool is_emulator(void)
{
    return *terminfo_string("kmous");
}

static void send_text(const char *text)
{
    while (*text) {
        ssize_t written = write(STDOUT_FILENO, text, strlen(text));
        if (written < 0 && errno != EINTR)
            return; /* the reader will notice a dead line */
        text += MAX(written, 0);
    }
}

static void set_variable(const char *name, int value)
{
    char *text = text_format("%d", value);
    setenv(name, text, true);
    free(text);
}

/* ncurses believes LINES and COLUMNS over the pty. They may be stale, so
 * they are overwritten, which also keeps it within the limits. */
static void read_size(Traits *traits)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    traits->width = size.ws_col ? MIN(size.ws_col, width_max) : SERIAL_WIDTH;
    traits->height =
        size.ws_row ? MIN(size.ws_row, height_max) : SERIAL_HEIGHT;
    set_variable("COLUMNS", traits->width);
    set_variable("LINES", traits->height);
}

/* ncurses refuses a teleprinter just as it does a name that it lacks. */
static bool is_known(const char *name)
{
    int found = 0;
    if (*name && setupterm(name, STDOUT_FILENO, &found) == OK)
        del_curterm(cur_term);
    return found == 1;
}

static bool start_curses(Traits *traits, Problems *problems)
{
    const char *given = getenv("TERM"), *name = given ? given : "";
    if (!is_known(name)) {
        /* Most likely it is an emulator that is newer than this system. */
        const char *stand_in =
            is_known("xterm-256color") ? "xterm-256color" : "vt100";
        snprintf(notice, sizeof notice,
                 "TERM=%.24s is unknown here: using %s.", name, stand_in);
        traits->notice = notice;
        name = stand_in;
        if (!is_known(name))
            return problem(problems, 0,
                           "no terminal descriptions were found; install "
                           "terminfo (ncurses-base on Debian)");
    }
    read_size(traits);
    screen = newterm(name, stdout, stdin);
    if (screen && *terminfo_string("cup"))
        return true;
    if (screen) {
        endwin();
        device_close();
    }
    return problem(problems, 0,
                   "a terminal of type '%.40s' can't move its cursor; set "
                   "TERM to one that can, such as xterm or vt100",
                   name);
}

/* Appends a capability without its padding, such as $<2>. */
static void add_last_words(const char *text)
{
    size_t used = strlen(last_words);
    const char *padding = strstr(text, "$<");
    snprintf(last_words + used, sizeof last_words - used, "%.*s",
             (int)(padding ? (size_t)(padding - text) : strlen(text)), text);
}

static void prepare_last_words(void)
{
    /* CAN ends any sequence that the crash cut short. */
    snprintf(last_words, sizeof last_words, "\030%s",
             is_emulator() ? MOUSE("l") PASTE("l") : "");
    add_last_words(terminfo_string("sgr0"));
    add_last_words(terminfo_string("cnorm"));
    add_last_words(tiparm(terminfo_string("cup"), LINES - 1, 0));
    add_last_words("\r\n");
    add_last_words(terminfo_string("rmcup"));
}

/* Until its first endwin, ncurses writes at every cursor move, and each
 * write can become a packet. The terminal needn't see this happen. */
static void start_buffering(void)
{
    int line = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    refresh();
    endwin();
    dup2(line, STDOUT_FILENO);
    close(nowhere);
    close(line);
}

static void read_colours(Traits *traits)
{
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    traits->direct_colour = COLORS == 1 << 24;
    /* With 88, the numbers past the first 8 mean other colours. */
    traits->most_colours = COLORS == 256 || traits->direct_colour ? 256
                           : COLORS >= 8                          ? 8
                                                                  : 0;
    const char *no_colour = getenv("NO_COLOR");
    traits->no_colour = no_colour && *no_colour;
}

/* Some terminals, such as the Linux console and PuTTY, ignore the alternate
 * character set while they read UTF-8, and would show "lqqk" for a frame.
 * Their descriptions say U8, and a user can say so in the environment. */
static bool has_line_drawing(void)
{
    const char *broken = getenv("NCURSES_NO_UTF8_ACS");
    if (broken ? strcmp(broken, "0") != 0 : tigetnum("U8") > 0)
        return false;
    return terminfo_has_line('q') && terminfo_has_line('l'); /* ─ and ┌ */
}

bool device_open(Traits *traits, bool locale_is_utf8, Problems *problems)
{
    *traits = (Traits){0};
    if (!start_curses(traits, problems))
        return false;
    cbreak(); /* raw() would turn off XON/XOFF */
    noecho();
    nonl();
    noqiflush();   /* or Ctrl-Z would cut a frame short and lose its query */
    typeahead(-1); /* or a waiting key would postpone the frame */
    read_colours(traits);
    traits->emulated = is_emulator();
    traits->unicode = locale_is_utf8 && traits->emulated;
    traits->line_drawing = has_line_drawing();
    traits->no_reverse = !(termattrs() & (A_REVERSE | A_STANDOUT));
    /* terminfo says nothing of fonts. The name may be screen.linux. */
    traits->few_glyphs = strstr(termname(), "linux");
    traits->multiplexed = getenv("TMUX") || getenv("STY");
    traits->remote = getenv("SSH_CONNECTION");
    prepare_last_words();
    start_buffering();
    return true;
}

void device_close(void)
{
    delscreen(screen);
    screen = NULL;
}

void device_listen(void)
{
    signals_set_last_words(last_words, slots_undoing());
    is_entered = true;
    reset_prog_mode();
}

void device_enter(bool after_query)
{
    /* A head start, so that nothing shares its packet and delays it. */
    if (after_query)
        signals_ready(CAN_READ, HEAD_START_MS * 1000L);
    refresh();
    /* ncurses sent this only once, and start_buffering threw it away. */
    send_text(terminfo_string("enacs"));
    if (is_emulator())
        send_text(wants_mouse ? PASTE("h") MOUSE("h") : PASTE("h"));
}

void device_leave(void)
{
    if (!is_entered)
        return;
    if (is_emulator())
        send_text(wants_mouse ? PASTE("l") MOUSE("l") : PASTE("l"));
    endwin();
    send_text(slots_undoing());
    is_entered = false;
    signals_set_last_words("", "");
}

void device_measure(Traits *traits)
{
    read_size(traits);
    resize_term(traits->height, traits->width);
    prepare_last_words();
}

void device_limit_size(int width, int height)
{
    width_max = width;
    height_max = height;
}

void device_post(const char *text)
{
    mvaddnstr(LINES - 1, 0, text, COLS - 1);
    clrtoeol();
    refresh();
}

void device_use_mouse(bool on)
{
    if (on != wants_mouse && is_entered && is_emulator())
        send_text(on ? MOUSE("h") : MOUSE("l"));
    wants_mouse = on;
}

bool device_sends_escape_tab(void)
{
    return strcmp(terminfo_string("kcbt"), "\033\t") == 0;
}

/* Not the cursor report, ESC [ 6 n, whose answer looks like F3. */
void device_query(void)
{
    send_text("\033[5n");
}

int device_ask_palette(void)
{
    if (COLORS != SLOTS || !can_change_color())
        return 0;
    send_text(PALETTE_QUERY);
    return (int)strlen(PALETTE_QUERY PALETTE_ANSWER);
}
