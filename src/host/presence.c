#include "host/presence.h"

#include "base/file.h"
#include "store/lock.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#define ENDING ".here"

/* The bytes that are locked. A watcher adds its process id to the last. */
enum { HERE, KNOCKING, WATCHING };

const char *const DOING_NAMES[] = {"lobby", "playing", "unseen", NULL};

static const Column COLUMNS[] = {
    COLUMN(Status, player, COLUMN_TEXT),
    COLUMN(Status, doing, COLUMN_WORD, .words = DOING_NAMES),
    {0}};

static struct {
    int file, seats;
    char player[PLAYER_LENGTH + 1];
    char *told;
} self = {.file = -1, .seats = -1};

static char *live_path(const Store *store, const char *name,
                       const char *ending)
{
    char *folder = store_path(store, PLACE_LIVE);
    char *path = folder ? text_format("%s/%s%s", folder,
                                      player_file_name(name).text, ending)
                        : NULL;
    free(folder);
    return path;
}

char *presence_journal_path(const Store *store, const char *player)
{
    return live_path(store, player, ".journal");
}

static int open_to_lock(const Store *store, const char *name,
                        const char *ending, Problems *problems)
{
    char *path = live_path(store, name, ending);
    int fd = -1;
    if (path && file_make_folders(path, problems) &&
        (fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666)) < 0)
        file_failed(problems, path, "write");
    free(path);
    return fd;
}

static void close_file(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void settle_in(const Store *store)
{
    memcpy(self.player, store->player, sizeof self.player);
    char *stale = presence_journal_path(store, store->player);
    unlink(stale);
    free(stale);
    presence_tell(IN_LOBBY, NULL);
}

bool presence_enter(const Store *store)
{
    if (self.file >= 0)
        return true;
    Problems ignored = {0}; /* a game can do without an audience */
    self.file = open_to_lock(store, store->player, ENDING, &ignored);
    problems_clear(&ignored);
    if (lock_take(self.file, HERE))
        settle_in(store);
    else
        close_file(&self.file);
    return self.file >= 0;
}

/* A process that can't even save has to go too. Its last save is whole. */
bool presence_take_over(const Store *store, Problems *problems)
{
    self.file = open_to_lock(store, store->player, ENDING, problems);
    if (self.file < 0)
        return false;
    if (lock_await(self.file, KNOCKING) &&
        (lock_seize(self.file, HERE, SIGTERM) ||
         lock_seize(self.file, HERE, SIGKILL))) {
        settle_in(store);
        return true;
    }
    close_file(&self.file);
    return problem_in(problems, NULL, "%s has a session that can't be closed",
                      store->player);
}

void presence_admit_next(void)
{
    lock_release(self.file, KNOCKING);
}

bool presence_is_wanted(void)
{
    return lock_holder(self.file, KNOCKING) != 0;
}

/* The seat goes first, so that it is free for whoever is taking over. */
void presence_leave(void)
{
    close_file(&self.seats);
    close_file(&self.file);
    free(self.told);
    self.told = NULL;
    *self.player = '\0';
}

/* Readers stop at the newline, so what is left of a longer line can stay. */
void presence_tell(Doing doing, const Summary *game)
{
    Status status = {.doing = (int)doing};
    memcpy(status.player, self.player, sizeof status.player);
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("here", out);
    columns_write(COLUMNS, &status, out);
    if (game)
        columns_write(SUMMARY_COLUMNS, game, out);
    fputc('\n', out);
    char *line = writer_close(&writer);
    if (!self.told || strcmp(line, self.told) != 0)
        (void)!pwrite(self.file, line, strlen(line), 0);
    free(self.told);
    self.told = line;
}

static int audience_of(int fd)
{
    return lock_count(fd, WATCHING, INT32_MAX);
}

int presence_audience(void)
{
    return audience_of(self.file);
}

bool presence_look(int ticket, Status *status)
{
    char line[8 * NAME_SIZE] = "";
    *status = (Status){0};
    if ((ticket != self.file && !lock_holder(ticket, HERE)) ||
        pread(ticket, line, sizeof line - 1, 0) <= 0 ||
        columns_read(COLUMNS, line, status) ||
        !player_name_is_valid(status->player))
        return false;
    if (status->doing == PLAYING &&
        columns_read(SUMMARY_COLUMNS, line, &status->game))
        status->game = (Summary){0};
    return true;
}

static int open_to_read(const Store *store, const char *player)
{
    char *path = live_path(store, player, ENDING);
    int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    free(path);
    return fd;
}

/* Opening and closing our own file again would drop its locks. */
bool presence_find(const Store *store, const char *player, Status *status)
{
    if (!player_name_is_valid(player))
        return false;
    bool own = text_same(player, self.player);
    int fd = own ? self.file : open_to_read(store, player);
    bool found = presence_look(fd, status);
    if (found && status->doing != PLAYING_UNSEEN)
        status->audience = audience_of(fd);
    if (!own)
        close_file(&fd);
    return found;
}

WhoScreen presence_list(const Store *store)
{
    WhoScreen who = {0};
    char *folder = store_path(store, PLACE_LIVE);
    Names names = file_list(folder, ENDING);
    for (int i = 0; i < names.count; i++) {
        Status status;
        *strrchr(names.items[i], '.') = '\0';
        if (presence_find(store, names.items[i], &status))
            ARRAY_PUSH(who, status);
    }
    names_free(&names);
    free(folder);
    return who;
}

/* SIGURG does nothing to a process that isn't listening for it. */
static void nudge(int ticket)
{
    pid_t player = lock_holder(ticket, HERE);
    if (player > 0)
        kill(player, SIGURG);
}

int presence_watch(const Store *store, const char *player)
{
    int ticket =
        text_same(player, self.player) ? -1 : open_to_read(store, player);
    if (lock_mark(ticket, WATCHING + (off_t)getpid()))
        nudge(ticket);
    else
        close_file(&ticket);
    return ticket;
}

void presence_stop_watching(int ticket)
{
    lock_release(ticket, WATCHING + (off_t)getpid());
    nudge(ticket);
    close(ticket);
}

bool presence_take_seat(const Store *store, int count, Problems *problems)
{
    if (self.seats >= 0)
        return true;
    self.seats = open_to_lock(store, "seats", "", problems);
    if (self.seats < 0)
        return false;
    for (int seat = 0; seat < count; seat++)
        if (lock_take(self.seats, seat))
            return true;
    close_file(&self.seats);
    return problem_in(problems, NULL,
                      "this server is full; try again in a while");
}
