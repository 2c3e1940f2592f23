/* From level to level, and a game of Sortie over time. */
#include "content/write.h"
#include "session/replay.h"
#include "session/state.h"
#include "sortie/flight.h"
#include "store/record.h"
#include "store/scores.h"

#define SECOND_LEVEL \
    "{ name = \"Two\"; kills = 1; points = 50;" \
    "  monsters = ( { name = \"orc\"; sprite = \"O\"; step = 200; } ); }"

/* One tick, or two if the monster has yet to enter. */
static void kill_one(void)
{
    put_imp(15, 18, 1);
    world->ship.cooldowns[0] = 0;
    then("fire|wait 1");
}

TEST(a_level_ends_with_its_last_kill_and_the_next_begins_at_once)
{
    FLY(.kills = 2, .levels = SECOND_LEVEL);
    kill_one();
    kill_one();
    then("wait 1");
    EXPECT("level", "tick level", "1:1 4:2");
    EXPECT("spawn", "tick kind", "1:imp 3:imp 5:orc");
    kill_one();
    EXPECT("kill", "points", "23 23 68");
}

TEST(its_other_monsters_and_their_shots_go_with_it)
{
    FLY(.kills = 1, .levels = SECOND_LEVEL,
        .escort = "{ name = \"elf\"; " STILL "gun = { cooldown = 1;"
                  "shot = { speed = 1; reach = 30; }; }; }");
    kill_one();
    EXPECT("leave", "enemy why", "2:level");
    EXPECT("expire", "why", "pierce level level");
    ck_assert_int_eq(world->enemies.count + world->shots.count, 0);
}

TEST_EACH(after_the_last_level_they_come_round_again_faster, 4)
{
    static const struct {
        const char *file, *kind;
        int speed;
    } LAPS[] = {{"start = 2;", "orc", TILE / 200},
                {"start = 3; faster = 0.5;", "imp", TILE / 300 * 3 / 2},
                {"start = 6; faster = 0.5;", "orc", TILE / 200 * 2},
                {"start = 999;", "imp", TILE / 300 * 4}};
    FLY(.file = LAPS[_i].file, .levels = SECOND_LEVEL);
    then("wait 1");
    EXPECT("spawn", "kind", LAPS[_i].kind);
    ck_assert_int_eq(world->enemies.items[0].speed, LAPS[_i].speed);
}
END_TEST

TEST(a_boss_level_ends_with_the_boss_and_its_escort_runs_out)
{
    FLY(.kills = 2, .levels = SECOND_LEVEL,
        .escort = "{ name = \"king\"; boss = true; " STILL "}");
    then("wait 1");
    kill_one();
    then("wait 1");
    /* The king is now first, and the imp's successor second. */
    world->enemies.items[1].health = 0;
    then("wait 20");
    EXPECT("spawn", "kind", "imp king imp");
    EXPECT("level", "level", "1");
    kill_one();
    EXPECT("level", "level", "1 2");
}

TEST(the_goal_is_marked_once_when_it_is_reached)
{
    FLY(.file = "goal = 46;");
    kill_one();
    ck_assert_int_eq(world->stars, 0);
    kill_one();
    kill_one();
    EXPECT("goal", "tick score", "4:46");
    ck_assert_int_eq(world->stars, 1);
}

#define BUSY \
    "sprite = \"<===>\"; step = 3; count = 6; blinks = true;" \
    "gun = { cooldown = 50; shot = { speed = 9; reach = 30; homing = 1; }; " \
    "};"

static void start_busy(uint64_t seed)
{
    FLY(.imp = BUSY, .kills = 5, .file = "lives = 500;", .seed = seed,
        .gun = "grows = 60; most = 5;", .shot = "spread = 8; pierce = 2;");
}

TEST(run_lets_time_pass_until_the_level_is_over)
{
    start_busy(1);
    then("auto on|run");
    EXPECT("level", "level", "1 2");
    then("run");
    EXPECT("level", "level", "1 2 3");
    ck_assert_int_eq(world->enemies.count, 0);
}

static Session *reread(const Session *session)
{
    Problems problems = {0};
    char *text = record_write(session);
    Session *copy = record_parse(text, &problems);
    ck_assert_msg(copy != NULL, "%s", problems.lines[0]);
    free(text);
    return copy;
}

