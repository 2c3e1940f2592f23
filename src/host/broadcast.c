#include "host/broadcast.h"

#include "host/presence.h"
#include "match/match.h"

/* Watchers may come and go quickly, but are counted only this often. */
enum { COUNT_EVERY = SECOND / 4 };

static void update_status(Broadcast *broadcast, const Session *session,
                          bool allowed)
{
    broadcast->audience = allowed ? presence_count_watchers() : 0;
    if (session && allowed) {
        Summary game = summary_of(session);
        presence_set_status(PLAYING, &game);
    } else {
        presence_set_status(allowed || !session ? IN_LOBBY : PLAYING_UNSEEN,
                            NULL);
    }
}

void broadcast_stop(Broadcast *broadcast)
{
    if (*broadcast->path.text)
        journal_end(&broadcast->journal, broadcast->path.text);
    *broadcast->path.text = '\0';
}

static void write_journal(Broadcast *broadcast, const Store *store,
                          const Session *session)
{
    if (!*broadcast->path.text)
        broadcast->path = presence_journal_path(store, store->player);
    /* Only a server's log hears of a failure. */
    if (!journal_write(&broadcast->journal, broadcast->path.text, session))
        file_failed(IGNORE_PROBLEMS, broadcast->path.text, "write");
}

int64_t broadcast_update(Broadcast *broadcast, const Store *store,
                         const Session *session, bool allowed, int64_t now)
{
    /* At home, nothing is stored until there is a game. */
    if (session && session != broadcast->session)
        broadcast->is_present = presence_enter(store);
    broadcast->session = session;
    if (!broadcast->is_present)
        return NEVER;
    int64_t early = broadcast->counted_at + COUNT_EVERY - now;
    if (early <= 0) {
        broadcast->counted_at = now;
        update_status(broadcast, session, allowed);
    }
    if (session && allowed && broadcast->audience > 0)
        write_journal(broadcast, store, session);
    else
        broadcast_stop(broadcast);
    return early > 0 ? early : NEVER;
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    Broadcast *broadcast = (Broadcast *)observer;
    const Screen *screen = ui_game_screen(ui);
    int64_t next = broadcast_update(broadcast, ui->store,
                                    screen ? screen->played->session : NULL,
                                    ui->settings.watchers, now);
    ui->changed |= broadcast->audience != ui->audience;
    ui->audience = broadcast->audience;
    return next;
}

void broadcast_start(Broadcast *broadcast, Ui *ui)
{
    *broadcast = (Broadcast){.observer = {observe},
                             .is_present = ui->store->policy != NULL};
    ui_add_observer(ui, &broadcast->observer);
}
