/* Two players' tables in one process, on a clock that the test turns. */
#include "content/cards/hand.h"
#include "match/table/duties.h"
#include "match/table/meeting.h"
#include "session/language.h"
#include "session/state.h"
#include "store/ladder.h"
#include "store/saves.h"
#include "support/games.h"
#include "support/seat.h"

#include <signal.h>
#include <unistd.h>

enum { ANN, BOB, CY, PLAYERS };

static Store stores[PLAYERS];
static Table *tables[PLAYERS];
static bool is_frozen[PLAYERS];
static Problems problems;
static char id[ID_SIZE];
static int64_t now = SECOND;
static pid_t listener;

static void stop_listener(void)
{
    kill(listener, SIGKILL);
}

/* A process can't see its own locks, so another stands in for those. */
static void keep_a_listener(void)
{
    int told[2];
    ck_assert_int_eq(pipe(told), 0);
    if ((listener = fork()) == 0) {
        TableLog log;
        table_log_open(&log, stores, id, &problems);
        table_log_listen(&log);
        close(told[1]);
        alarm(60);
        pause();
    }
    close(told[1]);
    ck_assert_int_eq(read(told[0], &(char){0}, 1), 0);
    close(told[0]);
    atexit(stop_listener);
}

static void pass(double seconds)
{
    for (int64_t end = now + (int64_t)(seconds * SECOND); now <= end;
         now += SECOND / 20)
        for (int i = 0; i < PLAYERS; i++)
            while (tables[i] && !is_frozen[i] &&
                   duties_do(tables[i], now) == 0)
                continue;
}

static void open_for(const char *name, const char *friends)
{
    static const char *const NAMES[] = {"ann", "bob", "cy"};
    for (int i = 0; i < PLAYERS && !*stores[i].player; i++)
        stores[i] = store_open(seat_dir(), NAMES[i]);
    Map *map = hand_seat(game_map(name), 2, &problems);
    tables[ANN] =
        meeting_open(stores, session_new(map, EASY, 1), friends, &problems);
    ck_assert_msg(tables[ANN], "%s", problems.lines[0]);
    memcpy(id, tables[ANN]->id, ID_SIZE);
    keep_a_listener();
}

static void join(int player)
{
    tables[player] = meeting_join(&stores[player], id, &problems);
    ck_assert_msg(tables[player], "%s", problems.lines[0]);
    pass(0);
}

static void begin(const char *name)
{
    open_for(name, "");
    join(BOB);
}

static void leave(int player)
{
    Session *session = tables[player]->copy.session;
    meeting_leave(tables[player]);
    session_free(session);
    tables[player] = NULL;
}

static World *world_of(int player)
{
    return &tables[player]->copy.session->world;
}

/* Nobody else looks at the log meanwhile. */
static bool give(int player, const char *text)
{
    Script script = {0};
    ck_assert(
        script_parse(world_of(player)->map, text, 1, &script, &problems));
    bool done = table_do(tables[player], script.items[0]);
    ARRAY_FREE(script);
    return done;
}

static void start_wave(void)
{
    give(ANN, "wave");
    give(BOB, "wave");
    pass(1);
}

static void set_paused(int player, bool is_paused)
{
    table_post(tables[player], (Note){NOTE_PAUSE, .a = is_paused});
    pass(0);
}

static bool time_passes_for(int player)
{
    pass(0.1);
    int64_t tick = world_of(player)->tick;
    pass(0.2);
    return world_of(player)->tick > tick;
}

static bool has_news(int player, TableNewsType type, TableNews *news)
{
    while (table_take(tables[player], news))
        if (news->type == type)
            return true;
    return false;
}

static void assert_in_step(void)
{
    table_catch_up(tables[ANN]);
    table_catch_up(tables[BOB]);
    ck_assert_uint_eq(state_hash(world_of(ANN)), state_hash(world_of(BOB)));
}

TEST(of_two_builds_on_one_tile_the_later_is_refused_and_costs_nothing)
{
    begin("classic");
    int64_t gold = world_of(ANN)->gold;
    ck_assert(give(BOB, "build dart 9 6"));
    ck_assert(!give(ANN, "build dart 9 6"));
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->towers.count, 1);
    ck_assert_int_eq(world_of(ANN)->purses[0], gold);
}

TEST(two_builds_that_would_together_seal_a_maze_do_not_both_stand)
{
    seat_write("gap.cfg",
               "format = 1; name = \"Gap\"; entry = [0, 0]; exit = [5, 0];"
               "terrain = (\"......\", \"......\", \"######\", \"######\");");
    char *path = text_format("%s/gap.cfg", seat_dir());
    begin(path);
    free(path);
    ck_assert(give(ANN, "build dart 3 0"));
    ck_assert(!give(BOB, "build dart 3 1"));
    assert_in_step();
}

