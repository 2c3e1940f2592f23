/* Two players' tables in one process, on a clock that the test turns. */
#include "content/cards/hand.h"
#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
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
        table_log_open_to_write(&log, stores, id, &problems);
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
                   heartbeat_run(tables[i], now) == 0)
                continue;
}

static void open_with_seats(const char *name, int seats, const char *friends)
{
    static const char *const NAMES[] = {"ann", "bob", "cy"};
    for (int i = 0; i < PLAYERS && !*stores[i].player; i++)
        stores[i] = store_open(seat_dir(), NAMES[i]);
    Map *map = hand_seat(game_map(name), seats, &problems);
    tables[ANN] =
        meeting_open(stores, session_new(map, EASY, 1), friends, &problems);
    ck_assert_msg(tables[ANN], "%s", problems.lines[0]);
    memcpy(id, tables[ANN]->id, ID_SIZE);
    keep_a_listener();
}

static void open_for(const char *name, const char *friends)
{
    open_with_seats(name, 2, friends);
}

static void join(int player)
{
    tables[player] = meeting_join(&stores[player], id, &problems);
    ck_assert_msg(tables[player], "%s", problems.lines[0]);
    pass(0);
}

/* As a player does with a key, once they can see the game. */
static void come_back(int player)
{
    join(player);
    tables[player]->is_away = false;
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
    table_ask_pause(tables[player], is_paused);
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
    while (table_next_news(tables[player], news))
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
    ck_assert_int_eq(heartbeat_run(tables[ANN], now), NEVER);
    ck_assert_int_eq(heartbeat_run(tables[BOB], now), NEVER);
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

TEST_EACH(ending_your_own_pause_does_not_let_you_pause_again_at_once, 2)
{
    begin("classic");
    start_wave();
    set_paused(BOB, true);
    if (_i == 0) {
        set_paused(BOB, false);
    } else {
        leave(BOB);
        join(BOB);
    }
    set_paused(BOB, true);
    ck_assert(has_news(BOB, TABLE_PAUSE_REFUSED, &(TableNews){0}));
    ck_assert(time_passes_for(ANN));
}

static void fall_silent(int player, int seconds)
{
    tables[player]->silence = (int64_t)seconds * SECOND;
}

TEST(co_op_pauses_before_a_life_goes_only_if_all_are_silent)
{
    begin("classic");
    int lives = world_of(ANN)->lives;
    fall_silent(ANN, 60);
    fall_silent(BOB, 9);
    start_wave();
    while (world_of(ANN)->lives == lives)
        pass(0.01);
    lives = world_of(ANN)->lives;
    fall_silent(BOB, 10);
    pass(60);
    int64_t changes = tables[ANN]->changes;
    pass(10 * PAUSE_SECONDS);
    ck_assert(table_roster(tables[BOB])->is_safety_paused);
    ck_assert_int_eq(tables[ANN]->changes, changes);
    ck_assert_int_eq(world_of(BOB)->lives, lives);
    table_end_safety_pause(tables[BOB]);
    pass(0.2);
    ck_assert_int_eq(world_of(ANN)->lives, lives - 1);
    assert_in_step();
}

TEST(versus_has_no_safety_pause)
{
    begin("versus:1");
    fall_silent(ANN, 60);
    fall_silent(BOB, 60);
    start_wave();
    pass(300);
    ck_assert_int_ne(world_of(ANN)->outcome, OPEN);
}

TEST(a_pause_between_waves_does_not_use_up_the_next)
{
    begin("classic");
    set_paused(BOB, true);
    set_paused(BOB, false);
    start_wave();
    set_paused(BOB, true);
    ck_assert(!time_passes_for(ANN));
}

TEST(when_two_keep_the_clock_at_once_only_the_first_counts)
{
    begin("classic");
    start_wave();
    int64_t tick = world_of(ANN)->tick;
    table_post(tables[ANN], (Note){NOTE_TICK, tick, .b = tick + 2});
    table_post(tables[BOB], (Note){NOTE_TICK, tick, .b = tick + 9});
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->tick, tick + 2);
}

