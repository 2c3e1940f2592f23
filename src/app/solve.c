/* glacis solve: searches for a winning plan, and prints it as a script. */
#include "app/app.h"
#include "bot/solver.h"
#include "content/load.h"

static void show_progress(const Plan *plan)
{
    if (plan->outcome == WON)
        fprintf(stderr, "try %d: won, lives %d\n", plan->tries, plan->lives);
    else
        fprintf(stderr, "try %d: lost in wave %d\n", plan->tries, plan->wave);
}

static void print_plan(const Puzzle *puzzle, const Plan *plan)
{
    printf("# Wins %s on %s with seed %llu. Lives left: %d.\n",
           puzzle->map->id, DIFFICULTY_NAMES[puzzle->difficulty],
           (unsigned long long)puzzle->seed, plan->lives);
    const CardHand *hand = &puzzle->map->hand;
    if (hand->challenge)
        printf("# It is for --challenge %d.\n", hand->challenge);
    if (*hand->cards)
        printf("# It is for --with %s.\n", hand->cards);
    int wave = 0;
    bool between_waves = true;
    EACH (const Command, command, plan->script) {
        if (between_waves)
            printf("\n# Wave %d\n", ++wave);
        command_write(puzzle->map, *command, stdout);
        between_waves = command->type == COMMAND_RUN;
    }
}

int run_solve(const Options *options)
{
    Problems problems = {0};
    Map *map =
        map_require(app_open_map(options, options->operands[0], &problems),
                    DEFENCE, &problems);
    map = app_deal(options, map, false, &problems);
    if (!map)
        return app_fail(&problems);
    Puzzle puzzle = {.map = map,
                     .difficulty = (Difficulty)options->difficulty,
                     .seed = options->seed,
                     .effort = SOLVER_EFFORT,
                     .improved = show_progress};
    Plan plan = solve(&puzzle);
    if (plan.outcome == WON)
        print_plan(&puzzle, &plan);
    else
        problem(&problems, 0,
                "found no winning plan in %d tries, and the best lost in "
                "wave %d; try another --seed or an easier --difficulty",
                plan.tries, plan.wave);
    ARRAY_FREE(plan.script);
    map_free(map);
    return problems.count ? app_fail(&problems) : STATUS_OK;
}
