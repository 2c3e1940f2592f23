#include "screens/together/game.h"

#include "base/plural.h"
#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "screens/play/controls.h"
#include "screens/together/gifts.h"
#include "screens/together/talk.h"
#include "ui/dialog.h"

typedef struct SharedGame {
    Observer observer;
    Controls controls;
    Game *game;
    void (*seat)(Ui *ui, Table *table);
    Chatter chatter;
    int64_t changes, tick; /* as last seen */
    int countdown;
    bool was_held_up;
    int64_t left_at; /* when the player could last see the game */
} SharedGame;

static void agree(Screen *screen, Ui *ui, int wave)
{
    (void)ui;
    if (wave)
        table_ask_rewind(screen->played->table, wave);
}

/* A question that got in the way of the game could be asked to spoil it, so
 * it is put only once the game is over. */
static void tell_of_rewind(Game *game, const TableNews *news)
{
    Ui *ui = game->stage.ui;
    const char *name = game->stage.names[news->seat];
    Phrase where = phrase(
        "%s wave %d", news->value < 0 ? "before building for" : "just before",
        abs(news->value));
    int missing = lockstep_missing_voter(&game->match.table->copy);
    if (missing != NOBODY) {
        ui_say_lasting(ui, INK_HINT,
                       phrase("A rewind needs everyone, and %s is away.",
                              game->stage.names[missing])
                           .text);
    } else if (news->seat == game->stage.seat) {
        ui_say_lasting(
            ui, INK_HINT,
            "A rewind needs everyone: the others have been asked.");
    } else if (game->match.ended) {
        ui_close_above(ui, &game->screen);
        Dialog *dialog = dialog_open(
            ui, &game->screen, "Rewind",
            phrase("%s asks to go back to %s.", name, where.text).text,
            agree);
        dialog_add(dialog, news->value, "Agree");
        dialog_add(dialog, 0, "Not now");
    } else {
        ui_say_lasting(
            ui, INK_GOLD,
            phrase(
                "%s asks to go back to %s. To agree, choose that under %s.",
                name, where.text, ui_key(ui, ACTION_REWIND).text)
                .text);
    }
}

static Phrase phrase_news(const Game *game, const TableNews *news)
{
    const char *name = game->stage.names[news->seat];
    bool is_own = news->seat == game->stage.seat;
    bool is_duel = lockstep_is_duel(&game->match.table->copy);
    switch (news->type) {
    case TABLE_JOINED:
        return phrase(is_own ? "You are back." : "%s is here.", name);
    case TABLE_LEFT:
        return is_own || is_duel
                   ? (Phrase){""}
                   : phrase("%s has gone. Their towers fight on.", name);
    case TABLE_PAUSED:
        return is_own || news->value
                   ? (Phrase){""}
                   : phrase("%s has ended the pause.", name);
    case TABLE_PAUSE_REFUSED:
        return phrase("%s",
                      !is_own ? ""
                      : is_duel
                          ? "A match between two people has no pause."
                          : "You can pause again after 30 seconds of play.");
    case TABLE_REWOUND:
        return phrase("Back to before wave %d.", abs(news->value));
    case TABLE_FORFEITED:
        return phrase("%s stayed away for a minute, and forfeits.", name);
    case TABLE_REMATCH:
        return is_own ? (Phrase){""}
                      : phrase("%s is waiting to play again.", name);
    case TABLE_RELOADED:
        return phrase(
            "This copy of the game had gone wrong, and has been reloaded.");
    case TABLE_REPLACED:
        return phrase("You have taken that seat from another terminal.");
    case TABLE_WRITE_FAILED:
        return phrase("The game's file can't be written: %s.",
                      strerror(news->value));
    case TABLE_TOO_FAST:
        return phrase("Too fast: wait a moment, and try again.");
    case TABLE_TOO_MANY:
        return phrase("You have given the most commands that one seat may "
                      "give in this game.");
    case TABLE_CHAT_OFF: return phrase("Chat is off on this server.");
    default: return (Phrase){""};
    }
}

static void take_news(SharedGame *shared, const TableNews *news, int64_t now)
{
    Game *game = shared->game;
    if (news->type == TABLE_POINTED)
        talk_show_pointer(&shared->chatter, news->seat, news->tile, now);
    if (news->type == TABLE_RENAMED) {
        Seating *seating = &game->match.session->seating;
        *seating = table_seating(game->match.table);
        memcpy(game->stage.names, seating->names, sizeof seating->names);
    }
    if (news->type == TABLE_REWIND_ASKED)
        tell_of_rewind(game, news);
    if (news->type == TABLE_REWOUND || news->type == TABLE_RELOADED)
        stage_forget(&game->stage);
    if (news->type == TABLE_REPLACED)
        ui_go_home(game->stage.ui);
    Phrase text = phrase_news(game, news);
    if (*text.text)
        ui_say_lasting(game->stage.ui, INK_GOLD, text.text);
}

