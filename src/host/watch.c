#include "host/watch.h"

#include "host/presence.h"
#include "screens/menus/game_label.h"
#include "screens/play/cards_page.h"
#include "screens/play/mode_screen.h"
#include "screens/play/sidebar.h"
#include "store/journal.h"
#include "ui/page.h"
#include "ui/widgets.h"

/* The journal is read at every tick while the game moves, and for a second
 * after. Otherwise it is read a few times a second. */
enum { FAST_READ_TICKS = TICKS_PER_SECOND, CHECK_EVERY = SECOND / 5 };

typedef struct {
    Screen screen;
    Stage stage; /* with no session until the first journal */
    char player[PLAYER_LENGTH + 1];
    Path path;
    int status_file;
    bool here;
    Activity doing;
    Follower follower;
    int fast_reads_left;
} Watcher;

static void show_new_game(Watcher *watcher, Ui *ui)
{
    Stage before = watcher->stage;
    Session *session = watcher->follower.replay.session;
    stage_stop(&watcher->stage);
    stage_start(&watcher->stage, ui, session);
    watcher->screen.map = session->map;
    if (session->world.wave == 0) /* the message is about the last game */
        ui->message = (Message){0};
    if (before.session && map_has_tile(session->map, before.cursor))
        watcher->stage.cursor = before.cursor;
}

static void catch_up(Watcher *watcher, Ui *ui)
{
    Problems problems = {.file = watcher->player};
    bool had_journal = watcher->follower.in;
    Followed followed =
        follower_catch_up(&watcher->follower, watcher->path.text, &problems);
    if (followed == FOLLOWED_NEW)
        show_new_game(watcher, ui);
    if (followed != FOLLOWED_NOTHING)
        watcher->fast_reads_left = FAST_READ_TICKS;
    ui->changed |= followed != FOLLOWED_NOTHING ||
                   had_journal != (watcher->follower.in != NULL);
    if (problems.count > 0)
        ui_say(ui, INK_BAD, "%s", problems.lines[0]);
    problems_clear(&problems);
}

static void tick(Screen *screen, Ui *ui)
{
    Watcher *watcher = (Watcher *)screen;
    watcher->fast_reads_left--;
    flashes_age(&watcher->stage.flashes);
    catch_up(watcher, ui);
}

static int pace(const Screen *screen)
{
    return ((const Watcher *)screen)->fast_reads_left > 0 ? PACE_NORMAL : 0;
}

