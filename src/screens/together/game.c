#include "screens/together/game.h"

#include "base/plural.h"
#include "screens/play/controls.h"
#include "screens/together/players.h"
#include "screens/together/talk.h"
#include "ui/dialog.h"

typedef struct SharedGame {
    Observer observer;
    Game *game;
    void (*open_rematch)(Ui *ui, struct Table *table);
    Chatter chatter;
    SharedStatus status; /* as last seen */
    int64_t tick;
    bool was_held_up;
    int64_t left_at; /* when the player could last see the game */
} SharedGame;

static void agree(void *game, int wave)
{
    if (wave)
        game_do(game, (Command){COMMAND_REWIND, .value = wave});
}

/* A dialog during play could be used to spoil the game, so one opens only
 * when the game is over. */
static void show_rewind_request(Game *game, const TableNews *news)
{
    Ui *ui = game->stage.ui;
    const char *name = game->stage.names[news->seat];
    Phrase where = phrase(
        "%s wave %d", news->value < 0 ? "before building for" : "just before",
        abs(news->value));
    int missing = game->shared->status.missing_voter;
    if (missing != NOBODY) {
        ui_say_lasting(ui, INK_HINT,
                       "A rewind needs everyone, and %s is away.",
                       game->stage.names[missing]);
    } else if (news->seat == game->stage.seat) {
        ui_say_lasting(
            ui, INK_HINT,
            "A rewind needs everyone: the others have been asked.");
    } else if (game->match.ended) {
        ui_close_above(ui, &game->screen);
        Dialog *dialog = dialog_open(
            ui, game, "Rewind",
            phrase("%s asks to go back to %s.", name, where.text).text,
            agree);
        dialog_add(dialog, news->value, "Agree");
        dialog_add(dialog, 0, "Not now");
    } else {
        ui_say_lasting(
            ui, INK_GOLD,
            "%s asks to go back to %s. To agree, choose that under %s.", name,
            where.text, ui_key(ui, ACTION_REWIND).text);
    }
}

static Phrase phrase_news(const Game *game, const TableNews *news)
{
    const char *name = game->stage.names[news->seat];
    bool is_own = news->seat == game->stage.seat;
    bool is_duel = game->shared->status.is_duel;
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
    if (news->type == TABLE_JOINED && news->seat != game->stage.seat)
        ui_call_player(game->stage.ui);
    if (news->type == TABLE_RENAMED)
        memcpy(game->stage.names, game->match.session->seating.names,
               sizeof game->stage.names);
    if (news->type == TABLE_REWIND_ASKED)
        show_rewind_request(game, news);
    if (news->type == TABLE_REWOUND || news->type == TABLE_RELOADED)
        stage_after_time_jump(&game->stage);
    if (news->type == TABLE_REPLACED)
        ui_go_home(game->stage.ui);
    Phrase text = phrase_news(game, news);
    if (*text.text)
        ui_say_lasting(game->stage.ui, INK_GOLD, "%s", text.text);
}

/* For one person with bots, a menu or the help stops the clock, as it does in
 * a solo game. */
static bool is_reading(const Game *game)
{
    const Ui *ui = game->stage.ui;
    const Roster *roster = game->stage.roster;
    const ScreenOps *top = (*ARRAY_LAST(ui->screens))->ops;
    bool shows_board =
        top == game->screen.ops || (top->overlay && top->scope == IN_GAME);
    return !shows_board && roster_count(roster, SEAT_PRESENT) == 1;
}

/* Whether the game is waiting for something, which the advice explains. */
static bool is_held_up(const Game *game)
{
    const SharedStatus *status = &game->shared->status;
    return status->countdown >= 0 || status->is_away || game->stage.paused ||
           status->awaited != NOBODY;
}

static void show_status(Game *game, Ui *ui)
{
    Stage *stage = &game->stage;
    SharedStatus before = game->shared->status;
    SharedStatus status = shared_status(&game->match);
    ui->changed |= status.changes != before.changes ||
                   status.countdown != before.countdown;
    ui->has_shared_clock = status.is_running;
    game->shared->status = status;
    stage->paused = stage->roster->pauser != NOBODY;
    stage->pace = status.is_duel
                      ? PACE_NORMAL
                      : MIN(roster_pace(stage->roster), ui->max_pace);
}

/* A player who is away first gets their seat back, with their own key. */
static void show_safety_pause(Game *game)
{
    bool is_paused =
        game->stage.roster->is_safety_paused && !game->shared->status.is_away;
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
    if (game->screen.closed)
        return NEVER;
    Attention attention = {.has_pressed_key =
                               ui->last_input > shared->left_at,
                           .is_reading = is_reading(game),
                           .silence = game_idle_time(game)};
    bool was_ended = game->match.ended;
    int64_t soonest = shared_run(&game->match, attention, now);
    show_status(game, ui);
    int64_t tick = stage_world(&game->stage)->tick;
    for (int64_t i = MIN(tick - shared->tick, TICKS_PER_SECOND); i > 0; i--)
        flashes_age(&game->stage.flashes);
    shared->tick = tick;
    if (was_ended != game->match.ended)
        ui_close_above(ui, &game->screen);
    game_show_news(game);
    for (TableNews news; shared_next_news(&game->match, &news);
         ui->changed = true)
        take_news(shared, &news, now);
    /* An old message would hide the advice. */
    if (is_held_up(game) && !shared->was_held_up)
        ui->message = (Message){0};
    shared->was_held_up = is_held_up(game);
    show_safety_pause(game);
    return sooner(soonest, talk_update(&shared->chatter, game, now));
}

static const Seat *own_seat(const Game *game)
{
    return &game->stage.roster->seats[game->stage.seat];
}