/* Alone with bots, a menu or the help stops the clock, as it always does. */
static bool is_reading(const Game *game)
{
    const Ui *ui = game->stage.ui;
    const Roster *roster = game->stage.roster;
    const ScreenOps *top = (*ARRAY_LAST(ui->screens))->ops;
    bool shows_board =
        top == game->screen.ops || (top->overlay && top->scope == IN_GAME);
    return !shows_board && roster_count(roster, SEAT_PRESENT) == 1;
}

static void show_table(SharedGame *shared, Ui *ui, int64_t now)
{
    Stage *stage = &shared->game->stage;
    const Table *table = shared->game->match.table;
    int countdown = heartbeat_countdown(table, now);
    ui->changed |=
        table->changes != shared->changes || countdown != shared->countdown;
    ui->has_shared_clock =
        lockstep_pace(&table->copy) > 0 && !table->is_reading;
    /* An old message would hide the advice, which says why. */
    bool is_held_up = countdown >= 0 || table->is_away ||
                      stage->roster->pauser != NOBODY ||
                      lockstep_awaited(&table->copy) != NOBODY;
    if (is_held_up && !shared->was_held_up)
        ui->message = (Message){0};
    shared->was_held_up = is_held_up;
    shared->changes = table->changes;
    shared->countdown = countdown;
    stage->paused = stage->roster->pauser != NOBODY;
    stage->pace = lockstep_is_duel(&table->copy)
                      ? PACE_NORMAL
                      : MIN(roster_pace(stage->roster), ui->max_pace);
}

/* A player who is away first gets their seat back, with their own key. */
static void show_safety_pause(Game *game)
{
    bool is_paused =
        game->stage.roster->is_safety_paused && !game->match.table->is_away;
    if (is_paused && !game->safety_pause)
        game_pause_for_safety(game);
    if (!is_paused && game->safety_pause) {
        game->safety_pause->closed = true;
        game->stage.ui->changed = true;
    }
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    SharedGame *shared = (SharedGame *)observer;
    Game *game = shared->game;
    Table *table = game->match.table;
    if (game->screen.closed)
        return NEVER;
    table->is_away &= ui->last_input <= shared->left_at;
    table->is_reading = is_reading(game);
    table->silence = game_silence(game);
    bool was_ended = game->match.ended;
    int64_t soonest = match_attend(&game->match, now);
    int64_t tick = stage_world(&game->stage)->tick;
    for (int64_t i = MIN(tick - shared->tick, TICKS_PER_SECOND); i > 0; i--)
        flashes_age(&game->stage.flashes);
    shared->tick = tick;
    if (was_ended != game->match.ended)
        ui_close_above(ui, &game->screen);
    game_follow_up(game);
    for (TableNews news; table_next_news(table, &news); ui->changed = true)
        take_news(shared, &news, now);
    show_table(shared, ui, now);
    show_safety_pause(game);
    return sooner(soonest, talk_update(&shared->chatter, game, now));
}

static void change_pace(Game *game, Action action)
{
    Table *table = game->match.table;
    Ui *ui = game->stage.ui;
    int own = table_own_seat(table)->pace;
    if (lockstep_is_duel(&table->copy)) {
        ui_say(ui, INK_BAD, "A match between two people has one speed.");
        return;
    }
    table_ask_pace(table, MIN(action == ACTION_FASTER ? own * 2 : own / 2,
                              ui->max_pace));
    own = table_own_seat(table)->pace;
    if (own > roster_pace(table_roster(table)))
        ui_say(ui, INK_HINT,
               "You ask for %dx. The game goes at the slowest that is asked.",
               own / PACE_NORMAL);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Game *game = (Game *)screen;
    Table *table = game->match.table;
    if (table->is_away) /* this key only brings the player back */
        return;
    switch (act.action) {
    case ACTION_PAUSE: table_ask_pause(table, !game->stage.paused); break;
    case ACTION_SLOWER:
    case ACTION_FASTER: change_pace(game, act.action); break;
    case ACTION_SAY: talk_ask(game); break;
    case ACTION_POINT: talk_point(game); break;
    case ACTION_PLAYERS: gifts_open(game); break;
    case ACTION_AUTO:
    case ACTION_STEP:
    case ACTION_STEP_BACK:
    case ACTION_STEP_PHASE:
        ui_say(ui, INK_BAD, "Time is shared in this game.");
        break;
    default: DEFENCE_CONTROLS.act(screen, ui, act);
    }
    if (map_is_coop(screen->map))
        table_move_cursor(table, game->stage.cursor);
}

