/* Undo, rewind, replay and seek. */
#include "session/replay.h"
#include "session/state.h"
#include "sim/scene.h"

#define UPGRADE \
    "upgrades = { a = ({ name = \"a\"; cost = 9; adds = {}; }); };"

/* Each script must end in the same state as its plain twin. */
static const struct {
    const char *script, *twin;
    bool rewound;
} TWINS[] = {
    {"build gun 1 4|undo", "", false},
    {"build gun 1 4|upgrade 1 4 a|undo", "build gun 1 4", false},
    {"build gun 1 4|sell 1 4|undo", "build gun 1 4", false},
    {"build gun 1 4|build gun 2 4|undo|undo|build aid 3 4", "build aid 3 4",
     false},
    {"build gun 1 4|build gun 2 4|target 1 4 weak|wait 9|undo",
     "build gun 1 4|target 1 4 weak|wait 9", false},
    {"build gun 1 4|target 1 4 weak|wave|undo", "wave", false},
    {"wave|wait 9|build gun 1 4|undo", "wave|wait 9", false},
    /* A tower that has fought takes the fight back with it. */
    {"wave|wait 9|build gun 1 4|wait 9|undo", "wave|wait 9", true},
    {"wait 3|build gun 1 4|wave|run|undo", "wait 3", true},
    {"build gun 1 4|wave|run|build gun 2 4|wave|wait 9|rewind 2",
     "build gun 1 4|wave|run|build gun 2 4", true},
    {"wave|wait 9|wave|wait 9|rewind 2|rewind 1|wait 5", "wait 5", true},
    {"auto on|wave|wait 400|rewind 2", "auto on|wave|wait 290|rewind 2",
     true},
};

static void play(const char *script)
{
    PLAY(.gun = UPGRADE, .waves = 3, .script = script);
}

TEST_EACH(going_back_is_as_if_it_had_never_been, LENGTH(TWINS))
{
    play(TWINS[_i].twin);
    uint64_t hash = state_hash(world);
    int entries = game->log.count;
    int keyframes = game->keyframes.count;
    play(TWINS[_i].script);
    EXPECT("refused", "why", "");
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(game->log.count, entries);
    ck_assert_int_eq(game->keyframes.count, keyframes);
    ck_assert_int_eq(has_bit(game->marks, MARK_REWOUND), TWINS[_i].rewound);
}

TEST(there_is_no_going_back_to_what_has_not_happened)
{
    play("undo|wave|undo|rewind 0|rewind 2");
    EXPECT("refused", "why", "history history history history");
    ck_assert_int_eq(game->marks, 0);
}

TEST(undo_warns_only_if_a_wave_has_begun_since)
{
    play("build gun 1 4|wave");
    ck_assert_int_eq(session_undo_cost(game, 0), UNDO_FREE);
    then("wait 1");
    ck_assert_int_eq(session_undo_cost(game, 0), UNDO_REWINDS);
}

TEST(undo_works_after_a_counter_has_passed_what_a_file_may_hold)
{
    play("");
    world->last_enemy = AMOUNT_MAX;
    then("wave|wait 1|wave|build gun 1 4|undo");
    ck_assert_int_eq(world->enemies.items[0].id, AMOUNT_MAX + 1);
    ck_assert_int_eq(world->towers.count, 0);
}

TEST(a_lost_game_can_be_rewound)
{
    PLAY(.map = "lives = 1;", .script = "wave|run");
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = 1}),
                     ACCEPTED);
    ck_assert_int_eq(world->outcome, OPEN);
    ck_assert_int_eq(world->lives, 1);
}

TEST(waves_called_into_one_crowd_share_keyframes_and_still_rewind)
{
    PLAY(.group = "count = 400; gap = 0;", .waves = 9,
         .script = "wave|wait 1");
    then("wave|wave|wave");
    uint64_t hash = state_hash(world);
    then("wave|wave|wait 1");
    ck_assert_int_eq(game->keyframes.count, 2);
    then("rewind 5");
    ck_assert_uint_eq(state_hash(world), hash);
}