TEST(nobody_can_sell_a_partners_tower_even_in_their_name)
{
    begin("classic");
    give(ANN, "build dart 9 6");
    ck_assert(!give(BOB, "sell 9 6"));
    ck_assert(!give(BOB, "as 1 sell 9 6"));
    ck_assert(!table_post_command(tables[BOB],
                                  (Command){COMMAND_SELL, .tile = {9, 6}}));
    ck_assert(!give(BOB, "undo"));
    ck_assert_int_eq(world_of(BOB)->towers.count, 1);
}

TEST(a_wave_comes_when_all_are_ready_or_after_a_minute)
{
    begin("classic");
    give(ANN, "wave");
    pass(READY_SECONDS - 2);
    ck_assert_int_eq(world_of(BOB)->wave, 0);
    pass(3);
    ck_assert_int_eq(world_of(BOB)->wave, 1);
    start_wave();
    ck_assert_int_eq(world_of(BOB)->wave, 2);
}

TEST(a_game_that_waits_asks_to_be_woken_by_nothing)
{
    begin("classic");
    give(ANN, "build dart 9 6");
    pass(2);
    ck_assert_int_eq(duties_do(tables[ANN], now), NEVER);
    ck_assert_int_eq(duties_do(tables[BOB], now), NEVER);
}

TEST(the_speed_is_the_slowest_asked_for)
{
    begin("classic");
    start_wave();
    table_ask_pace(tables[ANN], 4 * PACE_NORMAL);
    ck_assert_int_eq(lockstep_pace(&tables[ANN]->copy), PACE_NORMAL);
    table_ask_pace(tables[BOB], 2 * PACE_NORMAL);
    ck_assert_int_eq(lockstep_pace(&tables[BOB]->copy), 2 * PACE_NORMAL);
    table_ask_pace(tables[BOB], 1);
    ck_assert_int_eq(lockstep_pace(&tables[BOB]->copy), PACE_NORMAL);
}

TEST(no_pause_is_held_for_ever_or_renewed_at_once)
{
    begin("classic");
    start_wave();
    set_paused(BOB, true);
    pass(PAUSE_SECONDS - 2);
    ck_assert(!time_passes_for(ANN));
    pass(2);
    ck_assert(time_passes_for(ANN));
    set_paused(BOB, true);
    ck_assert(time_passes_for(ANN));
    set_paused(ANN, true);
    ck_assert(!time_passes_for(BOB));
    set_paused(BOB, false);
    ck_assert(time_passes_for(ANN));
}

TEST_EACH(whoever_freezes_the_other_goes_on_within_two_seconds, 2)
{
    int frozen = _i, other = 1 - _i;
    begin("classic");
    give(frozen, "build dart 9 6");
    start_wave();
    is_frozen[frozen] = true;
    pass(1.7);
    ck_assert(time_passes_for(other));
    pass(20);
    ck_assert_int_gt(world_of(other)->towers.items[0].kills, 0);
    give(other, "wave");
    ck_assert_int_eq(world_of(other)->wave, 2);
    is_frozen[frozen] = false;
    pass(1);
    ck_assert_int_eq(roster_count(table_roster(tables[other]), SEAT_PRESENT),
                     2);
    assert_in_step();
}

TEST(a_dropped_player_gets_their_seat_in_a_full_game_and_nobody_else_does)
{
    begin("classic");
    start_wave();
    leave(BOB);
    pass(5);
    ck_assert(!meeting_join(&stores[CY], id, &problems));
    assert_contains(problems.lines[0], "full");
    join(BOB);
    ck_assert_int_eq(tables[BOB]->seat, 1);
    for (int minute = 0; minute < 3; minute++) {
        pass(30);
        assert_in_step();
        start_wave();
    }
}

TEST(a_second_terminal_takes_the_seat_and_the_first_is_told)
{
    begin("classic");
    tables[CY] = meeting_join(&stores[BOB], id, &problems);
    pass(1);
    ck_assert(has_news(BOB, TABLE_DISPLACED, &(TableNews){0}));
    ck_assert(!give(BOB, "build dart 9 6"));
    ck_assert(give(CY, "build dart 9 6"));
}

TEST(a_copy_that_differs_is_reloaded_and_says_so)
{
    begin("classic");
    start_wave();
    world_of(BOB)->gold += 7;
    pass(1.5);
    assert_in_step();
    ck_assert(has_news(BOB, TABLE_RELOADED, &(TableNews){0}));
    ck_assert(!has_news(ANN, TABLE_RELOADED, &(TableNews){0}));
    ck_assert(give(BOB, "build dart 9 6"));
    pass(5);
    assert_in_step();
}

TEST(a_torn_note_costs_only_itself)
{
    begin("classic");
    dprintf(tables[ANN]->log.out, "\n%lld do 0 0 build dart 9 1",
            (long long)tables[ANN]->token);
    ck_assert(give(BOB, "build dart 9 6"));
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->towers.count, 1);
}

TEST(a_rewind_needs_everyone)
{
    begin("classic");
    start_wave();
    give(ANN, "rewind 1");
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    give(BOB, "rewind 1");
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 0);
    assert_in_step();
}