TEST_EACH(a_game_saved_at_any_moment_goes_on_the_same_and_replays, 4)
{
    start_busy((uint64_t)_i);
    Random random = {(uint64_t)_i};
    for (int turn = 0; turn < 60; turn++) {
        then("move %d %d|%s", random_below(&random, 3) - 1,
             random_below(&random, 3) - 1, turn % 9 ? "fire" : "auto on");
        Session *copy = reread(game);
        then("wait %d", 1 + random_below(&random, 25));
        session_run_to(copy, world->tick);
        ck_assert_uint_eq(state_hash(&copy->world), state_hash(world));
        session_free(copy);
    }
    ck_assert(world->wave > 2 && world->lives < 500);
    Session *copy = reread(game);
    Replay replay;
    replay_start(&replay, copy);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
    ck_assert_uint_eq(state_hash(&copy->world), state_hash(world));
    session_free(copy);
}
END_TEST

TEST(each_level_has_a_keyframe_to_seek_to)
{
    start_busy(1);
    then("auto on|run");
    int64_t second = world->tick;
    then("run|wait 5");
    ck_assert_int_eq(game->keyframes.count, 1 + 3);
    Session *copy = reread(game);
    ck_assert_int_eq(session_start_of(copy, 2), second);
    ck_assert_int_eq(session_start_of(copy, 4), -1);
    session_free(copy);
}

TEST(a_step_back_over_a_level_s_end_takes_its_keyframe_too)
{
    start_busy(1);
    then("auto on|run");
    uint64_t hash = state_hash(world);
    ck_assert(session_step_back(game));
    ck_assert_int_eq(world->wave, 1);
    ck_assert_int_eq(session_start_of(game, 2), -1);
    then("wait 1");
    ck_assert_uint_eq(state_hash(world), hash);
}

TEST(a_game_that_starts_at_a_later_level_is_ranked_apart)
{
    FLY(0);
    uint64_t usual = map_terms(game->map, RULES_VERSION);
    FLY(.file = "start = 2;");
    ck_assert_uint_ne(map_terms(game->map, RULES_VERSION), usual);
}

TEST_EACH(a_state_that_the_rules_could_not_reach_is_refused, 4)
{
    FLY(.kills = 2, .levels = SECOND_LEVEL);
    then("wait 1");
    switch (_i) {
    case 0: world->ship.at.x = 30 * TILE - 1; break;
    case 1: world->ship.bound.y = 20; break;
    case 2: world->kills = 2; break;
    default: world->enemies.items[0].kind = 1;
    }
    char *text = state_write(world);
    World copy;
    const char *fault = state_read(&copy, game->map, text);
    ck_assert_ptr_nonnull(fault);
    assert_contains(fault, _i < 2 ? "off the board" : "level doesn't match");
    free(text);
}
END_TEST

/* Never make this file again: every later release must open it. */
TEST(a_record_of_format_1_opens_replays_and_plays_on)
{
    Problems problems = {0};
    char *text = source_file("tests/fixtures/format-1/sortie.rec");
    Session *old = record_parse(text, &problems);
    ck_assert_msg(old != NULL, "%s", problems.lines[0]);
    const World *kept = &old->world;
    ck_assert_int_eq(old->map->kind, SORTIE);
    ck_assert_int_eq(old->map->arcade.start, 12);
    ck_assert_int_eq(kept->tick, 400);
    ck_assert(kept->enemies.count > 0 && kept->shots.count > 0);
    uint64_t end = state_hash(kept);
    Replay replay;
    replay_start(&replay, old);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert_uint_eq(state_hash(kept), end);
    replay_take_over(&replay);
    session_run_to(old, 401);
    ck_assert_int_eq(kept->tick, 401);
    session_free(old);
    free(text);
}

TEST(going_back_belongs_to_tower_defence)
{
    start_busy(1);
    then("undo|rewind 1");
    EXPECT("refused", "why", "game game");
    ck_assert_int_eq(session_undo_cost(game, 0), UNDO_NOT_IN_GAME);
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = -1}),
                     REFUSED_GAME);
}
