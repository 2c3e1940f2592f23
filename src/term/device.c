#include "term/device.h"

#include "base/number.h"
#include "base/phrase.h"
#include "term/description.h"
#include "term/palette.h"
#include "term/signals.h"
#include "term/terminfo.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

/* A pty can claim any size, and ncurses takes 85 bytes for each cell. */
static int width_max = 500, height_max = 200;

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };
static int assumed_width = USUAL_WIDTH, assumed_height = USUAL_HEIGHT;

/* Clicks, drags, movement, and reports in the form that has no limit on the
 * column. A terminal ignores those of them that it lacks. */
#define MOUSE(state) \
    "\033[?1000" state "\033[?1002" state "\033[?1003" state \
    "\033[?1006" state
#define PASTE(state) "\033[?2004" state

static SCREEN *screen;
static bool is_entered, wants_mouse;
static const char *hold_picture; /* terminfo's Sync, or "" */
static char notice[100];
static Padded crash_text;

static void set_variable(const char *name, int value)
{
    setenv(name, phrase("%d", value).text, true);
}

static struct winsize reported_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

bool device_knows_size(void)
{
    struct winsize size = reported_size();
    return size.ws_col && size.ws_row;
}

void device_assume_size(int width, int height)
{
    if (width >= USUAL_WIDTH && height >= USUAL_HEIGHT) {
        assumed_width = width;
        assumed_height = height;
    }
}

/* ncurses believes LINES and COLUMNS over the pty. They may be stale, so
 * they are overwritten, which also keeps it within the limits. */
static void read_size(Traits *traits)
{
    struct winsize size = reported_size();
    traits->width = MIN(size.ws_col ? size.ws_col : assumed_width, width_max);
    traits->height =
        MIN(size.ws_row ? size.ws_row : assumed_height, height_max);
    set_variable("COLUMNS", traits->width);
    set_variable("LINES", traits->height);
}

/* A pty has no speed. It says 38400 unless it was told another, by stty or by
 * an SSH client on a slow line. Only a real port has modem lines. */
int device_baud(void)
{
    enum { PTY_BAUD = 38400 };
    int modem_lines, baud = baudrate();
    bool is_port = ioctl(STDOUT_FILENO, TIOCMGET, &modem_lines) == 0;
    return baud > 0 && (is_port || baud < PTY_BAUD) ? baud : 0;
}

typedef enum { NOT_FOUND, UNUSABLE, USABLE } Lookup;

/* ncurses refuses a teleprinter, but says that it found the name. */
static Lookup read_description(const char *name)
{
    int found = 0;
    if (*name && setupterm(name, STDOUT_FILENO, &found) == OK)
        return USABLE;
    return found == 1 ? UNUSABLE : NOT_FOUND;
}

static bool can_move_cursor(void)
{
    return *terminfo_string("cup") ||
           (*terminfo_string("home") && *terminfo_string("cud1") &&
            *terminfo_string("cuf1"));
}

static Extras find_extras(void)
{
    const char *colours = getenv("COLORTERM");
    /* Inside GNU screen, it is left over from the terminal outside. */
    bool says_true = colours && (strcmp(colours, "truecolor") == 0 ||
                                 strcmp(colours, "24bit") == 0);
    struct termios modes = {0};
    tcgetattr(STDOUT_FILENO, &modes);
    return (Extras){.true_colour = says_true && !getenv("STY"),
                    .no_flow_control =
                        !(modes.c_iflag & IXON) && device_baud() > 0};
}

/* An unknown name is most likely that of an emulator that is newer than this
 * system. BBS clients have names of their own for what terminfo calls ansi.
 */
static Lookup read_stand_in(const char **name)
{
    bool is_bbs =
        text_starts(*name, "ansi") || text_starts(*name, "syncterm");
    const char *stand_in = is_bbs ? "ansi" : "xterm-256color";
    Lookup lookup = read_description(stand_in);
    if (lookup == NOT_FOUND)
        lookup = read_description(stand_in = "vt100");
    snprintf(notice, sizeof notice, "TERM=%.24s is unknown here: using %s.",
             *name, stand_in);
    *name = stand_in;
    return lookup;
}

static bool start_curses(Traits *traits, Problems *problems)
{
    const char *given = getenv("TERM"), *name = given ? given : "";
    unsetenv("COLUMNS");
    unsetenv("LINES");
    Lookup lookup = read_description(name);
    if (lookup == NOT_FOUND) {
        lookup = read_stand_in(&name);
        traits->notice = notice;
    }
    if (lookup == NOT_FOUND)
        return problem(problems, 0,
                       "no terminal descriptions were found; install "
                       "terminfo (ncurses-base on Debian)");
    if (lookup == USABLE && can_move_cursor()) {
        assumed_width = tigetnum("cols");
        assumed_height = tigetnum("lines");
        read_size(traits);
        screen = description_start(name, find_extras());
    } else if (lookup == USABLE) {
        del_curterm(cur_term);
    }
    return screen ||
           problem(problems, 0,
                   "a terminal of type '%.40s' can't move its cursor; set "
                   "TERM to one that can, such as xterm or vt100",
                   name);
}

/* Some terminals send their keys only after smkx. Those of DEC's kind always
 * do, and smkx would only take the digits off their number pad. */
static bool needs_keypad_mode(void)
{
    return *terminfo_string("smkx") && !terminfo_is_ansi() &&
           strcmp(terminfo_string("smkx"), "\033=") != 0;
}