TEST(a_game_for_friends_is_neither_listed_for_others_nor_open_to_them)
{
    open_for("classic", "Dee, BOB");
    Meetings hers = meeting_list(&stores[CY]),
             his = meeting_list(&stores[BOB]);
    ck_assert_int_eq(hers.count, 0);
    ck_assert_int_eq(his.count, 1);
    ARRAY_FREE(hers);
    ARRAY_FREE(his);
    ck_assert(!meeting_join(&stores[CY], id, &problems));
    assert_contains(problems.lines[0], "friends");
    join(BOB);
}

TEST(joining_someone_leads_to_their_next_game_and_not_their_last)
{
    begin("classic");
    char last[ID_SIZE];
    memcpy(last, id, ID_SIZE);
    tables[CY] = tables[ANN];
    pid_t old_listener = listener;
    open_for("meadow", "");
    Meeting found;
    ck_assert(meeting_find(&stores[BOB], "ann", &found, &problems));
    kill(old_listener, SIGKILL);
    ck_assert_str_eq(found.id, id);
    ck_assert_str_ne(found.id, last);
}

TEST(a_player_on_another_release_is_refused_clearly)
{
    open_for("classic", "");
    TableHead head = tables[ANN]->log.head;
    strcpy(head.release, "9.9/7");
    ck_assert(table_log_create(stores, "other", &head,
                               tables[ANN]->copy.session, &problems));
    ck_assert(!meeting_join(&stores[BOB], "other", &problems));
    assert_contains(problems.lines[0], "that game is in glacis 9.9/7");
}

TEST(talk_stays_one_line_of_text_and_is_limited_and_can_be_muted)
{
    begin("classic");
    TableNews news;
    ck_assert_int_eq(
        table_say(tables[BOB], "a\033[2J\n1 do 0 0 wave\t%s", now),
        TALK_SENT);
    pass(0);
    ck_assert(has_news(ANN, TABLE_SAID, &news));
    ck_assert_str_eq(news.text, "a?[2J?1 do 0 0 wave?%s");
    ck_assert_int_eq(news.seat, 1);
    tables[ANN]->muted = 1 << 1;
    int sent = 0;
    while (sent < 100 && table_say(tables[BOB], "spam", now) == TALK_SENT)
        sent++;
    ck_assert_int_eq(sent, 3);
    pass(0);
    ck_assert(!has_news(ANN, TABLE_SAID, &news));
    stores[ANN].policy = &(Policy){.chat = false};
    ck_assert_int_eq(table_say(tables[ANN], "hello", now), TALK_OFF);
}

TEST(versus_has_no_pause_and_waits_a_minute_in_all_for_a_player)
{
    begin("versus:1");
    start_wave();
    set_paused(ANN, true);
    ck_assert(time_passes_for(BOB));
    leave(BOB);
    pass(40);
    ck_assert(!time_passes_for(ANN));
    join(BOB);
    ck_assert(time_passes_for(ANN));
    leave(BOB);
    pass(18);
    ck_assert_int_eq(world_of(ANN)->outcome, OPEN);
    pass(5);
    ck_assert_int_eq(world_of(ANN)->outcome, WON);
}

TEST(when_both_have_left_a_match_the_first_back_does_not_win_by_waiting)
{
    begin("versus:1");
    start_wave();
    leave(BOB);
    leave(ANN);
    join(ANN);
    pass(2 * FORFEIT_SECONDS);
    ck_assert_int_eq(world_of(ANN)->outcome, OPEN);
    join(BOB);
    ck_assert(time_passes_for(ANN));
}

TEST(a_bot_plays_its_seat_and_the_game_is_marked)
{
    open_for("classic", "");
    table_post_text(tables[ANN], NOTE_BOT, "ace");
    give(ANN, "wave");
    pass(5);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    ck_assert_int_eq(world_of(ANN)->towers.items[0].seat, 1);
    ck_assert(has_bit(tables[ANN]->copy.session->marks, MARK_BOT));
}

TEST(the_ladder_counts_a_match_once_by_elo)
{
    Store store = store_open(seat_dir(), NULL);
    for (int twice = 0; twice < 2; twice++)
        ck_assert(ladder_add(&store, "one", "zed", "ann", 1, &problems));
    ck_assert(ladder_add(&store, "two", "Ann", "zed", 0, &problems));
    Ladder ladder = ladder_load(&store);
    ck_assert_int_eq(ladder.count, 2);
    ck_assert_str_eq(ladder.items[0].player, "zed");
    ck_assert_double_eq_tol(ladder.items[0].rating, 1014.53, 0.01);
    ck_assert_double_eq_tol(ladder.items[1].rating, 985.47, 0.01);
    ck_assert(ladder.items[1].lost == 1 && ladder.items[1].drawn == 1);
    ARRAY_FREE(ladder);
    store_close(&store);
}
