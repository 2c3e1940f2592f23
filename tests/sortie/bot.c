/* The built-in levels: what they hold, and that each can be cleared. */
#include "session/pilot.h"
#include "sim/sortie/rules.h"
#include "sim/sortie/ship.h"
#include "support/games.h"

enum { LEVELS = 8 };

TEST(the_levels_bring_on_guns_blinking_missiles_and_last_a_boss)
{
    Map *map = game_map("sortie");
    ck_assert_int_eq(map->arcade.levels.count, LEVELS);
    int backdrops = 0;
    bool homing = false;
    for (int i = 0; i < LEVELS; i++) {
        const Level *level = &map->arcade.levels.items[i];
        bool shoots = false;
        bool blinks = false;
        int crowd = 0;
        for (int kind = level->first; kind < level->end; kind++) {
            const EnemyDef *def = &map->enemies.items[kind];
            shoots |= def->gun.cooldown > 0;
            homing |= def->gun.shot.homing > 0;
            blinks |= def->blinks;
            crowd += def->count;
        }
        ck_assert_int_eq(shoots, i >= 1);
        ck_assert(i > 2 || blinks == (i == 2));
        ck_assert_int_ge(crowd, 3);
        ck_assert_int_eq(level_boss(map, level) != NULL, i == LEVELS - 1);
        ck_assert(!has_bit(backdrops, level->backdrop));
        backdrops |= 1 << level->backdrop;
    }
    ck_assert(homing);
    map_free(map);
}

TEST(the_burst_starts_as_one_shot_and_first_grows_after_20_seconds)
{
    Session *session = session_new(game_map("sortie"), NORMAL, 1);
    const TowerDef *gun = &session->map->towers.items[0];
    ck_assert_int_eq(ship_volley_size(&session->world, gun), 1);
    ck_assert_int_eq(ship_ticks_to_grow(&session->world, gun),
                     20 * TICKS_PER_SECOND);
    ck_assert_int_eq(session->world.lives, 3);
    session_free(session);
}

/* Plays until the bot has left level `last`, or lost. */
static Session *fly_through(int first, int last, uint64_t seed, BotKind bot)
{
    Map *map = game_map("sortie");
    map->arcade.start = first;
    Session *session = session_new(map, NORMAL, seed);
    Pilot pilot = {0};
    bot_attach(&pilot, bot, seed);
    while (session->world.wave <= last && pilot_steer(&pilot, session))
        session_tick(session);
    pilot_stop(&pilot);
    return session;
}

TEST_EACH(the_ace_clears_each_level_even_with_a_first_burst, LEVELS)
{
    Session *session = fly_through(_i + 1, _i + 1, 1, BOT_GREEDY);
    ck_assert_int_eq(session->world.wave, _i + 2);
    session_free(session);
}
END_TEST

TEST_EACH(the_ace_clears_them_all_in_a_row_and_reaches_the_goal, 3)
{
    Session *session = fly_through(1, LEVELS, (uint64_t)_i, BOT_GREEDY);
    ck_assert_int_eq(session->world.wave, LEVELS + 1);
    ck_assert_int_ge(session->world.score, 1200);
    session_free(session);
}
END_TEST

TEST_EACH(without_dodging_the_goal_is_far_out_of_reach, 10)
{
    Session *session =
        fly_through(1, LEVELS, (uint64_t)_i, _i ? BOT_RANDOM : BOT_IDLE);
    ck_assert_int_eq(session->world.outcome, LOST);
    ck_assert_int_lt(session->world.score, 600);
    session_free(session);
}
END_TEST