TEST_EACH(a_replay_has_the_same_events_and_the_same_end, 2)
{
    scene_play_file(_i ? "roads" : "maze", NORMAL, 5);
    uint64_t hash = state_hash(world);
    char *played = strdup(trace());
    Replay replay;
    replay_start(&replay, game);
    ck_assert_int_eq(world->tick, 0);
    while (!replay_is_over(&replay))
        replay_run_to(&replay, world->tick + 7);
    ck_assert_int_eq(replay.mismatches, 0);
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert(strcmp(trace() + strlen(played), played) == 0);
    free(played);
}

TEST(seeking_either_way_gives_what_playing_did_and_is_silent)
{
    enum { STOPS = 20, STRIDE = 97 };
    scene_play_file("roads", NORMAL, 5);
    uint64_t hashes[STOPS];
    Replay replay;
    replay_start(&replay, game);
    for (int i = 0; i < STOPS; i++) {
        replay_run_to(&replay, i * STRIDE);
        hashes[i] = state_hash(world);
    }
    size_t printed = strlen(trace());
    for (int i = 0; i < STOPS; i++) {
        int stop = i * 7 % STOPS;
        replay_seek(&replay, stop * STRIDE);
        ck_assert_uint_eq(state_hash(world), hashes[stop]);
    }
    replay_seek(&replay, -5);
    ck_assert_int_eq(world->tick, 0);
    replay_seek(&replay, INT64_MAX);
    ck_assert(replay_is_over(&replay));
    ck_assert_uint_eq(strlen(trace()), printed);
}

TEST(a_replay_that_drifts_says_so_and_goes_on_from_the_next_keyframe)
{
    play("build gun 1 4|wave|run|wave|run");
    uint64_t hash = state_hash(world);
    game->log.items[0].command.tile.x = 2;
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, INT64_MAX);
    ck_assert_int_eq(replay.mismatches, 1);
    ck_assert_int_eq(replay.last_mismatch, 0);
    ck_assert_uint_eq(state_hash(world), hash);
}

TEST(taking_over_a_replay_drops_its_future)
{
    play("wave|wait 50|build aid 9 4|run");
    uint64_t hash = state_hash(world);
    play("wave|wait 100|build gun 1 4|wave|run");
    Replay replay;
    replay_start(&replay, game);
    replay_seek(&replay, 50);
    replay_take_over(&replay);
    then("build aid 9 4|run");
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(game->keyframes.count, 2);
    ck_assert_int_eq(game->marks, 1 << MARK_TAKEN_OVER);
}

