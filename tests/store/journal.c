/* A follower is always in the same state as the game that it follows. */
#include "store/journal.h"

#include "bot/bot.h"
#include "content/catalog.h"
#include "session/state.h"
#include "store/scratch.h"

static Journal journal;
static Follower follower;

static Followed relay(const Session *session)
{
    ck_assert(journal_write(&journal, "live", session));
    Followed followed = follower_catch_up(&follower, "live", &trouble);
    ck_assert_msg(trouble.count == 0, "%s", trouble.lines[0]);
    ck_assert_uint_eq(state_hash(&follower.replay.session->world),
                      state_hash(&session->world));
    return followed;
}

TEST_EACH(through_play_undoing_and_rewinding, 4)
{
    scratch_store();
    uint64_t seed = (uint64_t)_i;
    Map *map = catalog_open(_i % 2 ? "fork" : "labyrinth", &trouble);
    Session *session = kept_game(session_new(map, EASY, seed));
    Random random = {seed};
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_RANDOM, seed);
    session_do(session, (Command){COMMAND_AUTO, .value = _i / 2});
    int seen[3] = {0};
    for (int turn = 0; turn < 300 && pilot_steer(&pilot, session); turn++) {
        uint64_t roll = random_next(&random) % 100;
        if (roll == 0)
            session_do(session, (Command){COMMAND_REWIND,
                                          .value = session->world.wave});
        else if (roll == 1)
            session_do(session, (Command){.type = COMMAND_UNDO});
        else if (roll == 2)
            session_step_back(session);
        else
            session_run_to(session, session->world.tick + (int)roll % 30);
        seen[relay(session)]++;
    }
    ck_assert(seen[FOLLOWED_ON] > 100 && seen[FOLLOWED_NEW] > 1);
    pilot_stop(&pilot);
}

/* Between two looks, the log is as long as it was, and no tick has passed. */
TEST(through_an_undo_that_another_command_hides)
{
    scratch_store();
    Session *session = tiny_game("build gun 1 0\n");
    relay(session);
    play(session, "undo\nbuild gun 3 2\n");
    ck_assert_int_eq(relay(session), FOLLOWED_NEW);
    ck_assert_int_eq(relay(session), FOLLOWED_NOTHING);
}

TEST(a_long_game_keeps_a_short_journal)
{
    scratch_store();
    Session *session = tiny_game("build gun 1 0\n");
    for (int i = 0; i < 5000; i++) {
        play(session, i < 2500 ? "wait 1\n" : "target 1 0 last\n");
        ck_assert(journal_write(&journal, "live", session));
    }
    relay(session);
    ck_assert_int_le(follower.replay.session->log.count, 1000);
    ck_assert_ptr_null(strstr(text_of("live"), "tick 1\n"));
}

TEST(half_a_line_waits_for_the_rest)
{
    scratch_store();
    relay(tiny_game(""));
    fputs("at 0 wave\ntick 1", journal.out);
    fflush(journal.out);
    ck_assert_int_eq(follower_catch_up(&follower, "live", &trouble),
                     FOLLOWED_NOTHING);
    fputs("2\n", journal.out);
    journal_end(&journal, "live");
    ck_assert_int_eq(follower_catch_up(&follower, "live", &trouble),
                     FOLLOWED_ON);
    ck_assert_int_eq(follower.replay.session->world.tick, 12);
    ck_assert_int_eq(follower.replay.session->world.wave, 1);
    ck_assert_ptr_null(follower.in);
}

TEST(a_damaged_journal_is_reported_and_the_last_game_stays)
{
    scratch_store();
    relay(tiny_game("build gun 1 0\n"));
    journal_end(&journal, "live");
    put_file("live", "glacis record 1\n");
    ck_assert_int_eq(follower_catch_up(&follower, "live", &trouble),
                     FOLLOWED_NOTHING);
    assert_trouble("damaged");
    ck_assert_int_eq(follower.replay.session->world.towers.count, 1);
}