static void change_pace(Game *game, Action action)
{
    Ui *ui = game->stage.ui;
    const Seat *own = own_seat(game);
    if (game->shared->status.is_duel) {
        ui_say(ui, INK_BAD, "A match between two people has one speed.");
        return;
    }
    int pace = action == ACTION_FASTER ? own->pace * 2 : own->pace / 2;
    shared_request(
        &game->match,
        (SharedRequest){REQUEST_PACE, .value = MIN(pace, ui->max_pace)});
    if (own->pace > roster_pace(game->stage.roster))
        ui_say(
            ui, INK_HINT,
            "You asked for %dx. The game runs at the slowest player's speed.",
            own->pace / PACE_NORMAL);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Game *game = (Game *)screen;
    Match *match = &game->match;
    const Stage *stage = &game->stage;
    /* The first key of a player who was away only brings them back. */
    if (shared_status(match).is_away)
        return;
    switch (act.action) {
    case ACTION_PAUSE:
        shared_request(
            match, (SharedRequest){REQUEST_PAUSE, .value = !stage->paused});
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER: change_pace(game, act.action); break;
    case ACTION_SAY: talk_ask(game); break;
    case ACTION_POINT:
        shared_request(match,
                       (SharedRequest){REQUEST_POINT, .tile = stage->cursor});
        break;
    case ACTION_PLAYERS: players_open_menu(game); break;
    case ACTION_AUTO:
    case ACTION_STEP:
    case ACTION_STEP_BACK:
    case ACTION_STEP_PHASE:
        ui_say(ui, INK_BAD, "Time is shared in this game.");
        break;
    default: DEFENCE_CONTROLS.act(screen, ui, act);
    }
    /* Only partners see it. It would give a player's plans to an opponent. */
    if (map_allies(screen->map) > 1)
        shared_request(
            match, (SharedRequest){REQUEST_CURSOR, .tile = stage->cursor});
}

static Phrase phrase_absence(const Game *game)
{
    const SharedStatus *status = &game->shared->status;
    if (status->awaited == NOBODY)
        return phrase(
            "The game goes on without you. Any key takes your seat again.");
    const char *name = game->stage.names[status->awaited];
    Phrase left = counted(status->forfeit_seconds, "second");
    if (game->stage.roster->all_have_left)
        return status->is_away
                   ? phrase("The match is waiting. Press any key when you "
                            "are ready.")
                   : phrase(
                         "Waiting for %s to come back. The match is saved.",
                         name);
    return status->is_away
               ? phrase("Press any key to go on with the match. You forfeit "
                        "in %s.",
                        left.text)
               : phrase("%s has gone, and forfeits in %s.", name, left.text);
}

static Phrase advice(const Game *game)
{
    const Stage *stage = &game->stage;
    const SharedStatus *status = &game->shared->status;
    int countdown = status->countdown;
    KeyName ready = ui_key(stage->ui, ACTION_WAVE);
    if (status->is_away || status->awaited != NOBODY)
        return phrase_absence(game);
    if (stage->paused)
        return phrase("Paused by %s. You can still build; %s goes on.",
                      stage->roster->pauser == stage->seat
                          ? "you"
                          : stage->names[stage->roster->pauser],
                      ui_key(stage->ui, ACTION_PAUSE).text);
    if (own_seat(game)->is_ready)
        return countdown < 0 ? phrase("You are ready. The wave starts when "
                                      "everyone is ready.")
                             : phrase("You are ready. The wave starts when "
                                      "everyone is ready, "
                                      "or in %s.",
                                      counted(countdown, "second").text);
    if (countdown >= 0)
        return phrase("Others are ready. Press %s when you are: the wave "
                      "comes in %s.",
                      ready.text, counted(countdown, "second").text);
    for (int seat = 0; seat < stage->roster->count; seat++) {
        const Seat *other = &stage->roster->seats[seat];
        if (other->state == SEAT_PRESENT &&
            other->pace > own_seat(game)->pace)
            return phrase("%s asks for %dx. Press %s to agree.", other->name,
                          other->pace / PACE_NORMAL,
                          ui_key(stage->ui, ACTION_FASTER).text);
    }
    if (stage_world(stage)->wave == 0)
        return phrase("Build%s, and press %s when you are ready.",
                      map_sides(game->screen.map) > 1 ? " on your half" : "",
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
    shared_request(&game->match, (SharedRequest){.type = REQUEST_AWAY});
    game->shared->left_at = game->stage.ui->now;
}

static void play_again(Game *game)
{
    Problems problems = {0};
    Ui *ui = game->stage.ui;
    struct Table *next = shared_rematch(&game->match, &problems);
    if (next)
        game->shared->open_rematch(ui, next);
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

void shared_game_open(Ui *ui, struct Table *table,
                      void (*open_rematch)(Ui *ui, struct Table *table))
{
    static const Controls CONTROLS = {.may_tick = may_tick,
                                      .act = act,
                                      .draw_keys = draw_keys,
                                      .advice = advice,
                                      .on_suspend = on_suspend,
                                      .play_again = play_again,
                                      .close = close_shared};
    SharedGame *shared = allocate(sizeof *shared);
    *shared = (SharedGame){
        {observe}, .open_rematch = open_rematch, .left_at = ui->now};
    Game *game = game_prepare(ui, &CONTROLS, shared_session(table));
    shared->game = game;
    game->shared = shared;
    shared_start(&game->match, table);
    game->stage.roster = shared_roster(&game->match);
    shared->status = shared_status(&game->match);
    game_show_news(game);
    ui_add_observer(ui, &shared->observer);
}