static void prepare_crash_text(void)
{
    signals_set_crash_text("", 0, "");
    crash_text.size = 0;
    /* CAN ends any sequence that the crash cut short. */
    if (terminfo_is_ansi())
        terminfo_append(&crash_text, "\030");
    if (terminfo_is_emulator())
        terminfo_append(&crash_text, MOUSE("l") PASTE("l"));
    if (*hold_picture)
        terminfo_append(&crash_text, tiparm(hold_picture, 2));
    if (needs_keypad_mode())
        terminfo_append(&crash_text, terminfo_string("rmkx"));
    terminfo_append(&crash_text, terminfo_string("rmacs"));
    terminfo_append(&crash_text, terminfo_string("sgr0"));
    terminfo_append(&crash_text, terminfo_string("cnorm"));
    terminfo_append(&crash_text, terminfo_move(0, LINES - 1));
    terminfo_append(&crash_text, "\r\n");
    terminfo_append(&crash_text, terminfo_string("rmcup"));
    signals_set_crash_text(crash_text.bytes, crash_text.size,
                           palette_undoing());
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
    return terminfo_line_byte('q') && terminfo_line_byte('l'); /* ─ and ┌ */
}

static void read_glyphs(Traits *traits, bool locale_is_utf8)
{
    enum { CP437_RULE = 0xc4, CP437_SHADE = 0xb1 };
    bool is_emulator = terminfo_is_emulator();
    bool has_utf8 = is_emulator && locale_is_utf8;
    traits->line_drawing = has_line_drawing();
    /* terminfo says nothing of fonts, but the lines of CP437 give it away.
     * The console's name may be screen.linux. */
    if (!has_utf8 && traits->line_drawing &&
        terminfo_line_byte('q') == CP437_RULE &&
        terminfo_line_byte('a') == CP437_SHADE)
        traits->font = FONT_CP437;
    else if (strstr(termname(), "linux"))
        traits->font = FONT_CONSOLE;
    traits->unicode = has_utf8 || traits->font == FONT_CP437;
    traits->may_unicode = is_emulator;
    traits->pc_colours =
        traits->font == FONT_CP437 && traits->most_colours == 8;
    if (traits->pc_colours)
        traits->most_colours = 256;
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
    read_glyphs(traits, locale_is_utf8);
    /* ncurses has taken away any effect that would take up a cell. */
    traits->no_reverse = !(termattrs() & (A_REVERSE | A_STANDOUT));
    traits->multiplexed = getenv("TMUX") || getenv("STY");
    traits->remote = getenv("SSH_CONNECTION");
    hold_picture = terminfo_string("Sync");
    start_buffering();
    return true;
}

void device_close(void)
{
    delscreen(screen);
    screen = NULL;
}

/* Where an arrow sends Ctrl-Z, that can't also stop the game. */
static void free_arrows(const KeyCodes *codes)
{
    static const int SIGNAL_KEYS[] = {
        VINTR,  VQUIT,  VSUSP,
#ifdef VDSUSP /* the BSDs act on these even between lines */
        VDSUSP, VLNEXT, VDISCARD,
#endif
    };
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    for (int i = 0; i < LENGTH(SIGNAL_KEYS); i++)
        if (key_codes_arrow_has(codes, modes.c_cc[SIGNAL_KEYS[i]]))
            modes.c_cc[SIGNAL_KEYS[i]] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void device_listen(const KeyCodes *codes)
{
    prepare_crash_text();
    reset_prog_mode();
    free_arrows(codes);
}

void device_enter(void)
{
    is_entered = true;
    terminfo_send(terminfo_string("rmacs"));
    clearok(curscr, true);
    erase();
    refresh();
    /* ncurses sent this only once, and start_buffering threw it away. */
    terminfo_send(terminfo_string("enacs"));
    if (needs_keypad_mode())
        terminfo_send(terminfo_string("smkx"));
    if (terminfo_is_emulator())
        terminfo_send(wants_mouse ? PASTE("h") MOUSE("h") : PASTE("h"));
}

void device_leave(void)
{
    if (!is_entered)
        return;
    if (terminfo_is_emulator())
        terminfo_send(wants_mouse ? PASTE("l") MOUSE("l") : PASTE("l"));
    if (needs_keypad_mode())
        terminfo_send(terminfo_string("rmkx"));
    /* With no other screen to go back to, the shell gets a clear one. That
     * also ends any rows of double size. */
    if (!*terminfo_string("rmcup")) {
        clear();
        refresh();
    }
    endwin();
    terminfo_write(palette_undoing(), strlen(palette_undoing()));
    is_entered = false;
    signals_set_crash_text("", 0, "");
}

void device_measure(Traits *traits)
{
    read_size(traits);
    resize_term(traits->height, traits->width);
    prepare_crash_text();
}

void device_limit_size(int width, int height)
{
    width_max = width;
    height_max = height;
}

bool device_may_have_double_size(void)
{
    return fnmatch("vt[1-5][0-9][0-9]*", termname(), 0) == 0;
}

void device_hold_picture(bool on)
{
    if (*hold_picture)
        terminfo_send(tiparm(hold_picture, on ? 1 : 2));
}

void device_use_mouse(bool on)
{
    if (on != wants_mouse && is_entered && terminfo_is_emulator())
        terminfo_send(on ? MOUSE("h") : MOUSE("l"));
    wants_mouse = on;
}