TEST(only_the_keeper_acts_for_a_bot)
{
    open_with_seats("classic", 3, "");
    join(BOB);
    table_post_text(tables[ANN], NOTE_BOT, "idle");
    Command build = {COMMAND_BUILD, {9, 6}, .seat = 2};
    ck_assert(!table_post_command(tables[BOB], build));
    table_post(tables[BOB], (Note){NOTE_READY, 2, .b = 1});
    ck_assert(!table_roster(tables[BOB])->seats[2].is_ready);
    ck_assert(table_post_command(tables[ANN], build));
    leave(ANN);
    build.tile.x--;
    ck_assert(table_post_command(tables[BOB], build));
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
    ck_assert(has_news(BOB, TABLE_REPLACED, &(TableNews){0}));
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

TEST(a_rewind_waits_for_a_partner_who_has_stalled)
{
    begin("classic");
    start_wave();
    give(ANN, "rewind 1");
    is_frozen[BOB] = true;
    pass(5);
    ck_assert_int_eq(lockstep_missing_voter(&tables[ANN]->copy), 1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    is_frozen[BOB] = false;
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    give(BOB, "rewind 1");
    ck_assert_int_eq(world_of(BOB)->wave, 0);
}

TEST(a_partner_who_left_after_the_end_has_no_vote_on_a_rewind)
{
    begin("classic");
    while (world_of(ANN)->outcome == OPEN) {
        start_wave();
        pass(10);
    }
    leave(BOB);
    give(ANN, "rewind 1");
    ck_assert_int_eq(world_of(ANN)->wave, 0);
}

TEST_EACH(a_seat_follows_a_renamed_player_and_no_newcomer_gets_it, 2)
{
    begin("classic");
    leave(BOB);
    const char *name = _i ? REMOVED_PLAYER : "Cy";
    Store bob = store_of(stores, "BOB");
    ck_assert(meeting_rename_player(&bob, name, &problems));
    Meetings listed = meeting_list(&stores[BOB]);
    ck_assert_int_eq(listed.count, 0);
    ARRAY_FREE(listed);
    ck_assert(!meeting_join(&stores[BOB], id, &problems));
    tables[CY] = meeting_join(&stores[CY], id, &problems);
    ck_assert_int_eq(tables[CY] != NULL, _i == 0);
    pass(0);
    ck_assert_str_eq(table_roster(tables[ANN])->seats[1].name,
                     _i ? REMOVED_PLAYER : "cy");
}

TEST(an_invitation_follows_a_renamed_player)
{
    open_for("classic", "Dee, BOB");
    ck_assert(meeting_rename_player(&stores[BOB], "cy", &problems));
    ck_assert(!meeting_join(&stores[BOB], id, &problems));
    join(CY);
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
    assert_contains(problems.lines[0], "another release of glacis (9.9/7)");
}

/* All the lines that a player has not yet seen, with | after each. */
static const char *unseen_chat(int player)
{
    static char all[2000];
    size_t length = 0;
    *all = 0;
    for (const ChatLine *line; (line = table_next_chat(tables[player]));)
        length += (size_t)snprintf(all + length, sizeof all - length, "%s|",
                                   line->text);
    return all;
}

TEST(chat_stays_text_and_is_limited_and_can_be_muted)
{
    begin("classic");
    table_say(tables[BOB], "a\033[2J\n1 do 0 0 wave\t%s");
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN), "a?[2J?1 do 0 0 wave?%s|");
    for (int i = 0; i < 100; i++)
        table_say(tables[BOB], "spam");
    ck_assert(has_news(BOB, TABLE_TOO_FAST, &(TableNews){0}));
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN), "spam|spam|spam|");
    pass(2);
    ck_assert_str_eq(unseen_chat(ANN), "spam|");
    tables[ANN]->muted = 1 << 1;
    pass(20);
    ck_assert_str_eq(unseen_chat(ANN), "");
    stores[ANN].policy = &(Policy){.chat = false};
    table_say(tables[ANN], "hello");
    ck_assert(has_news(ANN, TABLE_CHAT_OFF, &(TableNews){0}));
}

TEST(a_long_line_of_chat_is_wrapped_and_not_cut)
{
    begin("classic");
    table_say(tables[BOB],
              "Let us both save our gold now, and then build two cannons at "
              "the bend");
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN),
                     "Let us both save our gold now, and then build two "
                     "cannons at|the bend|");
}

