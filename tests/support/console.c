#include "support/console.h"

#include "base/number.h"
#include "term/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    Console *console = user;
    if (property == VTERM_PROP_CURSORVISIBLE)
        console->cursor_shown = value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        console->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        console->mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
    return true;
}

static void start_vterm(Console *console)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop =
                                                       on_property};
    console->vterm = vterm_new(console->height, console->width);
    vterm_set_utf8(console->vterm, true);
    VTermScreen *screen = vterm_obtain_screen(console->vterm);
    vterm_screen_set_callbacks(screen, &CALLBACKS, console);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

/* Nothing of the tester's own terminal, locale or files may show through. */
static void set_environment(const Setup *setup)
{
    static const char *const UNSET[] = {
        "LINES",          "COLUMNS",
        "NO_COLOR",       "COLORTERM",
        "LC_ALL",         "LC_CTYPE",
        "TMUX",           "XDG_DATA_HOME",
        "XDG_STATE_HOME", "XDG_CONFIG_HOME",
        "SSH_CONNECTION", "STY",
    };
    for (int i = 0; i < LENGTH(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("TERM", setup->term ? setup->term : "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("HOME", setup->dir, true);
    for (int i = 0; i < LENGTH(setup->env) && setup->env[i]; i++)
        if (strchr(setup->env[i], '='))
            putenv(strdup(setup->env[i]));
        else
            unsetenv(setup->env[i]);
}

static void become(const Setup *setup, const char *const *argv)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    set_environment(setup);
    if (chdir(setup->dir) == 0)
        execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

int console_user_colour(int slot)
{
    return 0x102000 + slot;
}

Console *console_start(const Setup *setup, const char *const *argv)
{
    Console *console = allocate(sizeof *console);
    console->width = setup->width ? setup->width : 80;
    console->height = setup->height ? setup->height : 24;
    console->status = CONSOLE_RUNNING;
    console->mute = setup->mute;
    console->down.baud = setup->baud;
    console->down.delay = console->up.delay = setup->round_trip_ms * 500;
    console->palette_kind = setup->palette;
    for (int slot = 0; slot < LENGTH(console->palette); slot++)
        console->palette[slot] = console_user_colour(slot);
    ARRAY_RESERVE(console->raw, 1);
    console->raw.items[0] = '\0';
    start_vterm(console);

    struct winsize size = {.ws_row = (unsigned short)console->height,
                           .ws_col = (unsigned short)console->width};
    int far_end;
    if (openpty(&console->pty, &far_end, NULL, NULL, &size) != 0)
        abort();
    fcntl(console->pty, F_SETFD, FD_CLOEXEC);
    fcntl(console->pty, F_SETFL, O_NONBLOCK);
    tcgetattr(far_end, &console->first_modes);
    if (setup->stty_speed) {
        cfsetspeed(&console->first_modes, setup->stty_speed);
        tcsetattr(far_end, TCSANOW, &console->first_modes);
    }
    console->pid = fork();
    if (console->pid < 0)
        abort();
    if (console->pid == 0 && login_tty(far_end) == 0)
        become(setup, argv);
    close(far_end);
    return console;
}

void console_free(Console *console)
{
    if (console->status == CONSOLE_RUNNING) {
        kill(console->pid, SIGKILL);
        waitpid(console->pid, NULL, 0);
    }
    console_hang_up(console);
    vterm_free(console->vterm);
    line_free(&console->down);
    line_free(&console->up);
    ARRAY_FREE(console->raw);
    ARRAY_FREE(console->sequence);
    free(console->text);
    free(console);
}

/* Passes on what has arrived at the program's end, as far as it fits. */
static void deliver_keys(Console *console)
{
    while (line_next(&console->up) <= clock_now()) {
        Packet *first = &console->up.packets.items[0];
        ssize_t written = write(console->pty, first->bytes, first->size);
        first->size -= (size_t)MAX(written, 0);
        memmove(first->bytes, first->bytes + MAX(written, 0), first->size);
        if (first->size > 0)
            return;
        free(first->bytes);
        ARRAY_REMOVE(console->up.packets, 0);
    }
}

/* Sends what libvterm has to say: an answer, a click or a paste's mark. */
static void send_reply(Console *console, bool for_real)
{
    char reply[4096];
    size_t size = vterm_output_read(console->vterm, reply, sizeof reply);
    if (size > 0 && for_real)
        line_send(&console->up, reply, size, clock_now());
    deliver_keys(console);
}

static bool take_output(Console *console)
{
    char bytes[1 << 14];
    ssize_t size = read(console->pty, bytes, sizeof bytes);
    if (size <= 0)
        return false;
    line_send(&console->down, bytes, (size_t)size, clock_now());
    ARRAY_RESERVE(console->raw, console->raw.count + (int)size + 1);
    memcpy(console->raw.items + console->raw.count, bytes, (size_t)size);
    console->raw.count += (int)size;
    console->raw.items[console->raw.count] = '\0';
    return true;
}

/* xterm is sent two digits for each part, and rxvt four. */
static int read_colour(const char *text)
{
    int colour = 0;
    for (int i = 0; i < 3; i++) {
        colour = colour << 8 |
                 (int)strtol((char[]){text[0], text[1], 0}, NULL, 16);
        text += strcspn(text, "/") + (i < 2);
    }
    return colour;
}

static void obey_palette(Console *console, char *command)
{
    if (strncmp(command, "\033]104", 5) == 0)
        memset(console->palette, 0, sizeof console->palette);
    if (strncmp(command, "\033]4;", 4) != 0)
        return;
    unsigned char slot = (unsigned char)strtol(command + 4, &command, 10);
    unsigned colour = (unsigned)console->palette[slot];
    if (command[1] == '?') {
        char *answer = text_format(
            "\033]4;%d;rgb:%04x/%04x/%04x\033\\", slot, (colour >> 16) * 257,
            (colour >> 8 & 255) * 257, (colour & 255) * 257);
        console_type(console, answer);
        free(answer);
    } else if (console->palette_kind == PALETTE_WORKS) {
        console->palette[slot] = read_colour(command + strlen(";rgb:"));
    }
}

/* libvterm has one decoder for text that starts with ASCII, and another for
 * text that doesn't. A character that is split between two packets must go to
 * the second both times, or it is lost. */
static void show(Console *console, Packet packet)
{
    size_t head = packet.size;
    while (head > 0 && packet.bytes[head - 1] & 0x80)
        head--;
    vterm_input_write(console->vterm, packet.bytes, head);
    vterm_input_write(console->vterm, packet.bytes + head,
                      packet.size - head);
}

/* A byte at a time, so that the answers go in the order of the questions. */
static void show_with_palette(Console *console, Packet packet)
{
    for (size_t i = 0; i < packet.size; i++) {
        char byte = packet.bytes[i];
        int count = console->sequence.count;
        vterm_input_write(console->vterm, &byte, 1);
        send_reply(console, !console->mute);
        if (count > 1 && (byte == '\a' || byte == '\033')) {
            ARRAY_PUSH(console->sequence, '\0');
            obey_palette(console, console->sequence.items);
        }
        if (byte == '\033' || byte == '\a' || (count == 1 && byte != ']'))
            console->sequence.count = 0;
        if (byte == '\033' || console->sequence.count > 0)
            ARRAY_PUSH(console->sequence, byte);
    }
}

bool console_pump(Console *console, int64_t microseconds)
{
    int64_t due = MIN(line_next(&console->down), line_next(&console->up));
    int64_t wait = MAX(MIN(microseconds, due - clock_now()), 0);
    struct timespec time = {wait / 1000000, wait % 1000000 * 1000};
    struct pollfd pty = {console->pty, POLLIN, 0};
    /* A pty that the program has closed is always ready. */
    if (ppoll(&pty, 1, &time, NULL) > 0 && !take_output(console))
        poll(NULL, 0, 1);

    bool received = false;
    for (Packet packet; line_receive(&console->down, clock_now(), &packet);) {
        if (console->palette_kind == NO_PALETTE)
            show(console, packet);
        else
            show_with_palette(console, packet);
        free(packet.bytes);
        send_reply(console, !console->mute);
        received = true;
    }
    deliver_keys(console);
    return received;
}

bool console_is_over(Console *console)
{
    int status;
    if (console->status == CONSOLE_RUNNING &&
        waitpid(console->pid, &status, WNOHANG) > 0)
        console->status = WIFEXITED(status)
                              ? WEXITSTATUS(status)
                              : CONSOLE_SIGNALLED + WTERMSIG(status);
    console->is_over = console->status != CONSOLE_RUNNING &&
                       !take_output(console) &&
                       console->down.packets.count == 0;
    return console->is_over;
}

void console_type(Console *console, const char *keys)
{
    line_send(&console->up, keys, strlen(keys), clock_now());
    deliver_keys(console);
}

void console_paste(Console *console, const char *text)
{
    vterm_keyboard_start_paste(console->vterm);
    send_reply(console, true);
    console_type(console, text);
    vterm_keyboard_end_paste(console->vterm);
    send_reply(console, true);
}

void console_point(Console *console, int x, int y)
{
    vterm_mouse_move(console->vterm, y, x, VTERM_MOD_NONE);
    send_reply(console, true);
}

void console_button(Console *console, int button, bool down)
{
    vterm_mouse_button(console->vterm, button, down, VTERM_MOD_NONE);
    send_reply(console, true);
}

void console_click(Console *console, int x, int y)
{
    console_point(console, x, y);
    console_button(console, 1, true);
    console_button(console, 1, false);
}

void console_resize(Console *console, int width, int height)
{
    /* libvterm needs some size, even when the pty claims none. */
    if (width > 0 && height > 0) {
        console->width = width;
        console->height = height;
        vterm_set_size(console->vterm, height, width);
    }
    struct winsize size = {.ws_row = (unsigned short)height,
                           .ws_col = (unsigned short)width};
    ioctl(console->pty, TIOCSWINSZ, &size);
}

void console_hang_up(Console *console)
{
    if (console->pty >= 0)
        close(console->pty);
    console->pty = -1;
}

static Paint paint_of(VTermColor colour)
{
    bool is_own = colour.type & VTERM_COLOR_DEFAULT_MASK;
    return is_own ? PAINT_OWN : colour.indexed.idx;
}

Cell console_cell(const Console *console, int x, int y)
{
    VTermScreenCell seen = {0};
    vterm_screen_get_cell(vterm_obtain_screen(console->vterm),
                          (VTermPos){y, x}, &seen);
    Cell cell = {seen.chars[0] ? (wchar_t)seen.chars[0] : ' ',
                 {paint_of(seen.fg), paint_of(seen.bg), 0}};
    if (seen.chars[0] == UINT32_MAX)
        cell.glyph = 0;
    cell.style.effects =
        (unsigned char)((seen.attrs.bold ? BOLD : 0) |
                        (seen.attrs.underline ? UNDERLINE : 0) |
                        (seen.attrs.reverse ? REVERSE : 0));
    return cell;
}

const char *console_text(Console *console)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int y = 0; y < console->height; y++) {
        for (int x = 0; x < console->width; x++) {
            wchar_t glyph = console_cell(console, x, y).glyph;
            if (glyph)
                fprintf(out, "%lc", (wint_t)glyph);
        }
        fputc('\n', out);
    }
    free(console->text);
    return console->text = writer_close(&writer);
}

VTermPos console_cursor(const Console *console)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(console->vterm), &cursor);
    return cursor;
}

bool console_find(Console *console, const char *text, VTermPos *where)
{
    const char *at = console_text(console), *found = strstr(at, text);
    *where = (VTermPos){0, 0};
    while (found && at < found) {
        wchar_t glyph = text_next(&at);
        where->row += glyph == '\n';
        where->col = glyph == '\n' ? 0 : where->col + wcwidth(glyph);
    }
    return found;
}

bool console_modes_restored(const Console *console)
{
    const struct termios *first = &console->first_modes;
    struct termios now;
    return tcgetattr(console->pty, &now) == 0 &&
           now.c_iflag == first->c_iflag && now.c_oflag == first->c_oflag &&
           now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}
