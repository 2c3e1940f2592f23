/* How the bots and the solver lead their units. */
#include "balance/trials.h"
#include "bot/solver.h"
#include "support/games.h"

/* Two roads and no gold. A group takes each road in turn, and only a
 * commander that meets both loses no life. */
#define TWO_ROADS(commander) \
    "format = 2; name = \"Two roads\"; gold = 0; reward = 0; raise = 0;" \
    "powers = (); commanders = ( " commander " ); post = [15, 10];" \
    "routes = ( { points = ( [-1, 3], [30, 3] ); }," \
    "           { points = ( [-1, 16], [30, 16] ); } );" \
    "waves = ( { groups = (" \
    "  { enemy = \"walker\"; count = 3; route = 1; }," \
    "  { enemy = \"walker\"; count = 3; route = 2; delay = 300; } ); } );"

#define KNIGHT \
    "{ name = \"knight\"; health = 200; speed = 4; blocks = 3; range = 1.5;" \
    "  shot = { damage = 10; }; }"

static int lives_left(const char *text, Orders orders)
{
    Map *map = game_map_from(text);
    Tactics tactics = tactics_of_expert(map);
    tactics.orders = orders;
    Findings found = {0};
    measure_tactics(&found, map, NORMAL, 1, &tactics);
    map_free(map);
    return found.lives;
}

TEST_EACH(a_bot_marches_its_commander_from_one_road_to_the_other, 3)
{
    static const char *const MAPS[] = {
        TWO_ROADS(KNIGHT), TWO_ROADS("\"marshal\""), TWO_ROADS("\"ranger\"")};
    ck_assert_int_eq(lives_left(MAPS[_i], ORDERS_ALL), 20);
}

TEST_EACH(a_bot_that_may_not_march_posts_its_commander_on_one_road, 2)
{
    ck_assert_int_eq(
        lives_left(TWO_ROADS(KNIGHT), _i ? ORDERS_NONE : ORDERS_BUT_MARCH),
        17);
}

/* Counts the commands of a type in a plan, during waves or between them. */
static int count_of(const Script *script, CommandType type, bool in_waves)
{
    int count = 0;
    bool in_wave = false;
    EACH (const Command, command, *script) {
        count += command->type == type && in_wave == in_waves;
        in_wave = command->type == COMMAND_WAVE ||
                  (in_wave && command->type != COMMAND_RUN);
    }
    return count;
}

TEST_EACH(the_solver_gives_only_the_orders_that_it_may, 3)
{
    Orders orders = (Orders)_i;
    Map *map = game_map("campaign:ridge");
    Plan plan =
        solve(&(Puzzle){map, NORMAL, 1, .orders = orders, .effort = 1});
    const Script *script = &plan.script;
    ck_assert_int_gt(count_of(script, COMMAND_MARCH, false), 0);
    ck_assert_int_eq(count_of(script, COMMAND_MARCH, true) > 0,
                     orders == ORDERS_ALL);
    ck_assert_int_eq(count_of(script, COMMAND_ABILITY, true) > 0,
                     orders != ORDERS_NONE);
    ck_assert_int_eq(count_of(script, COMMAND_WAIT, true) > 0,
                     orders != ORDERS_NONE);
    session_free(game_by_script(map, NORMAL, 1, script));
    ARRAY_FREE(plan.script);
}

TEST(a_bot_builds_a_barracks_and_moves_its_rally_point)
{
    Map *map = game_map("campaign:lanterns");
    Plan plan = solve(&(Puzzle){map, NORMAL, 1, .effort = 1});
    ck_assert_int_gt(count_of(&plan.script, COMMAND_RALLY, false), 0);
    session_free(game_by_script(map, NORMAL, 1, &plan.script));
    ARRAY_FREE(plan.script);
}

TEST(polish_saves_lives_and_the_plan_still_plays_out)
{
    Puzzle puzzle = {game_map("campaign:ridge"), NORMAL, 1,
                     .orders = ORDERS_NONE, .effort = SOLVER_EFFORT};
    Plan first = solve(&puzzle);
    puzzle.polish = SOLVER_EFFORT / 100;
    Plan best = solve(&puzzle);
    ck_assert_int_gt(best.lives, first.lives);
    Session *game =
        game_by_script((Map *)puzzle.map, NORMAL, 1, &best.script);
    ck_assert_int_eq(game->world.lives, best.lives);
    session_free(game);
    ARRAY_FREE(first.script);
    ARRAY_FREE(best.script);
}