TEST_EACH(any_mix_of_commands_and_going_back_replays_true, 10)
{
    static const char *const MOVES[] = {
        "build bow ? ?", "build nails ? ?", "sell ? ?", "wait 1?",
        "wait ?",        "rewind ?",        "wave",     "undo",
        "auto on",       "auto off"};
    scene_begin(test_map("maze"), NORMAL, 1);
    then("endless");
    Random random = {(uint64_t)_i};
    for (int i = 0; i < 150; i++) {
        const char *move = MOVES[random_below(&random, LENGTH(MOVES))];
        char line[40];
        snprintf(line, sizeof line, "%s", move);
        for (char *at = line; (at = strchr(at, '?'));)
            *at = (char)('0' + random_below(&random, 6));
        then("%s", line);
    }
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, INT64_MAX);
    ck_assert(replay_is_over(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
}

static const struct {
    const char *script;
    UndoCost cost;
} COSTS[] = {
    {"wave|wait 9", UNDO_NOTHING},
    {"build gun 1 4|wait 9", UNDO_FREE},
    {"build gun 1 4|wave", UNDO_FREE},
    {"wave|wait 9|build gun 1 4", UNDO_FREE},
    {"wave|run|build gun 1 4|wait 9", UNDO_FREE},
    {"build gun 1 4|wave|wait 1", UNDO_REWINDS},
    {"wave|wait 9|build gun 1 4|wait 1", UNDO_REWINDS},
    {"wave|wait 9|build gun 1 4|run", UNDO_REWINDS},
};

TEST_EACH(the_cost_of_an_undo_is_known_beforehand, LENGTH(COSTS))
{
    play(COSTS[_i].script);
    uint64_t hash = state_hash(world);
    int64_t tick = world->tick;
    UndoCost cost = session_undo_cost(game, 0);
    int entry = session_undoable(game, 0);
    ck_assert_int_eq(cost, COSTS[_i].cost);
    ck_assert_int_eq(entry < 0 ? COMMAND_RUN
                               : game->log.items[entry].command.type,
                     cost == UNDO_NOTHING ? COMMAND_RUN : COMMAND_BUILD);
    ck_assert_uint_eq(state_hash(world), hash);
    then("undo");
    ck_assert_int_eq(world->tick < tick, cost == UNDO_REWINDS);
    ck_assert_int_eq(has_bit(game->marks, MARK_REWOUND),
                     cost == UNDO_REWINDS);
}

static const struct {
    const char *script;
    int wave;
    const char *twin;
} BUILDING_TIMES[] = {
    {"auto on|build gun 1 4|wave|wait 9", 1, "auto on"},
    {"wave|run|wave|wait 9", 2, "wave|run"},
    {"wave|wait 9|build gun 1 4|run|sell 1 4|wait 5|build aid 2 4|wave|run",
     2, "wave|wait 9|build gun 1 4|run"},
    /* The third wave was called into the second. */
    {"wave|run|build gun 1 4|wave|wait 9|build aid 2 4|wave", 3, "wave|run"},
};

TEST_EACH(a_building_time_can_be_had_again, LENGTH(BUILDING_TIMES))
{
    play(BUILDING_TIMES[_i].twin);
    uint64_t hash = state_hash(world);
    play(BUILDING_TIMES[_i].script);
    int wave = BUILDING_TIMES[_i].wave;
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = -9}),
                     REFUSED_HISTORY);
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = 0}),
                     REFUSED_HISTORY);
    ck_assert_int_eq(
        session_do(game, (Command){COMMAND_REWIND, .value = -wave}),
        ACCEPTED);
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert(has_bit(game->marks, MARK_REWOUND));
    then("build aid 5 4|wave|wait 20");
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
}

TEST(the_first_endless_building_time_is_not_the_end_of_the_game)
{
    play("wave|wave|wave|run");
    session_do(game, (Command){.type = COMMAND_ENDLESS});
    then("build gun 1 4|wave");
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = -4}),
                     ACCEPTED);
    ck_assert_int_eq(world->outcome, OPEN);
    ck_assert_int_eq(world->towers.count, 0);
}

/* Two waves and five guns, resumed with guns dearer by `rise`.
 */
static void resume(int rise)
{
    play("build gun 1 4|wave|run|build gun 2 4|build gun 3 4|wave|run|"
         "build gun 4 4|build gun 5 4");
    game->map->towers.items[0].cost += rise;
    session_resume(game);
}

TEST(what_other_rules_played_is_never_played_again)
{
    resume(18);
    uint64_t hash = state_hash(world);
    then("build gun 6 4|undo");
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(session_undo_cost(game, 0), UNDO_OTHER_RULES);
    then("undo");
    EXPECT("refused", "why", "rules");
    ck_assert(!session_step_back(game));
    ck_assert_int_eq(session_do(game, (Command){COMMAND_REWIND, .value = -2}),
                     REFUSED_RULES);
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(game->marks, 0);
}

TEST(a_wave_s_keyframe_is_good_under_any_rules)
{
    resume(0);
    then("rewind 2");
    uint64_t hash = state_hash(world);
    resume(18);
    then("rewind 2|build gun 6 4|undo");
    ck_assert_uint_eq(state_hash(world), hash);
    then("undo");
    EXPECT("refused", "why", "rules");
}

TEST(under_the_same_rules_a_load_is_no_barrier)
{
    resume(0);
    then("undo|undo");
    ck_assert_int_eq(game->marks, 0);
    then("undo|undo");
    EXPECT("refused", "why", "");
    ck_assert_int_eq(world->towers.count, 1);
}
