#include "bot/solver.h"

#include "support/games.h"
#include "support/seat.h"

TEST_EACH(a_plan_plays_out_as_the_solver_says, 5)
{
    static const char *const MAPS[] = {"classic", "fork", "meadow",
                                       "campaign:3", "campaign:11"};
    Map *map = game_map(MAPS[_i]);
    Plan plan = solve(&(Puzzle){.map = map,
                                .difficulty = HARD,
                                .seed = 5,
                                .effort = SOLVER_EFFORT / 50});
    Session *game = game_by_script(map, HARD, 5, &plan.script);
    ck_assert_int_eq(game->world.outcome, plan.outcome);
    ck_assert_int_eq(game->world.wave, plan.wave);
    ck_assert_int_eq(game->world.lives, plan.lives);
    session_free(game);
    ARRAY_FREE(plan.script);
}

TEST(the_solver_keeps_to_its_block_and_leaves_the_powers)
{
    Map *map = game_map("campaign:9");
    Plan plan = solve(&(Puzzle){.map = map,
                                .difficulty = HARD,
                                .no_powers = true,
                                .block = 5,
                                .effort = SOLVER_EFFORT / 200});
    ck_assert_int_eq(plan.block.size, 5);
    int builds = 0;
    EACH (const Command, command, plan.script) {
        ck_assert_int_ne(command->type, COMMAND_POWER);
        if (command->type == COMMAND_BUILD) {
            ck_assert(block_has(plan.block, command->tile));
            builds++;
        }
    }
    ck_assert_int_gt(builds, 2);
    ARRAY_FREE(plan.script);
    map_free(map);
}

TEST(solve_does_without_what_it_is_told_to_and_knows_the_names)
{
    Console *shell =
        seat_shell((Setup){0},
                   "\"$GLACIS\" solve classic --without dart,powers >plan && "
                   "! grep 'build dart' plan && \"$GLACIS\" solve classic "
                   "--without dirt");
    await_exit(shell, 1);
    assert_contains(console_text(shell), "'dirt'");
    console_free(shell);
}

/* Each try goes back from a loss in the very first wave. */
TEST(the_solver_gives_up_on_a_hopeless_map)
{
    Map *map = game_map("classic");
    Plan plan = solve(&(Puzzle){.map = map,
                                .difficulty = HARD,
                                .banned = ~0,
                                .effort = SOLVER_EFFORT / 50});
    ck_assert_int_eq(plan.outcome, LOST);
    ck_assert_int_gt(plan.tries, 100);
    EACH (const Command, command, plan.script)
        ck_assert_int_ne(command->type, COMMAND_BUILD);
    ARRAY_FREE(plan.script);
    map_free(map);
}

TEST(solve_prints_a_script_that_wins_and_its_progress_apart)
{
    Console *shell =
        seat_shell((Setup){0}, "\"$GLACIS\" solve fork --seed 3 >plan && "
                               "\"$GLACIS\" sim fork --seed 3 --script plan");
    await_exit(shell, 0);
    assert_contains(console_text(shell), ": won, lives ");
    assert_contains(console_text(shell), "outcome=won");
    console_free(shell);
}
