#include "support/seat.h"

#include "term/terminal.h"

#include <ctype.h>
#include <ftw.h>
#include <signal.h>

/* In microseconds. Only a test that is failing waits so long. */
enum { PATIENCE = 60000000, GLANCE = 20000 };

static char dir[] = "/tmp/glacis-seat-XXXXXX";

static int remove_one(const char *path, const struct stat *status, int type,
                      struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_dir(void)
{
    nftw(dir, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

const char *seat_dir(void)
{
    if (strstr(dir, "XXXXXX")) {
        ck_assert_ptr_nonnull(mkdtemp(dir));
        atexit(remove_dir);
    }
    return dir;
}

void seat_write(const char *name, const char *text)
{
    char *path = text_format("%s/%s", seat_dir(), name);
    FILE *out = fopen(path, "w");
    ck_assert_ptr_nonnull(out);
    fputs(text, out);
    ck_assert_int_eq(fclose(out), 0);
    free(path);
}

Console *seat_play_list(Setup setup, const char *const *arguments)
{
    const char *argv[32] = {getenv("GLACIS")};
    int count = 1;
    ck_assert_msg(argv[0], "GLACIS must be the game's full path");
    if (!setup.dir)
        setup.dir = seat_dir();
    while (*arguments && count < LENGTH(argv) - 3)
        argv[count++] = *arguments++;
    argv[count++] = "--dir";
    argv[count] = setup.dir;
    return console_start(&setup, argv);
}

Console *seat_shell(Setup setup, const char *command)
{
    if (!setup.dir)
        setup.dir = seat_dir();
    return console_start(&setup, (const char *[]){"sh", "-c", command, NULL});
}

void seat_leave(Console *console)
{
    if (console->status == CONSOLE_RUNNING)
        kill(console->pid, SIGTERM);
    await_exit(console, 0);
    console_free(console);
}

void click_text(Console *console, const char *text)
{
    VTermPos where;
    AWAIT(console, console_find(console, text, &where));
    console_click(console, where.col, where.row);
}

/* The first page's hint names some of the items too. */
void click_under_more(Console *console, const char *item)
{
    click_text(console, "More...");
    await_text(console, "Saved games");
    click_text(console, item);
}

int64_t number_after(Console *console, const char *label)
{
    const char *at = strstr(console_text(console), label);
    if (!at)
        return -1;
    at += strlen(label);
    at += strspn(at, " ");
    return isdigit((unsigned char)*at) ? strtoll(at, NULL, 10) : -1;
}

void seat_linger(Console *console, int64_t microseconds)
{
    int64_t end = clock_now() + microseconds;
    while (clock_now() < end)
        console_pump(console, end - clock_now());
}

int64_t seat_deadline(void)
{
    return clock_now() + PATIENCE;
}

/* On a busy machine, any game that is meant to be lost may pause itself
 * first. The person who waits for it then presses a key, once. */
static void end_safety_pause(Console *console)
{
    bool is_shown = strstr(console_text(console), "you seemed to be away");
    if (is_shown && !console->saw_safety_pause)
        console_type(console, "~");
    console->saw_safety_pause = is_shown;
}

/* Check has room for a message of 4 KB, so the screen is printed apart. */
void seat_pump(Console *console, int64_t deadline, const char *awaited,
               const char *file, int line)
{
    bool was_over = console->is_over;
    if (was_over || clock_now() > deadline) {
        fputs(console_text(console), stderr);
        ck_abort_msg("%s:%d: %s before %s", file, line,
                     was_over ? "the program ended" : "time ran out",
                     awaited);
    }
    if (console_pump(console, GLANCE) && !console->is_away)
        end_safety_pause(console);
    console_is_over(console);
}
