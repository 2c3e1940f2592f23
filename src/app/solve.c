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

/* --without: "powers", "marching", "orders", and the names of towers. */
static bool read_bans(const char *list, Puzzle *puzzle, Problems *problems)
{
    Names names = names_split(list, ", ");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        int kind = map_find_tower(puzzle->map, name);
        if (kind >= 0)
            puzzle->banned |= 1 << kind;
        else if (text_same(name, "powers"))
            puzzle->no_powers = true;
        else if (text_same(name, "marching"))
            puzzle->orders = MAX(puzzle->orders, ORDERS_BUT_MARCH);
        else if (text_same(name, "orders"))
            puzzle->orders = ORDERS_NONE;
        else
            problem(problems, 0,
                    "--without takes 'powers', 'marching', 'orders' and this "
                    "map's "
                    "towers, and '%s' is none of these",
                    name);
    }
    names_free(&names);
    return problems->count == 0;
}

int run_solve(const Options *options)
{
    Problems problems = {0};
    Map *map = map_require_one_side(
        store_open_map(options->store, options->operands[0], &problems),
        &problems);
    map = app_apply_cards(options, map, false, &problems);
    if (!map)
        return app_fail(&problems);
    Puzzle puzzle = {.map = map,
                     .difficulty = (Difficulty)options->difficulty,
                     .seed = options->seed,
                     .block = options->block,
                     .effort = SOLVER_EFFORT,
                     .improved = show_progress};
    if (!read_bans(options->texts[OPTION_WITHOUT], &puzzle, &problems)) {
        map_free(map);
        return app_fail(&problems);
    }
    Plan plan = solve(&puzzle);
    if (plan.outcome == WON)
        plan_write(&puzzle, &plan, stdout);
    else
        problem(&problems, 0,
                "found no winning plan in %d tries, and the best lost in "
                "wave %d; try another --seed or an easier --difficulty",
                plan.tries, plan.wave);
    ARRAY_FREE(plan.script);
    map_free(map);
    return app_finish(&problems);
}