static void check_player(Screen *screen, Ui *ui)
{
    Watcher *watcher = (Watcher *)screen;
    screen->alarm = ui->now + CHECK_EVERY;
    /* The help may be showing the map, which a new journal would free. */
    if (ui->last_on_top != screen)
        return;
    Status status;
    bool here = presence_read_status(watcher->status_file, &status);
    ui->changed |=
        here != watcher->here || status.doing != (int)watcher->doing;
    watcher->here = here;
    watcher->doing = (Activity)status.doing;
    catch_up(watcher, ui);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Watcher *watcher = (Watcher *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    /* A watcher may look around, but can't control time. */
    if (watcher->stage.session &&
        (act.action <= ACTION_FAR_RIGHT || act.action == ACTION_TILE ||
         act.action == ACTION_NEXT || act.action == ACTION_PREVIOUS ||
         act.action == ACTION_WAVES || act.action == ACTION_CARDS ||
         act.action == ACTION_ZOOM))
        stage_act(&watcher->stage, act);
}

static Topic topic(const Screen *screen)
{
    const Stage *stage = &((const Watcher *)screen)->stage;
    return stage->session ? details_topic(stage)
                          : (Topic){.kind = TOPIC_NONE};
}

/* What to say after the player's name, or NULL while the game is on. */
static const char *news_of(const Watcher *watcher)
{
    if (!watcher->here)
        return "has left. This goes on if they come back.";
    if (watcher->doing == PLAYING_UNSEEN)
        return "has turned watchers off.";
    if (!watcher->follower.in)
        return watcher->doing == PLAYING
                   ? "is playing. The game shows at their next move."
                   : "is not in a game. This goes on when they are.";
    int outcome = summary_of(watcher->stage.session).outcome;
    return outcome == OPEN   ? NULL
           : outcome == WON  ? "has won."
           : outcome == LOST ? "has lost."
                             : "has drawn.";
}

static void draw_game(Watcher *watcher, Ui *ui)
{
    enum { SPEED_WIDTH = 12 }; /* the journal doesn't give the speed */
    const ModeScreen *mode = mode_screen(watcher->screen.map);
    mode->draw(&watcher->stage);
    mode->draw_preview(&watcher->stage);
    Pen pen = ui_pen(ui, ui->layout.status);
    pen = pen_column(&pen, pen.box.width - SPEED_WIDTH - 1, SPEED_WIDTH);
    pen_paper(&pen, pen.box, INK_BAR);
    if (watcher->here && watcher->follower.in)
        pen_right(&pen, INK_GOOD, "Live");
}

static void draw(Screen *screen, Ui *ui)
{
    Watcher *watcher = (Watcher *)screen;
    if (watcher->stage.session)
        draw_game(watcher, ui);
    else
        title_bar(ui, "Watching");
    const char *news = news_of(watcher);
    Pen pen = ui_pen(ui, ui->layout.message);
    if (news) {
        pen_paper(&pen, pen.box, INK_PAPER);
        pen_write(&pen, INK_STRONG, "%s %s", watcher->player, news);
    }
    pen = key_bar(ui);
    pen_write(&pen, INK_TITLE, "Watching %s  ", watcher->player);
    if (watcher->stage.session && stage_world(&watcher->stage)->towers.count)
        button(ui, &pen, ACTION_NEXT, "next tower");
    button(ui, &pen, ACTION_CANCEL, "back");
    if (watcher->stage.session && screen->map->waves.count > 0)
        button(ui, &pen, ACTION_WAVES, "waves");
    if (watcher->stage.session && game_has_cards(screen->map))
        button(ui, &pen, ACTION_CARDS, "cards");
}

static void close_watch(Screen *screen, Ui *ui)
{
    (void)ui;
    Watcher *watcher = (Watcher *)screen;
    presence_stop_watching(watcher->status_file);
    stage_stop(&watcher->stage);
    follower_free(&watcher->follower);
}

bool watch_is_allowed(const Store *store, const char *player,
                      Problems *problems)
{
    Status status;
    if (store->policy && text_same(player, store->player))
        return problem_in(problems, NULL, "%s is you", store->player);
    if (!presence_find(store, player, &status))
        return presence_explain_absence(store, player, problems);
    return status.doing != PLAYING_UNSEEN ||
           problem_in(problems, NULL, "%s has turned watchers off",
                      status.player);
}

void watch_open(Ui *ui, const char *player)
{
    static const ScreenOps OPS = {IN_REPLAY,
                                  .draw = draw,
                                  .act = act,
                                  .pace = pace,
                                  .tick = tick,
                                  .on_alarm = check_player,
                                  .on_top = check_player,
                                  .topic = topic,
                                  .close = close_watch};
    Problems problems = {0};
    int status_file = watch_is_allowed(ui->store, player, &problems)
                          ? presence_watch(ui->store, player)
                          : -1;
    if (status_file < 0) {
        ui_say(ui, INK_BAD, "%s.",
               problems.count ? problems.cause
                              : "That game can't be watched from here");
        problems_clear(&problems);
        return;
    }
    Watcher *watcher = ui_push(ui, &OPS, sizeof *watcher);
    snprintf(watcher->player, sizeof watcher->player, "%s", player);
    watcher->path = presence_journal_path(ui->store, player);
    watcher->status_file = status_file;
    watcher->follower.smooths_jumps = true;
}

typedef struct {
    Page page;
    Statuses who;
} WhoPage;

static int load(void *self)
{
    WhoPage *page = self;
    ARRAY_FREE(page->who);
    page->who = presence_list(page->page.ui->store);
    return page->who.count;
}

static Phrase player_in(const void *self, int row)
{
    return phrase("%s", ((const WhoPage *)self)->who.items[row].player);
}

static void draw_title(const void *self, Pen *pen)
{
    pen_right(pen, INK_DIM, "%d here", ((const WhoPage *)self)->who.count);
}

static void write_row(const void *self, Row *row)
{
    const Status *status = &((const WhoPage *)self)->who.items[row->index];
    const Summary *game = &status->game;
    cell(row, INK_TEXT, "%s", status->player);
    if (status->doing == WATCHING) {
        cell_to_end(row, INK_DIM, "watching %s", status->whom);
    } else if (status->doing != PLAYING) {
        cell_to_end(row, INK_DIM,
                    status->doing == IN_LOBBY ? "not in a game"
                                              : "playing, with watchers off");
    } else {
        cell(row, INK_TEXT, "%s", game->name);
        cell(row, INK_DIM, "%s", difficulty_of(game).text);
        cell_right(row, INK_TEXT, "%d", game->wave);
        cell_right(row, INK_TEXT, "%s", figure(game->lives).text);
        cell_right(row, INK_TEXT, "%s", figure(game->score).text);
        if (status->audience > 0)
            cell_right(row, INK_GOLD, "%d", status->audience);
    }
}

static void watch_chosen(void *self)
{
    const Page *page = self;
    watch_open(page->ui, player_in(page, page->list.chosen).text);
}

static void close_who(void *self)
{
    ARRAY_FREE(((WhoPage *)self)->who);
}

static const PageType WHO = {
    .title = "Who is playing",
    .draw_title = draw_title,
    .headings = {"Player", "Map", "", "Wave", "Lives", "Score", "Watchers"},
    .write_row = write_row,
    .empty = "Nobody is playing now.",
    .keys = {{ACTION_SELECT, "watch", .run = watch_chosen},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .reload_time = 2 * (int64_t)SECOND,
    .row_id = player_in,
    .close = close_who,
};

void who_open(Ui *ui)
{
    page_open(ui, &WHO, sizeof(WhoPage));
}
