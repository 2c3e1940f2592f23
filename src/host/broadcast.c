#include "host/broadcast.h"

#include "base/file.h"
#include "host/presence.h"
#include "match/match.h"

/* However fast watchers come and go, they are counted no more often. */
enum { COUNT_EVERY = SECOND / 4 };

static void take_stock(Broadcast *broadcast, const Session *session,
                       bool allowed)
{
    broadcast->audience = allowed ? presence_audience() : 0;
    if (session && allowed) {
        Summary game = summary_of(session);
        presence_tell(PLAYING, &game);
    } else {
        presence_tell(allowed || !session ? IN_LOBBY : PLAYING_UNSEEN, NULL);
    }
}

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->path)
        journal_end(&broadcast->journal, broadcast->path);
    free(broadcast->path);
    broadcast->path = NULL;
}

static void send_out(Broadcast *broadcast, const Store *store,
                     const Session *session)
{
    if (!broadcast->path)
        broadcast->path = presence_journal_path(store, store->player);
    Problems ignored = {0}; /* only a server's log hears of it */
    if (!journal_write(&broadcast->journal, broadcast->path, session))
        file_failed(&ignored, broadcast->path, "write");
    problems_clear(&ignored);
}

int64_t broadcast_update(Broadcast *broadcast, const Store *store,
                         const Session *session, bool allowed, int64_t now)
{
    /* At home, nothing is stored until there is a game. */
    if (session && session != broadcast->session)
        broadcast->present = presence_enter(store);
    broadcast->session = session;
    if (!broadcast->present)
        return NEVER;
    int64_t early = broadcast->counted + COUNT_EVERY - now;
    if (early <= 0) {
        broadcast->counted = now;
        take_stock(broadcast, session, allowed);
    }
    if (session && allowed && broadcast->audience > 0)
        send_out(broadcast, store, session);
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
                             .present = ui->store->policy != NULL};
    ui_add_observer(ui, &broadcast->observer);
}
