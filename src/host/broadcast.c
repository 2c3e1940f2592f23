#include "host/broadcast.h"

#include "base/file.h"
#include "host/presence.h"
#include "match/match.h"

/* However fast watchers come and go, they are counted no more often. */
enum { COUNT_EVERY = SECOND / 4 };

static void take_stock(const Session *session, Ui *ui)
{
    int audience = ui->settings.watchers ? presence_audience() : 0;
    ui->changed |= audience != ui->audience;
    ui->audience = audience;
    if (session && ui->settings.watchers) {
        Summary game = summary_of(session);
        presence_tell(PLAYING, &game);
    } else {
        presence_tell(ui->settings.watchers || !session ? IN_LOBBY
                                                        : PLAYING_UNSEEN,
                      NULL);
    }
}

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->path)
        journal_end(&broadcast->journal, broadcast->path);
    free(broadcast->path);
    broadcast->path = NULL;
}

static void send_out(Broadcast *broadcast, const Session *session,
                     const Ui *ui)
{
    if (!session || ui->audience == 0 || !ui->settings.watchers) {
        broadcast_stop(broadcast);
        return;
    }
    if (!broadcast->path)
        broadcast->path = presence_journal_path(ui->store, ui->store->player);
    Problems ignored = {0}; /* only a server's log hears of it */
    if (!journal_write(&broadcast->journal, broadcast->path, session))
        file_failed(&ignored, broadcast->path, "write");
    problems_clear(&ignored);
}

static int64_t attend(Attendant *attendant, Ui *ui, int64_t now)
{
    Broadcast *broadcast = (Broadcast *)attendant;
    const Screen *screen = ui_game_screen(ui);
    const Session *session = screen ? screen->played->session : NULL;
    /* At home, nothing is stored until there is a game. */
    if (session && session != broadcast->session)
        broadcast->present = presence_enter(ui->store);
    broadcast->session = session;
    if (!broadcast->present)
        return NEVER;
    int64_t early = broadcast->counted + COUNT_EVERY - now;
    if (early <= 0) {
        broadcast->counted = now;
        take_stock(session, ui);
    }
    send_out(broadcast, session, ui);
    return early > 0 ? early : NEVER;
}

void broadcast_start(Broadcast *broadcast, Ui *ui)
{
    *broadcast = (Broadcast){.attendant = {attend},
                             .present = ui->store->policy != NULL};
    ARRAY_PUSH(ui->attendants, &broadcast->attendant);
}