static Phrase phrase_wait(const Game *game, int awaited)
{
    const Roster *roster = game->stage.roster;
    const Seat *seat = &roster->seats[awaited];
    return roster->all_have_left
               ? phrase("Waiting for %s to come back. The match is saved.",
                        seat->name)
               : phrase("%s has gone, and forfeits in %d seconds.",
                        seat->name, FORFEIT_SECONDS - seat->waited);
}

static Phrase advice(const Game *game)
{
    const Stage *stage = &game->stage;
    const Table *table = game->match.table;
    int awaited = lockstep_awaited(&table->copy),
        countdown = game->shared->countdown;
    KeyName ready = ui_key(stage->ui, ACTION_WAVE);
    if (table->is_away && awaited != NOBODY)
        return stage->roster->all_have_left
                   ? phrase("The match is waiting. Press any key when you "
                            "are ready.")
                   : phrase("Press any key to go on with the match. You "
                            "forfeit in %s.",
                            counted(FORFEIT_SECONDS -
                                        table_own_seat(table)->waited,
                                    "second")
                                .text);
    if (table->is_away)
        return phrase(
            "The game goes on without you. Any key takes your seat again.");
    if (awaited != NOBODY)
        return phrase_wait(game, awaited);
    if (stage->paused)
        return phrase("Paused by %s. You can still build; %s goes on.",
                      stage->roster->pauser == stage->seat
                          ? "you"
                          : stage->names[stage->roster->pauser],
                      ui_key(stage->ui, ACTION_PAUSE).text);
    if (table_own_seat(table)->is_ready)
        return phrase("You are ready. The wave comes when all are%s.",
                      countdown < 0
                          ? ""
                          : phrase(", or in %d seconds", countdown).text);
    if (countdown >= 0)
        return phrase("Others are ready. Press %s when you are: the wave "
                      "comes in %d seconds.",
                      ready.text, countdown);
    for (int seat = 0; seat < stage->roster->count; seat++) {
        const Seat *other = &stage->roster->seats[seat];
        if (other->state == SEAT_PRESENT &&
            other->pace > table_own_seat(table)->pace)
            return phrase("%s asks for %dx. Press %s to agree.", other->name,
                          other->pace / PACE_NORMAL,
                          ui_key(stage->ui, ACTION_FASTER).text);
    }
    if (stage_world(stage)->wave == 0)
        return phrase("Build%s, and press %s when you are ready.",
                      map_is_versus(game->screen.map) ? " on your half" : "",
                      ready.text);
    return (Phrase){""};
}

static void draw_keys(const Game *game)
{
    talk_draw(&game->shared->chatter, &game->stage);
    DEFENCE_CONTROLS.draw_keys(game);
}

static bool may_tick(Game *game)
{
    (void)game;
    return false;
}

static void on_suspend(Game *game)
{
    game->match.table->is_away = true;
    game->shared->left_at = game->stage.ui->now;
}

static void play_again(Game *game)
{
    Problems problems = {0};
    Ui *ui = game->stage.ui;
    Table *next = meeting_rematch(game->match.table,
                                  match_again(&game->match), &problems);
    if (next)
        game->shared->seat(ui, next);
    else
        dialog_report(ui, "Can't play again", "", &problems);
}

static void close_shared(Game *game)
{
    Ui *ui = game->stage.ui;
    ui_remove_observer(ui, &game->shared->observer);
    ui->has_shared_clock = false;
    game->controls = &DEFENCE_CONTROLS;
    free(game->shared);
}

void shared_game_open(Ui *ui, Table *table,
                      void (*seat)(Ui *ui, Table *table))
{
    SharedGame *shared = allocate(sizeof *shared);
    *shared = (SharedGame){{observe},
                           {.may_tick = may_tick,
                            .act = act,
                            .draw_keys = draw_keys,
                            .advice = advice,
                            .open_results = DEFENCE_CONTROLS.open_results,
                            .on_suspend = on_suspend,
                            .play_again = play_again,
                            .close = close_shared},
                           .seat = seat,
                           .countdown = -1,
                           .left_at = ui->now};
    table->copy.session->seating = table_seating(table);
    Save save = {0};
    save_share(&save, table->store, table->id);
    Game *game =
        game_prepare(ui, &shared->controls, table->copy.session, save, NULL);
    shared->game = game;
    game->shared = shared;
    match_sit(&game->match, table);
    game->stage.roster = table_roster(table);
    table->copy.news.count = 0;
    game_follow_up(game);
    ui_add_observer(ui, &shared->observer);
}
