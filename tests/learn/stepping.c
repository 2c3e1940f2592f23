/* Stepping by phase, stepping back, and the snapshots that make it quick. */
#include "bot/bot.h"
#include "content/catalog.h"
#include "screens/inspect/phases.h"
#include "session/replay.h"
#include "session/state.h"
#include "sim/tick.h"
#include "support/test.h"

enum { TICKS = 1500 };

static const char *const MAPS[] = {"fork", "meadow", "sortie"};

/* The state and the log's length once each tick's commands were given. */
static uint64_t hashes[TICKS + 1];
static int entries[TICKS + 1];

static Session *played(const char *name)
{
    Problems none = {0};
    Session *session = session_new(catalog_open(name, &none), NORMAL, 7);
    session_keep_snapshots(session);
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_GREEDY, 7);
    for (int tick = 0;; tick++) {
        ck_assert(pilot_steer(&pilot, session));
        hashes[tick] = state_hash(&session->world);
        entries[tick] = session->log.count;
        if (tick == TICKS)
            break;
        session_tick(session);
    }
    pilot_stop(&pilot);
    return session;
}

TEST_EACH(stepping_back_passes_through_every_earlier_state, LENGTH(MAPS))
{
    Session *session = played(MAPS[_i]);
    for (int tick = TICKS - 1; tick >= 0; tick--) {
        ck_assert(session_step_back(session));
        ck_assert_uint_eq(state_hash(&session->world), hashes[tick]);
        ck_assert_int_eq(session->log.count, entries[tick]);
    }
    ck_assert(has_bit(session->marks, MARK_REWOUND));
    ck_assert(!session_step_back(session));
    session_free(session);
}
END_TEST

TEST_EACH(any_tick_can_be_recalled_without_moving_the_game, LENGTH(MAPS))
{
    Session *session = played(MAPS[_i]);
    Random random = {3};
    World then = {0};
    for (int i = 0; i < 100; i++) {
        int tick = random_below(&random, TICKS + 1);
        replay_world_at(session, tick, &then);
        ck_assert_uint_eq(state_hash(&then), hashes[tick]);
    }
    ck_assert_uint_eq(state_hash(&session->world), hashes[TICKS]);
    ck_assert_int_eq(session->marks, 0);
    world_free(&then);
    session_free(session);
}
END_TEST

/* The same commands go to a game with snapshots and to one without. */
TEST_EACH(snapshots_never_outlive_the_history_that_they_copied, 4)
{
    Session *games[2];
    for (int i = 0; i < 2; i++) {
        Problems none = {0};
        games[i] = session_new(catalog_open("fork", &none), EASY, 1);
    }
    session_keep_snapshots(games[0]);
    Random random = {(uint64_t)_i};
    World then = {0};
    for (int round = 0; round < 150; round++) {
        static const CommandType TYPES[] = {COMMAND_BUILD, COMMAND_BUILD,
                                            COMMAND_UNDO, COMMAND_WAVE};
        Command command = {TYPES[random_below(&random, LENGTH(TYPES))],
                           {random_below(&random, BOARD_WIDTH),
                            random_below(&random, BOARD_HEIGHT)},
                           .value = 0};
        int forward = random_below(&random, 2) * random_below(&random, 150);
        int back = random_below(&random, 4);
        for (int i = 0; i < 2; i++) {
            session_do(games[i], command);
            session_run_to(games[i], games[i]->world.tick + forward);
            replay_world_at(games[i], MAX(games[i]->world.tick - 1, 0),
                            &then);
            for (int step = 0; step < back; step++)
                session_step_back(games[i]);
        }
        ck_assert_uint_eq(state_hash(&games[0]->world),
                          state_hash(&games[1]->world));
    }
    world_free(&then);
    session_free(games[0]);
    session_free(games[1]);
}
END_TEST

TEST(a_step_back_has_a_snapshot_close_behind_it)
{
    Session *session = played("fork");
    const Snapshot *nearest =
        snapshots_find(session->snapshots, session->log.count, TICKS - 1);
    ck_assert_int_eq(nearest->world.tick, TICKS - TICKS % SNAPSHOT_TICKS);
    session_free(session);
}
END_TEST

TEST_EACH(the_seven_phases_in_turn_are_the_tick, LENGTH(MAPS))
{
    Session *session = played(MAPS[_i]);
    Phases phases = {0};
    World world = {0};
    for (int tick = 0; tick < TICKS; tick += 3) {
        replay_world_at(session, tick, &world);
        phases_begin(&phases, &world);
        phases_finish(&phases);
        sim_tick(&world);
        ck_assert_uint_eq(state_hash(&phases.world), state_hash(&world));
        int64_t checks = 0;
        for (int i = 0; i < PHASES; i++)
            checks += phases.reports[i].checks;
        ck_assert_int_eq(checks, world.checks);
    }
    world_free(&world);
    world_free(&phases.world);
    session_free(session);
}
END_TEST
