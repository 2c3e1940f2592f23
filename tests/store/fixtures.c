/* Files of each format, which every later release must open. Never make them
 * again. */
#include "base/input.h"
#include "host/accounts.h"
#include "match/table/lockstep.h"
#include "scratch.h"
#include "session/replay.h"
#include "session/state.h"
#include "store/career.h"
#include "store/ladder.h"
#include "store/settings.h"

static Store fixture_store(void)
{
    return store_open(source_path("tests/fixtures/format-1"), "ann");
}

static Session *fixture_game(const char *name)
{
    const char *path = kept(text_format(
        "tests/fixtures/format-1/players/ann/saves/%s.rec", name));
    return kept_game(record_load(source_path(path), &trouble));
}

static void assert_replays(Session *game)
{
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert(replay_is_over(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
}

static const struct {
    const char *name;
    int64_t tick;
    int wave;
    uint64_t hash; /* as the release's `replay --check` prints it */
} GAMES[] = {{"roads", 486, 3, 0x49f63634866ba124},
             {"maze", 201, 2, 0x9b6668029a865d70}};

TEST_EACH(a_record_of_format_1_opens_replays_and_plays_on, LENGTH(GAMES))
{
    Session *game = fixture_game(GAMES[_i].name);
    const World *world = &game->world;
    ck_assert_int_eq(world->tick, GAMES[_i].tick);
    ck_assert_int_eq(world->wave, GAMES[_i].wave);
    ck_assert_int_eq(world->difficulty, HARD);
    ck_assert_uint_eq(game->seed, 7);
    ck_assert(world->enemies.count > 0 && world->shots.count > 0);

    ck_assert_uint_eq(state_hash(world), GAMES[_i].hash);
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, replay_last_tick(&replay));
    /* A replay that drifts is put back, so it ends right whatever happens. */
    ck_assert(replay_is_over(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
    replay_take_over(&replay);
    play(game, "run");
    ck_assert_int_gt(world->tick, GAMES[_i].tick);
}

TEST(saves_and_scores_of_format_1_are_listed)
{
    Store store = fixture_store();
    ck_assert_int_eq(listed(&store, STORE_SAVES)->count, LENGTH(GAMES));
    const Scores *scores = scored(&store);
    ck_assert_int_eq(scores->all.count, 3);
    ck_assert_int_eq(scores->unread, 0);
    const Score *score = scores_find(scores, "classic-00000000000b");
    ck_assert_str_eq(score->player, "Bob");
    ck_assert_str_eq(score->game.name, "The Classic");
    ck_assert_int_eq(score->game.score, 9000);
    ck_assert_int_eq(score->game.stars, 2);
    ck_assert_int_eq(score->game.marks,
                     1 << MARK_REWOUND | 1 << MARK_TAKEN_OVER);
    ck_assert_int_eq(score->time, 1798200000);
    ck_assert_int_eq(score->place, 2);
    store_close(&store);
}

TEST(settings_of_format_1_load)
{
    static const char *const ACTIONS[] = {"pause", "sell", NULL};
    Store store = fixture_store();
    Settings settings;
    assert_done(settings_load(&store, ACTIONS, &settings, &trouble));
    ck_assert(settings.look == PREFER_MONO &&
              settings.glyphs == PREFER_ASCII);
    ck_assert(!settings.mouse && !settings.flashes && !settings.hints &&
              settings.auto_start);
    ck_assert_int_eq(settings.bindings.count, 3);
    ck_assert_int_eq(settings.bindings.items[1].key, PRESS_CONTROL('P'));
    ck_assert_int_eq(settings.bindings.items[2].key, 0);
    settings_free(&settings);
    store_close(&store);
}

TEST(settings_that_the_release_s_server_wrote_load)
{
    static const char *const ACTIONS[] = {NULL};
    Store store = store_open(source_path("tests/release/0.1/server"), "ann");
    Settings settings;
    assert_done(settings_load(&store, ACTIONS, &settings, &trouble));
    ck_assert(settings.look == PREFER_RICH && !settings.mouse &&
              settings.flashes && settings.watchers);
    settings_free(&settings);
    store_close(&store);
}

/* It has cleared forest, rubble, a changed board and two powers in use. */
TEST(a_record_with_the_board_of_format_2_opens_and_replays)
{
    Session *game = kept_game(record_load(
        source_path("tests/fixtures/format-2/board.rec"), &trouble));
    ck_assert_uint_eq(state_hash(&game->world), 0x224dfc513a353e27);
    ck_assert_int_eq(game->world.casts.count, 2);
    assert_replays(game);
}

/* They have a gift, sends on their way, and another seat's power. */
TEST_EACH(records_of_several_seats_open_and_replay, 2)
{
    static const struct {
        const char *path;
        uint64_t hash;
    } RECORDS[] = {
        {"tests/fixtures/format-2/coop.rec", 0x8560c09dc1d68c1b},
        {"tests/fixtures/format-2/versus.rec", 0x02f849046329010d}};
    Session *game =
        kept_game(record_load(source_path(RECORDS[_i].path), &trouble));
    ck_assert_uint_eq(state_hash(&game->world), RECORDS[_i].hash);
    assert_replays(game);
}

/* Its cards give fractions of damage, of a burn and of a reload. */
TEST(a_record_with_the_fractions_of_format_3_opens_and_replays)
{
    Session *game = kept_game(record_load(
        source_path("tests/fixtures/format-3/exact.rec"), &trouble));
    ck_assert_uint_eq(state_hash(&game->world), 0xde16dd1d95ac4539);
    assert_replays(game);
}

TEST(a_record_keeps_whose_copy_it_is_and_who_played)
{
    Session *game = kept_game(record_load(
        source_path("tests/fixtures/format-2/seated.rec"), &trouble));
    ck_assert_int_eq(game->seating.own, 1);
    ck_assert_str_eq(game->seating.names[0], "ann");
    ck_assert_str_eq(game->seating.names[1], "bob");
    ck_assert_int_eq(summary_of(game).outcome, WON);
}

/* It stands in its second battle, between the card and the front. */
TEST(a_run_of_siege_opens_and_each_battle_replays)
{
    Session *run = kept_game(record_load(
        source_path("tests/fixtures/format-2/siege.rec"), &trouble));
    ck_assert_uint_eq(state_hash(&run->world), 0x68a7157dfde6aab7);
    ck_assert(run->before && run->world.taken[0]);
    for (Session *battle = run; battle; battle = battle->before) {
        assert_replays(battle);
    }
}

TEST(a_career_loads)
{
    Store store = store_open(source_path("tests/fixtures/format-2"), "ann");
    Career career = career_load(&store);
    ck_assert(career_has(&career, FACT_WON_WITH, "dart"));
    ck_assert(!career_has(&career, FACT_WON_WITH, "glass"));
    ck_assert_int_eq(career_rank(&career), 2);
    ck_assert_int_eq(career_streak(&career, "2026-12-25"), 2);
    ck_assert_int_eq(career_streak(&career, "2026-12-26"), 2);
    ck_assert_int_eq(career_streak(&career, "2026-12-27"), 0);
    names_free(&career);
    store_close(&store);
}

/* Ann and Bob build, talk and point, and Bob resigns. */
TEST(the_log_of_a_shared_game_plays_to_its_end)
{
    Store store = store_open(source_path("tests/fixtures/format-2"), "ann");
    TableLog log;
    assert_done(
        table_log_open(&log, &store, "versus-8882f41f8242", &trouble));
    Lockstep copy = lockstep_load(&log, INT64_MAX, &trouble);
    kept_game(copy.session);
    ck_assert_uint_eq(state_hash(&copy.session->world), 0xbd6fac8f99917f29);
    ck_assert_str_eq(copy.roster.seats[1].name, "Bob");
    lockstep_free(&copy);
    table_log_close(&log);
    store_close(&store);
}

TEST(a_ladder_loads)
{
    Store store = store_open(source_path("tests/fixtures/format-2"), "ann");
    Ladder ladder = ladder_load(&store);
    ck_assert_int_eq(ladder.count, 2);
    ck_assert_str_eq(ladder.items[0].player, "Ann");
    ck_assert_double_eq(ladder.items[0].rating, 1016);
    ARRAY_FREE(ladder);
    store_close(&store);
}

/* A log of format 2, in which bob left and came back as cy. */
TEST(a_table_with_a_renamed_player_and_chat_loads)
{
    Store store =
        store_open(source_path("tests/fixtures/renamed-players"), "cy");
    TableLog log;
    assert_done(
        table_log_open(&log, &store, "versus-33947566d623", &trouble));
    Lockstep copy = lockstep_load(&log, INT64_MAX, &trouble);
    ck_assert_uint_eq(state_hash(&kept_game(copy.session)->world),
                      0x8417f538c4604967);
    ck_assert_str_eq(copy.roster.seats[1].name, "cy");
    ck_assert_int_eq(copy.chat.count, 5);
    lockstep_free(&copy);
    table_log_close(&log);
    store_close(&store);
}

TEST(an_invited_key_and_a_removed_players_result_load)
{
    Store store =
        store_open(source_path("tests/fixtures/renamed-players"), "ann");
    Accounts accounts;
    assert_done(accounts_read(&accounts, &store, &trouble));
    ck_assert_int_eq(accounts_count(&accounts, LINE_KEY, "ann"), 1);
    ck_assert_int_eq(accounts_count(&accounts, LINE_INVITATION, "ann"), 1);
    accounts_close(&accounts);
    Ladder ladder = ladder_load(&store);
    ck_assert_int_eq(ladder.count, 1);
    ck_assert_double_eq(ladder.items[0].rating, 1016);
    ARRAY_FREE(ladder);
    store_close(&store);
}

/* Units are holding, marching and raised, and an ability is under way. */
TEST(a_record_with_units_opens_and_replays)
{
    Session *game = kept_game(record_load(
        source_path("tests/fixtures/format-3/units.rec"), &trouble));
    ck_assert_uint_eq(state_hash(&game->world), 0xb6bb0f95a3cfbce6);
    assert_replays(game);
}
