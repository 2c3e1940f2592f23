#include "bot/solver.h"

#include "bot/shopper.h"
#include "sim/start.h"
#include "sim/tick.h"

enum {
    TICK_EFFORT = 10,      /* for an empty board */
    CHOICE_EFFORT = 10000, /* for making up its mind */
    STALE_TRIES = 150,     /* with no progress, before it starts afresh */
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

static double between(Random *random, double least, double most)
{
    return least + (most - least) * random_below(random, WHOLE) / WHOLE;
}

/* Draws about one trait in `rarity` anew. */
static void vary(Solver *solver, Taste *taste, int rarity)
{
    static const Targeting AIMS[] = {NEAREST, FIRST, FIRST, STRONG};
    Random *random = &solver->random;
    for (int kind = 0; kind < taste_kinds(solver->puzzle->map); kind++) {
        if (random_below(random, rarity) == 0) {
            double liking = between(random, 0.5, 1.5);
            liking *= liking;
            taste->towers[kind] = liking;
            for (int branch = 0; branch < BRANCHES; branch++)
                taste->branches[kind][branch] =
                    liking * between(random, 0.7, 1.8);
        }
        if (random_below(random, rarity) == 0)
            taste->targeting[kind] = AIMS[random_below(random, LENGTH(AIMS))];
        if (has_bit(solver->puzzle->banned, kind))
            taste->towers[kind] = 0;
    }
    if (random_below(random, rarity) == 0)
        taste->foresight = random_below(random, 5);
    if (random_below(random, rarity) == 0)
        taste->patience = random_below(random, 40);
    if (random_below(random, rarity) == 0)
        taste->mazing = between(random, 0.5, 3);
    if (random_below(random, rarity) == 0)
        taste->company = between(random, 0, 1);
    taste->whim = random_next(random);
}

static void give(Game *game, World *world, Command command)
{
    command_apply(world, command);
    ARRAY_PUSH(game->script, command);
}

/* `last` is the tick of the last command, so that the plan can wait. */
static void go_shopping(Solver *solver, Game *game, Shopper *shopper,
                        World *world, int64_t *last)
{
    Command command;
    while (shopper_choose(shopper, world, &command)) {
        if (world->tick > *last)
            ARRAY_PUSH(game->script,
                       (Command){.type = COMMAND_WAIT,
                                 .value = (int)(world->tick - *last)});
        *last = world->tick;
        give(game, world, command);
        solver->effort += CHOICE_EFFORT;
    }
}

static void play_wave(Solver *solver, Game *game, Stage *now)
{
    World *world = &now->world;
    Shopper shopper = {.taste = now->taste};
    int64_t last = world->tick;
    go_shopping(solver, game, &shopper, world, &last);
    give(game, world, (Command){.type = COMMAND_WAVE});
    solver->effort += CHOICE_EFFORT;
    while (world_in_wave(world) && world->outcome == OPEN) {
        if ((world->tick - last) % SHOPPING_INTERVAL == 0)
            go_shopping(solver, game, &shopper, world, &last);
        sim_tick(world);
        solver->effort += TICK_EFFORT + world->enemies.count +
                          world->towers.count + world->shots.count;
    }
    ARRAY_PUSH(game->script, (Command){.type = COMMAND_RUN});
    now->commands = game->script.count;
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
        play_wave(solver, &game, &now);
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
}

Plan solve(const Puzzle *puzzle)
{
    /* Each puzzle starts from a taste of its own, so that plans differ. */
    const char *name = puzzle->map->name;
    uint64_t start = hash_bytes(name, strlen(name)) + puzzle->difficulty;
    Solver solver = {.puzzle = puzzle, .random = {start ^ puzzle->seed << 8}};
    Game kept = {0};
    ARRAY_PUSH(kept.stages, (Stage){0});
    world_start(&kept.stages.items[0].world, puzzle->map, puzzle->difficulty,
                puzzle->seed);
    Plan plan = {0};
    double record = 0;
    int stale = STALE_TRIES;
    do {
        bool afresh = stale++ == STALE_TRIES;
        int from = afresh ? 0 : stage_to_retry(&solver, &kept);
        int rarity = afresh ? 1 : 1 + random_below(&solver.random, 4);
        Game game = retry(&solver, &kept, from, rarity);
        plan.tries++;
        bool won = ARRAY_LAST(game.stages)->world.outcome == WON;
        if (won || merit(&game) > record) {
            record = merit(&game);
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
    } while (plan.outcome != WON && solver.effort < puzzle->effort);
    game_free(&kept);
    return plan;
}
