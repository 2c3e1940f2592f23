#include "bot/solver.h"

#include "bot/blocks.h"
#include "bot/defender.h"
#include "sim/start.h"

enum {
    STALE_TRIES = 150, /* with no progress, before it starts afresh */
    BLOCKS_TRIED = 6,
};

/* The moment before the shopping for a wave. */
typedef struct {
    World world;
    int commands; /* how many led here */
    Taste taste;  /* with which that wave was then played */
} Stage;

/* A game. Its last stage is its end. */
typedef struct {
    ARRAY(Stage) stages;
    Script script;
} Game;

typedef struct {
    const Puzzle *puzzle;
    Block block;
    Random random;
    int64_t effort;
} Solver;

static void game_free(Game *game)
{
    EACH (Stage, stage, game->stages)
        world_free(&stage->world);
    ARRAY_FREE(game->stages);
    ARRAY_FREE(game->script);
}

static void add_stage(Game *game, const Stage *model)
{
    Stage stage = {.commands = model->commands, .taste = model->taste};
    world_copy(&stage.world, &model->world);
    ARRAY_PUSH(game->stages, stage);
}

/* Waves count most, and the lives left after each. Between games that are
 * level on those, the one that did more harm came closer. */
static double merit(const Game *game)
{
    const World *end = &ARRAY_LAST(game->stages)->world;
    double merit = 0;
    EACH (const Stage, stage, game->stages)
        if (stage->world.lives > 0)
            merit +=
                1 + (double)stage->world.lives / world_starting_lives(end);
    double dealt = 0;
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        dealt += (double)end->dealt[kind];
    return merit - 1 / (1000 + dealt);
}

/* Varies a taste within the puzzle's terms. */
static void vary(Solver *solver, Taste *taste, int rarity)
{
    const Puzzle *puzzle = solver->puzzle;
    taste_vary(taste, puzzle->map, &solver->random, rarity);
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        if (has_bit(puzzle->banned, kind))
            taste->towers[kind] = 0;
    taste->casts = !puzzle->no_powers;
    taste->block = solver->block;
}

/* Plays `old` again from one of its stages, with a taste varied from the
 * one that it had there. */
static Game retry(Solver *solver, const Game *old, int from, int rarity)
{
    const Stage *start = &old->stages.items[from];
    Game game = {0};
    for (int i = 0; i < from; i++)
        add_stage(&game, &old->stages.items[i]);
    ARRAY_COPY(game.script, old->script);
    game.script.count = start->commands;

    Stage now = {.commands = start->commands, .taste = start->taste};
    world_copy(&now.world, &start->world);
    vary(solver, &now.taste, rarity);
    add_stage(&game, &now);
    while (now.world.outcome == OPEN) {
        solver->effort +=
            defender_play_wave(&now.taste, &now.world, &game.script);
        now.commands = game.script.count;
        add_stage(&game, &now);
    }
    world_free(&now.world);
    return game;
}

/* Mostly a little before some wave that cost lives. */
static int stage_to_retry(Solver *solver, const Game *game)
{
    const Stage *stages = game->stages.items;
    int lost = random_below(&solver->random, stages[0].world.lives);
    int wave = 1;
    while (stages[wave].world.lives > lost)
        wave++;
    int span = 1 + random_below(&solver->random, 16);
    int back = 1 + random_below(&solver->random, span);
    return MAX(wave - back, 0);
}

static void note_plan(Plan *plan, const Game *game)
{
    const World *end = &ARRAY_LAST(game->stages)->world;
    ARRAY_COPY(plan->script, game->script);
    plan->outcome = (Outcome)end->outcome;
    plan->wave = end->wave;
    plan->lives = end->lives;
    plan->merit = merit(game);
}

static Plan search(const Puzzle *puzzle, Block block, int64_t effort)
{
    /* Each puzzle starts from a taste of its own, so that plans differ. */
    const char *name = puzzle->map->name;
    uint64_t start = hash_bytes(name, strlen(name)) + puzzle->difficulty;
    Solver solver = {
        .puzzle = puzzle,
        .block = block,
        .random = {(start ^ puzzle->seed << 8) + (uint64_t)effort}};
    Game kept = {0};
    ARRAY_PUSH(kept.stages, (Stage){.taste = taste_of_expert(puzzle->map)});
    world_start(&kept.stages.items[0].world, puzzle->map, puzzle->difficulty,
                puzzle->seed);
    Plan plan = {.block = block, .merit = -1};
    int stale = STALE_TRIES;
    do {
        bool afresh = stale++ == STALE_TRIES;
        int from = afresh ? 0 : stage_to_retry(&solver, &kept);
        int rarity =
            afresh && plan.tries ? 1 : 2 + random_below(&solver.random, 6);
        Game game = retry(&solver, &kept, from, rarity);
        plan.tries++;
        bool won = ARRAY_LAST(game.stages)->world.outcome == WON;
        if (won || merit(&game) > plan.merit) {
            int wave = plan.wave;
            note_plan(&plan, &game);
            if (puzzle->improved && (won || plan.wave > wave))
                puzzle->improved(&plan);
        }
        if (afresh || game.stages.count > kept.stages.count)
            stale = 0;
        if (afresh || merit(&game) >= merit(&kept)) {
            game_free(&kept);
            kept = game;
        } else {
            game_free(&game);
        }
    } while (plan.outcome != WON && solver.effort < effort);
    game_free(&kept);
    return plan;
}

static void keep_better(Plan *best, Plan other)
{
    int tries = best->tries + other.tries;
    if (other.outcome == WON || other.merit > best->merit) {
        ARRAY_FREE(best->script);
        *best = other;
    } else {
        ARRAY_FREE(other.script);
    }
    best->tries = tries;
}

/* Half of the effort finds the best block, and the rest goes to that. */
static Plan search_blocks(const Puzzle *puzzle)
{
    Block blocks[BLOCKS_TRIED];
    int count =
        blocks_promising(puzzle->map, puzzle->block, blocks, BLOCKS_TRIED);
    Plan best = {.merit = -1};
    for (int i = 0; i < count && best.outcome != WON; i++)
        keep_better(&best,
                    search(puzzle, blocks[i], puzzle->effort / 2 / count));
    if (best.outcome != WON)
        keep_better(&best, search(puzzle, best.block, puzzle->effort / 2));
    return best;
}

Plan solve(const Puzzle *puzzle)
{
    return puzzle->block ? search_blocks(puzzle)
                         : search(puzzle, (Block){0}, puzzle->effort);
}

void plan_write(const Puzzle *puzzle, const Plan *plan, FILE *out)
{
    fprintf(out, "# %s %s on %s with seed %llu. Lives left: %d.\n",
            plan->outcome == WON ? "Wins" : "Loses", puzzle->map->id,
            DIFFICULTY_NAMES[puzzle->difficulty],
            (unsigned long long)puzzle->seed, plan->lives);
    const CardHand *hand = &puzzle->map->hand;
    if (hand->challenge)
        fprintf(out, "# It is for --challenge %d.\n", hand->challenge);
    if (*hand->cards)
        fprintf(out, "# It is for --with %s.\n", hand->cards);
    if (plan->block.size)
        fprintf(out, "# It keeps to the block of %d from %d %d.\n",
                plan->block.size, plan->block.corner.x, plan->block.corner.y);
    int wave = 0;
    bool between_waves = true;
    EACH (const Command, command, plan->script) {
        if (between_waves)
            fprintf(out, "\n# Wave %d\n", ++wave);
        command_write(puzzle->map, *command, out);
        between_waves = command->type == COMMAND_RUN;
    }
}
