#include "host/notice.h"

#include "host/presence.h"
#include "store/folders.h"
#include "ui/dialog.h"

#include <errno.h>

enum { READ_EVERY = SECOND / 4 };

/* This file only grows, so that a session misses no notice. */
static Path notices_path(const Store *store)
{
    return folder_path(store, STORE_LIVE, "notices", "");
}

/* Reads into `news` what has been added since the last call. */
static void read_news(Notices *notices, const Store *store, char *news,
                      size_t size)
{
    FILE *in = fopen(notices_path(store).text, "re");
    if (!in)
        return;
    if (fseek(in, notices->shown, SEEK_SET) == 0)
        news[fread(news, 1, size - 1, in)] = '\0';
    notices->shown += (long)strlen(news);
    fclose(in);
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    Notices *notices = (Notices *)observer;
    int64_t early = notices->read_at + READ_EVERY - now;
    if (early > 0)
        return early;
    notices->read_at = now;
    char news[1000] = "";
    read_news(notices, ui->store, news, sizeof news);
    if (*news && ui->screens.count > 0) {
        if (news[strlen(news) - 1] == '\n')
            news[strlen(news) - 1] = '\0';
        dialog_tell(ui, "From the operator", news);
        ui_update_stack(ui);
    }
    return NEVER;
}

void notices_start(Notices *notices, Ui *ui)
{
    Path path = notices_path(ui->store);
    struct stat status;
    *notices = (Notices){
        {observe},
        .shown = stat(path.text, &status) == 0 ? (long)status.st_size : 0};
    ui_add_observer(ui, &notices->observer);
}

bool notice_give(const Store *store, const char *text, Problems *problems)
{
    Path path = notices_path(store);
    FILE *out = file_make_folders(path.text, problems)
                    ? fopen(path.text, "ae")
                    : NULL;
    if (out)
        fprintf(out, "%s\n", text);
    bool given = (out && fclose(out) == 0) ||
                 file_failed(problems, path.text, "write");
    presence_wake_all(store);
    return given;
}

static Phrase closed_message(const char *why)
{
    return phrase("this server is closed for maintenance%s%.*s",
                  *why && *why != '\n' ? ": " : "", (int)strcspn(why, "\r\n"),
                  why);
}

/* A player who connects after the list is made finds the file `closed`: see
 * login_admit. */
bool server_close(const Store *store, const char *why, Problems *problems)
{
    bool closed =
        file_replace(store_path(store, STORE_CLOSED).text, why, problems);
    Statuses who = closed ? presence_list(store) : (Statuses){0};
    EACH (const Status, status, who) {
        Store theirs = store_of(store, status->player);
        closed &=
            presence_take_over(&theirs, closed_message(why).text, problems);
        presence_leave();
    }
    ARRAY_FREE(who);
    return closed;
}

bool server_reopen(const Store *store, const char *unused, Problems *problems)
{
    (void)unused;
    return file_remove(store_path(store, STORE_CLOSED).text, problems);
}

bool server_is_open(const Store *store, Problems *problems)
{
    Path path = store_path(store, STORE_CLOSED);
    if (!file_exists(path.text))
        return true;
    char *why = file_read(path.text, 1, IGNORE_PROBLEMS);
    problem_in(problems, NULL, "%s", closed_message(why ? why : "").text);
    free(why);
    return false;
}