TEST_EACH(chat_waits_for_a_player_who_is_away, 2)
{
    begin("classic");
    table_say(tables[ANN], "old");
    pass(0.1);
    give(BOB, "build dart 9 6");
    table_say(tables[ANN], "into a dead link");
    pass(0.1);
    unseen_chat(BOB);
    if (_i == 0)
        leave(BOB);
    else
        tables[BOB]->is_away = true;
    table_say(tables[ANN], "later");
    pass(30);
    if (_i == 0)
        join(BOB);
    tables[BOB]->is_away = false;
    pass(0.1);
    ck_assert_str_eq(unseen_chat(BOB), "into a dead link|later|");
}

static off_t log_size(void)
{
    return lseek(tables[ANN]->log.out, 0, SEEK_END);
}

TEST(a_flood_of_commands_stops_only_its_own_seat)
{
    begin("versus:1");
    stores[ANN].policy = stores[BOB].policy = &(Policy){.game_size = 64};
    Command build = {.type = COMMAND_BUILD};
    while (!table_do(tables[BOB], build)) {
        build.tile = (Tile){20, build.tile.y + 1};
        ck_assert_int_lt(build.tile.y, 20);
    }
    Command aim = {COMMAND_TARGET, .tile = build.tile};
    int accepted = 0;
    for (int i = 0; i < 1000; i++)
        accepted += table_do(tables[BOB], aim);
    ck_assert(accepted > 50 && accepted < 100);
    ck_assert(has_news(BOB, TABLE_TOO_FAST, &(TableNews){0}));
    for (int i = 0; i < 400; i++) {
        pass(0.05);
        accepted += table_do(tables[BOB], aim);
    }
    /* Two seats share a quarter of 64 KiB, at 32 bytes a command. */
    ck_assert_int_eq(1 + accepted, 256);
    ck_assert(has_news(BOB, TABLE_TOO_MANY, &(TableNews){0}));
    build.tile.x -= 15;
    ck_assert(table_do(tables[ANN], build));
    ck_assert(give(BOB, "resign"));
}

/* Each kind of request, and last a window that is hidden and shown. */
static void pester(int kind, int turn)
{
    Table *table = tables[BOB];
    switch (kind) {
    case 0: table_move_cursor(table, (Tile){turn % 7, 1}); break;
    case 1: table_ask_pace(table, PACE_NORMAL << turn % 2); break;
    case 2: table_ask_pause(table, turn % 2); break;
    case 3:
        table_do(table, (Command){COMMAND_REWIND, .value = 1 + turn % 2});
        break;
    case 4: give(BOB, "wave"); break;
    case 5: give(BOB, "sell 0 0"); break;
    default: table->is_away = turn % 2;
    }
    heartbeat_run(table, now);
}

TEST_EACH(no_flood_of_keys_makes_the_log_grow_quickly, 7)
{
    begin("classic");
    off_t before = log_size();
    for (int turn = 0; turn < 2000; turn++, now += SECOND / 2000)
        pester(_i, turn);
    ck_assert_int_gt(log_size(), before);
    ck_assert_int_lt(log_size() - before, 6000);
}

TEST(the_cursor_has_a_quota_which_costs_no_command)
{
    begin("classic");
    stores[BOB].policy = &(Policy){.game_size = 4};
    for (int turn = 0; turn < 1000; turn++, now += SECOND)
        pester(0, turn);
    ck_assert_int_eq(table_own_seat(tables[BOB])->requests, 128);
    ck_assert(give(BOB, "build dart 9 6"));
}

TEST(the_last_move_of_a_quick_cursor_arrives)
{
    begin("classic");
    for (int turn = 0; turn < 5; turn++)
        pester(0, turn);
    pass(0.2);
    ck_assert_int_eq(table_roster(tables[ANN])->seats[1].cursor.x, 4);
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
    come_back(BOB);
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
    come_back(ANN);
    pass(2 * FORFEIT_SECONDS);
    ck_assert_int_eq(world_of(ANN)->outcome, OPEN);
    come_back(BOB);
    ck_assert(time_passes_for(ANN));
}

TEST(a_duel_goes_on_only_when_the_returning_player_can_see_it)
{
    begin("versus:1");
    start_wave();
    leave(BOB);
    pass(1);
    int64_t tick = world_of(ANN)->tick;
    join(BOB);
    pass(10);
    ck_assert_int_eq(world_of(ANN)->tick, tick);
    ck_assert_int_ge(table_roster(tables[ANN])->seats[1].waited, 10);
    tables[BOB]->is_away = false;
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
