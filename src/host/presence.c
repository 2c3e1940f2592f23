#include "host/presence.h"

#include "host/config.h"
#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#define ENDING ".here"

/* The bytes of the file that are locked. A watcher locks the byte at WATCHERS
 * plus its process id. */
enum { HERE, TAKEOVER, WATCHERS };

/* The file holds a status, and after it the reason for a takeover. */
enum { STATUS_SIZE = 8 * NAME_SIZE, WHY_SIZE = 512 };

const char *const ACTIVITY_NAMES[] = {"lobby", "playing", "unseen",
                                      "watching", NULL};

static const Column COLUMNS[] = {
    COLUMN(Status, player, COLUMN_TEXT),
    COLUMN(Status, doing, COLUMN_WORD, .words = ACTIVITY_NAMES),
    {0}};

static const Column WATCHER_COLUMNS[] = {COLUMN(Status, whom, COLUMN_TEXT),
                                         {0}};

static struct {
    int file, slots;
    char player[PLAYER_LENGTH + 1], whom[PLAYER_LENGTH + 1];
    Status written; /* all zeroes before the first write */
} self = {.file = -1, .slots = -1};

static Path live_path(const Store *store, const char *name,
                      const char *ending)
{
    return folder_path(store, STORE_LIVE, player_file_name(name).text,
                       ending);
}

Path presence_journal_path(const Store *store, const char *player)
{
    return live_path(store, player, ".journal");
}

static bool require_locks(int fd, const Store *store, Problems *problems)
{
    return lock_is_supported(fd) ||
           problem_in(problems, store->data,
                      "this folder has no file locks, which hosting and "
                      "watching need; use one on a local disk");
}

static int open_to_lock(const Store *store, const char *name,
                        const char *ending, Problems *problems)
{
    Path path = live_path(store, name, ending);
    int fd = -1;
    if (store_make_folders(store, path.text, problems) &&
        (fd = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666)) < 0)
        file_failed(problems, path.text, "write");
    if (fd >= 0 && !require_locks(fd, store, problems))
        file_close(&fd);
    return fd;
}

bool presence_check_locks(const Store *store, Problems *problems)
{
    int fd = open_to_lock(store, "seats", "", problems);
    bool works = fd >= 0;
    file_close(&fd);
    return works;
}

int presence_open_lock(const Store *store, const char *name,
                       Problems *problems)
{
    return open_to_lock(store, name, "", problems);
}

static void become_present(const Store *store)
{
    memcpy(self.player, store->player, sizeof self.player);
    unlink(presence_journal_path(store, store->player).text);
    presence_set_status(IN_LOBBY, NULL);
}

bool presence_enter(const Store *store)
{
    if (self.file >= 0)
        return true;
    /* A game works without watchers. */
    self.file = open_to_lock(store, store->player, ENDING, IGNORE_PROBLEMS);
    if (lock_take(self.file, HERE))
        become_present(store);
    else
        file_close(&self.file);
    return self.file >= 0;
}

/* A process that doesn't quit when asked is killed. Its last save is safe. */
bool presence_take_over(const Store *store, const char *why,
                        Problems *problems)
{
    self.file = open_to_lock(store, store->player, ENDING, problems);
    if (self.file < 0)
        return false;
    bool is_next = lock_await(self.file, TAKEOVER);
    (void)!pwrite(self.file, why, strlen(why) + 1, STATUS_SIZE);
    if (is_next && (lock_seize(self.file, HERE, SIGTERM) ||
                    lock_seize(self.file, HERE, SIGKILL))) {
        become_present(store);
        return true;
    }
    file_close(&self.file);
    return problem_in(problems, NULL, "%s has a session that can't be closed",
                      store->player);
}

void presence_admit_next(void)
{
    lock_release(self.file, TAKEOVER);
}

char *presence_takeover_reason(void)
{
    char why[WHY_SIZE] = "";
    (void)!pread(self.file, why, sizeof why - 1, STATUS_SIZE);
    return lock_holder(self.file, TAKEOVER) ? must_have(strdup(why)) : NULL;
}

/* The slot is freed first, so that the process that takes over can have
 * it. */
void presence_leave(void)
{
    file_close(&self.slots);
    file_close(&self.file);
    memset(&self.written, 0, sizeof self.written);
    *self.player = '\0';
}

/* Readers stop at the newline, so the end of a longer old line does no
 * harm. */
