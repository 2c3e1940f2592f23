/* What the server of release 1.0 stored, and no command prints. */
#include "match/table/lockstep.h"
#include "pins.h"
#include "session/state.h"
#include "store/career.h"
#include "store/ladder.h"
#include "store/scores.h"
#include "store/scratch.h"
#include "support/seat.h"

static Store released_store(const char *player)
{
    return store_open(pinned_path("1.0", "server"), player);
}

TEST(the_release_s_medals_are_kept)
{
    Store store = released_store("ann");
    const Scores *scores = scored(&store);
    Medals outpost = medals_of(scores, "ann", "campaign:outpost");
    ck_assert_int_eq(outpost.stars[NORMAL], 3);
    ck_assert_int_eq(outpost.stars[HARD], 0);
    ck_assert_int_gt(outpost.challenges[0], 0);
    ck_assert_int_eq(outpost.challenges[1], 0);
    ck_assert_int_eq(medals_of(scores, "ann", "campaign:ridge").stars[HARD],
                     1);
    ck_assert_int_eq(medals_of(scores, "bob", "campaign:outpost").stars[EASY],
                     3);
    ck_assert(!medals_of(scores, "bob", "campaign:ridge").won);
    store_close(&store);
}

TEST(the_release_s_ladder_and_careers_are_kept)
{
    Store store = released_store("bob");
    Ladder ladder = ladder_load(&store);
    ck_assert_int_eq(ladder.count, 2);
    ck_assert_str_eq(ladder.items[0].player, "ann");
    ck_assert_double_eq(ladder.items[0].rating, 1016);
    ck_assert_int_eq(ladder.items[1].lost, 1);
    ARRAY_FREE(ladder);
    Career career = career_load(&store);
    ck_assert(career_has(&career, FACT_MET, "treacle"));
    names_free(&career);
    store_close(&store);
}

static const struct {
    const char *id;
    uint64_t hash;       /* of Ann's save, as the release prints it */
    const char *gold[2]; /* of Ann and of Bob */
} SHARED[] = {{"meadow-aeaee4e18633", 0x4f5d0c249e6f7475, {"220", "130"}},
              {"versus-2e91baa5acba", 0x6343c4b2bdc0f5da, {"250", "194"}}};

TEST_EACH(the_log_of_an_unfinished_game_plays_to_its_save, LENGTH(SHARED))
{
    Store store = released_store("ann");
    TableLog log;
    assert_done(table_log_open(&log, &store, SHARED[_i].id, &trouble));
    Lockstep copy = lockstep_load(&log, INT64_MAX, &trouble);
    kept_game(copy.session);
    ck_assert_uint_eq(state_hash(&copy.session->world), SHARED[_i].hash);
    lockstep_free(&copy);
    table_log_close(&log);
    store_close(&store);
}

TEST_EACH(both_players_can_go_on_with_an_unfinished_game, LENGTH(SHARED))
{
    pinned_copy("1.0", "server");
    /* `resume` opens the newest save, and a checkout keeps no times. */
    setenv("ID", SHARED[_i].id, true);
    ck_assert_int_eq(system("find server/players -name '*.rec' ! -name "
                            "\"$ID.rec\" -exec touch -t 202001010000 {} +"),
                     0);
    Setup setup = {.dir = kept(realpath("server", NULL))};
    Console *ann = seat_play(setup, "resume", "--player", "ann");
    await_text(ann, SHARED[_i].gold[0]);
    Console *bob = seat_play(setup, "resume", "--player", "Bob");
    await_text(bob, SHARED[_i].gold[1]);
    /* A duel waits for a key from a player who comes back. */
    AWAIT(ann, (console_type(bob, "l"), seat_linger(bob, SECOND / 10),
                strstr(console_text(ann), "Bob is here")));
    seat_leave(bob);
    seat_leave(ann);
}
