/* A small sample of the table that rivals.c prints, and the end of a match
 * between the strongest defences. */
#include "sim/defence/versus.h"

#include "balance/duels.h"
#include "support/games.h"

static const char *const MAPS[] = {"versus:serpent", "versus:forks",
                                   "versus:lagoon", "versus:thicket",
                                   "versus:yard"};

static const Contender ACE = {BOT_ACE, SENDS_WISELY};
static const Contender GREEDY = {BOT_GREEDY, SENDS_STEADILY};

static Duels play(Contender first, Contender second, int seeds)
{
    Duels duels = {0};
    for (int i = 0; i < LENGTH(MAPS) * seeds; i++)
        duels_play(&duels, MAPS[i % LENGTH(MAPS)], 500 + (uint64_t)i, first,
                   second);
    return duels;
}

TEST(ace_beats_greedy_four_times_in_five_in_5_to_10_minutes)
{
    Duels duels = play(ACE, GREEDY, 3);
    ck_assert_int_ge(duels.wins * 5, duels.matches * 4);
    ck_assert_int_ge(duels_length(&duels, 0.5), 5 * 60);
    ck_assert_int_le(duels_length(&duels, 0.5), 10 * 60);
    ARRAY_FREE(duels.seconds);
}

TEST_EACH(never_sending_and_only_sending_each_lose_to_ace, 2)
{
    static const Contender ONE_SIDED[] = {{BOT_ACE, SENDS_NEVER},
                                          {BOT_IDLE, SENDS_ALL}};
    Duels duels = play(ACE, ONE_SIDED[_i], 1);
    ck_assert_int_gt(duels.wins * 2, duels.matches);
    ARRAY_FREE(duels.seconds);
}

static Session *play_out(Map *map, BotPlayer *players)
{
    Session *match = session_new(map, NORMAL, 1);
    Pilot pilot = {0};
    team_attach_players(&pilot, players, SIDES);
    pilot_finish(&pilot, match);
    pilot_stop(&pilot);
    return match;
}

/* A share near a half would take thousands of matches to show. This is the
 * reason for it: two bots that change halves play the same match. */
TEST_EACH(neither_half_is_the_better_for_a_bot, LENGTH(MAPS))
{
    Session *matches[SIDES];
    for (int turned = 0; turned < SIDES; turned++) {
        BotPlayer players[SIDES];
        for (int i = 0; i < SIDES; i++) {
            bot_player_start(&players[i], i, BOT_GREEDY, 9);
            players[i].seat = i ^ turned;
        }
        matches[turned] = play_out(game_map(MAPS[_i]), players);
    }
    const World *one = &matches[0]->world, *other = &matches[1]->world;
    ck_assert_int_eq(one->tick, other->tick);
    ck_assert_int_eq(versus_winner((Outcome)one->outcome) +
                         versus_winner((Outcome)other->outcome),
                     1 + 2);
    session_free(matches[0]);
    session_free(matches[1]);
}

/* On the longest road. Neither sends, and each has ten times the gold of a
 * whole match. */
TEST(the_waves_end_a_match_before_time_is_called)
{
    Map *map = game_map("versus:serpent");
    map->balance.gold = 100000;
    BotPlayer players[SIDES];
    for (int seat = 0; seat < SIDES; seat++) {
        bot_player_start(&players[seat], seat, BOT_GREEDY, 1);
        players[seat].sender.strategy = SENDS_NEVER;
    }
    Session *match = play_out(map, players);
    ck_assert_int_lt(match->world.clock, MATCH_TICKS_MAX);
    session_free(match);
}