void presence_set_status(Activity doing, const Summary *game)
{
    Status status = {.doing = doing == IN_LOBBY && *self.whom ? WATCHING
                                                              : (int)doing};
    memcpy(status.whom, self.whom, sizeof status.whom);
    memcpy(status.player, self.player, sizeof status.player);
    if (game)
        status.game = *game;
    /* NOLINTNEXTLINE: padding that differs costs only a write */
    if (memcmp(&status, &self.written, sizeof status) == 0)
        return;
    memcpy(&self.written, &status, sizeof status);
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("here", out);
    columns_write(COLUMNS, &status, out);
    if (game)
        columns_write(SUMMARY_COLUMNS, game, out);
    if (status.doing == WATCHING)
        columns_write(WATCHER_COLUMNS, &status, out);
    fputc('\n', out);
    char *line = writer_close(&writer);
    (void)!pwrite(self.file, line, strlen(line), 0);
    free(line);
}

int presence_count_watchers(void)
{
    return lock_count(self.file, WATCHERS);
}

bool presence_read_status(int status_file, Status *status)
{
    char line[STATUS_SIZE] = "";
    *status = (Status){0};
    if ((status_file != self.file && !lock_holder(status_file, HERE)) ||
        pread(status_file, line, sizeof line - 1, 0) <= 0 ||
        columns_read(COLUMNS, line, status) ||
        !player_name_is_valid(status->player))
        return false;
    if (status->doing == PLAYING &&
        columns_read(SUMMARY_COLUMNS, line, &status->game))
        status->game = (Summary){0};
    if (status->doing == WATCHING &&
        columns_read(WATCHER_COLUMNS, line, status))
        *status->whom = '\0';
    return true;
}

static int open_to_read(const Store *store, const char *player)
{
    return open(live_path(store, player, ENDING).text, O_RDONLY | O_CLOEXEC);
}

/* Opening and closing our own file again would drop its locks. */
bool presence_find(const Store *store, const char *player, Status *status)
{
    if (!player_name_is_valid(player))
        return false;
    bool own = text_same(player, self.player);
    int fd = own ? self.file : open_to_read(store, player);
    bool found = presence_read_status(fd, status);
    if (found && status->doing != PLAYING_UNSEEN)
        status->audience = lock_count(fd, WATCHERS);
    if (!own)
        file_close(&fd);
    return found;
}

bool presence_explain_absence(const Store *store, const char *player,
                              Problems *problems)
{
    Path path = live_path(store, player, ENDING);
    errno = 0;
    int fd = player_name_is_valid(player) ? open_to_read(store, player) : -1;
    if (fd < 0 && errno == EACCES)
        file_failed(problems, path.text, "read");
    else if (fd < 0 || require_locks(fd, store, problems))
        problem_in(problems, NULL, "%s is not here now", player);
    file_close(&fd);
    return false;
}

Statuses presence_list(const Store *store)
{
    Statuses who = {0};
    Names names = store_list(store, STORE_LIVE, ENDING);
    for (int i = 0; i < names.count; i++) {
        Status status;
        *strrchr(names.items[i], '.') = '\0';
        if (presence_find(store, names.items[i], &status))
            ARRAY_PUSH(who, status);
    }
    names_free(&names);
    return who;
}

/* SIGURG does nothing to a process that isn't listening for it. */
static void wake_player(int status_file)
{
    pid_t player = lock_holder(status_file, HERE);
    if (player > 0)
        kill(player, SIGURG);
}

int presence_watch(const Store *store, const char *player)
{
    int status_file =
        text_same(player, self.player) ? -1 : open_to_read(store, player);
    if (lock_mark(status_file, WATCHERS + (off_t)getpid()))
        wake_player(status_file);
    else
        file_close(&status_file);
    snprintf(self.whom, sizeof self.whom, "%s",
             status_file < 0 ? "" : player);
    return status_file;
}

void presence_stop_watching(int status_file)
{
    lock_release(status_file, WATCHERS + (off_t)getpid());
    wake_player(status_file);
    close(status_file);
    *self.whom = '\0';
}

void presence_wake_all(const Store *store)
{
    Statuses who = presence_list(store);
    EACH (const Status, status, who) {
        int fd = open_to_read(store, status->player);
        wake_player(fd);
        file_close(&fd);
    }
    ARRAY_FREE(who);
}

bool presence_take_slot(const Store *store, bool only_prints,
                        Problems *problems)
{
    enum { SPARE_LISTS = 8 };
    int count =
        host_config(store)->sessions + (only_prints ? SPARE_LISTS : 0);
    if (self.slots >= 0)
        return true;
    self.slots =
        presence_open_lock(store, only_prints ? "lists" : "seats", problems);
    if (self.slots < 0)
        return false;
    for (int slot = 0; slot < count; slot++)
        if (lock_take(self.slots, slot))
            return true;
    file_close(&self.slots);
    return problem_in(problems, NULL,
                      "this server is full; try again in a while");
}
