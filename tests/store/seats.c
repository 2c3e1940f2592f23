/* Games of several seats in records and on leaderboards. */
#include "bot/team.h"
#include "content/cards/hand.h"
#include "content/write.h"
#include "session/replay.h"
#include "session/state.h"
#include "store/record.h"
#include "support/games.h"

static Map *seated(const char *name, const char *cards, int seats)
{
    Problems none = {0};
    Map *map = hand_deal(game_map(name), (Deal){.cards = cards}, &none);
    return must_have(hand_seat(map, seats, &none));
}

static void let_bots_play(Session *session, int64_t until)
{
    Pilot pilot = {0};
    team_attach(&pilot, session->map, BOT_GREEDY, session->seed);
    while (session->world.tick < until && pilot_steer(&pilot, session))
        session_tick(session);
    pilot_stop(&pilot);
}

static const struct {
    const char *map;
    int seats;
} GAMES[] = {
    {"fork", 2}, {"meadow", 3}, {"coop:citadel", 4}, {"versus:yard", 2}};

TEST_EACH(a_record_replays_and_resumes, LENGTH(GAMES))
{
    enum { TICKS = 2000 };
    int seats = GAMES[_i].seats;
    Session *game =
        session_new(seated(GAMES[_i].map, NULL, seats), NORMAL, 5);
    let_bots_play(game, TICKS);
    int builders = 0;
    EACH (const Tower, tower, game->world.towers)
        builders |= 1 << tower->seat;
    ck_assert_int_eq(builders, (1 << seats) - 1);
    ck_assert_int_gt(game->world.wave, 1);

    char *text = record_write(game);
    ck_assert_int_eq(strncmp(text, "glacis record 3\n", 16), 0);
    Problems problems = {0};
    Session *read = record_parse(text, &problems);
    ck_assert_msg(read, "%s", problems.lines[0]);
    ck_assert_int_eq(summary_of(read).seats, seats);
    Replay replay;
    replay_start(&replay, read);
    replay_run_to(&replay, TICKS);
    ck_assert_int_eq(replay.mismatches, 0);
    replay_take_over(&replay);

    let_bots_play(game, 2 * TICKS);
    let_bots_play(read, 2 * TICKS);
    ck_assert_uint_eq(state_hash(&read->world), state_hash(&game->world));
    session_free(read);
    session_free(game);
    free(text);
}

TEST(each_number_of_seats_has_a_leaderboard_of_its_own)
{
    uint64_t terms[2 * SEATS_MAX];
    for (int i = 0; i < LENGTH(terms); i++) {
        Map *map = seated("classic", i < SEATS_MAX ? NULL : "swift",
                          1 + i % SEATS_MAX);
        terms[i] = map_terms(map, RULES_VERSION);
        map_free(map);
        for (int j = 0; j < i; j++)
            ck_assert_uint_ne(terms[i], terms[j]);
    }
}
