#include "bot/solver.h"

#include "bot/defender.h"
#include "sim/start.h"
#include "sim/tower.h"

enum {
    STALE_TRIES = 150, /* with no progress, before it starts again */
    BLOCKS_TRIED = 6,
};

/* The moment before the buying for a wave. */
typedef struct {
    World world;
    int commands;    /* how many led here */
    Tactics tactics; /* used for that wave */
} Checkpoint;

/* One game. Its last checkpoint is its end. */
typedef struct {
    ARRAY(Checkpoint) checkpoints;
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
    EACH (Checkpoint, checkpoint, game->checkpoints)
        world_free(&checkpoint->world);
    ARRAY_FREE(game->checkpoints);
    ARRAY_FREE(game->script);
}

static void add_checkpoint(Game *game, const Checkpoint *model)
{
    Checkpoint checkpoint = {.commands = model->commands,
                             .tactics = model->tactics};
    world_copy(&checkpoint.world, &model->world);
    ARRAY_PUSH(game->checkpoints, checkpoint);
}

/* Waves survived count most, and then the lives left after each. If those are
 * equal, the game with more damage is better. */
static double rate(const Game *game)
{
    const World *end = &ARRAY_LAST(game->checkpoints)->world;
    double rating = 0;
    EACH (const Checkpoint, checkpoint, game->checkpoints)
        if (checkpoint->world.lives > 0)
            rating += 1 + (double)checkpoint->world.lives /
                              world_starting_lives(end);
    double dealt = 0;
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        dealt += (double)end->dealt[kind];
    return rating - 1 / (1000 + dealt);
}

/* Varies the tactics, within the puzzle's limits. */
static void vary(Solver *solver, Tactics *tactics, int rarity)
{
    const Puzzle *puzzle = solver->puzzle;
    tactics_vary(tactics, puzzle->map, &solver->random, rarity);
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        if (has_bit(puzzle->banned, kind))
            tactics->towers[kind] = 0;
    tactics->uses_powers = !puzzle->no_powers;
    tactics->orders = puzzle->orders;
    tactics->block = solver->block;
}

/* Plays `old` again from one of its checkpoints, with a variation of the
 * tactics that it had there. */
static Game retry(Solver *solver, const Game *old, int from, int rarity)
{
    const Checkpoint *start = &old->checkpoints.items[from];
    Game game = {0};
    for (int i = 0; i < from; i++)
        add_checkpoint(&game, &old->checkpoints.items[i]);
    ARRAY_COPY(game.script, old->script);
    game.script.count = start->commands;

    Checkpoint now = {.commands = start->commands, .tactics = start->tactics};
    world_copy(&now.world, &start->world);
    vary(solver, &now.tactics, rarity);
    add_checkpoint(&game, &now);
    while (now.world.outcome == OPEN) {
        solver->effort +=
            defender_play_wave(&now.tactics, &now.world, &game.script);
        now.commands = game.script.count;
        add_checkpoint(&game, &now);
    }
    world_free(&now.world);
    return game;
}

/* Usually picks a checkpoint a little before a wave that cost lives. */
static int checkpoint_to_retry(Solver *solver, const Game *game)
{
    const Checkpoint *checkpoints = game->checkpoints.items;
    int left = ARRAY_LAST(game->checkpoints)->world.lives;
    int lost = left + random_below(&solver->random,
                                   checkpoints[0].world.lives - left);
    int wave = 1;
    while (checkpoints[wave].world.lives > lost)
        wave++;
    int span = 1 + random_below(&solver->random, 16);
    int back = 1 + random_below(&solver->random, span);
    return MAX(wave - back, 0);
}

static void note_plan(Plan *plan, const Game *game)
{
    const World *end = &ARRAY_LAST(game->checkpoints)->world;
    ARRAY_COPY(plan->script, game->script);
    plan->outcome = (Outcome)end->outcome;
    plan->wave = end->wave;
    plan->lives = end->lives;
    plan->rating = rate(game);
}

/* Goes on from a win, and keeps each win that is better. */
static void polish(Solver *solver, Game *game)
{
    int64_t end = solver->effort + solver->puzzle->polish;
    int lives = game->checkpoints.items[0].world.lives;
    while (solver->effort < end &&
           ARRAY_LAST(game->checkpoints)->world.lives < lives) {
        int from = checkpoint_to_retry(solver, game);
        Game other =
            retry(solver, game, from, 2 + random_below(&solver->random, 6));
        const World *now = &ARRAY_LAST(other.checkpoints)->world;
        if (now->lives >= ARRAY_LAST(game->checkpoints)->world.lives) {
            game_free(game);
            *game = other;
        } else {
            game_free(&other);
        }
    }
}

static Plan search(const Puzzle *puzzle, Block block, int64_t effort)
{
    /* Each puzzle starts from its own tactics, so that plans differ. */
    const char *name = puzzle->map->name;
    uint64_t start = hash_bytes(name, strlen(name)) + puzzle->difficulty;
    Solver solver = {
        .puzzle = puzzle,
        .block = block,
        .random = {(start ^ puzzle->seed << 8) + (uint64_t)effort}};
    Game kept = {0};
    ARRAY_PUSH(kept.checkpoints,
               (Checkpoint){.tactics = tactics_of_expert(puzzle->map)});
    world_start(&kept.checkpoints.items[0].world, puzzle->map,
                puzzle->difficulty, puzzle->seed);
    Plan plan = {.block = block, .rating = -1};
    int stale = STALE_TRIES;
    do {
        bool from_start = stale++ == STALE_TRIES;
        int from = from_start ? 0 : checkpoint_to_retry(&solver, &kept);
        int rarity = from_start && plan.tries
                         ? 1
                         : 2 + random_below(&solver.random, 6);
        Game game = retry(&solver, &kept, from, rarity);
        plan.tries++;
        bool won = ARRAY_LAST(game.checkpoints)->world.outcome == WON;
        if (won || rate(&game) > plan.rating) {
            int wave = plan.wave;
            note_plan(&plan, &game);
            if (puzzle->improved && (won || plan.wave > wave))
                puzzle->improved(&plan);
        }
        if (from_start || game.checkpoints.count > kept.checkpoints.count)
            stale = 0;
        if (from_start || won || rate(&game) >= rate(&kept)) {
            game_free(&kept);
            kept = game;
        } else {
            game_free(&game);
        }
    } while (plan.outcome != WON && solver.effort < effort);
    if (plan.outcome == WON) {
        polish(&solver, &kept);
        note_plan(&plan, &kept);
    }
    game_free(&kept);
    return plan;
}

/* The rest searches within square blocks of the board, to find out whether a
 * map can be won from one small area. */
enum {
    USUAL_RANGE = 4 * TILE,
    USUAL_TOWERS = 10,
    APART = 3, /* tiles between the corners of any two blocks */
};

/* Adds how much road each tile has in range. Each lane can add at most 1,
 * because covering one lane well does not help against another. */
static void add_board(TileValues worths, const Map *map, int wave)
{
    World world;
    world_start(&world, map, NORMAL, 1);
    world.wave = wave - 1;
    world_refresh(&world);
    Traffic traffic;
    traffic_trace(&traffic, &world);
    Disc discs[] = {disc_of(USUAL_RANGE), disc_of(USUAL_RANGE + TILE)};
    EACH_TILE (x, y) {
        Tile tile = {x, y};
        Terrain terrain = land_terrain(&world.land, tile);
        if (terrain == ROCK || terrain == ROAD)
            continue;
        for (int lane = 0; lane < LANE_MICE; lane++) {
            const Lane *way = &traffic.lanes[lane];
            int steps = lane_within(way, tile, &discs[terrain == HILL]);
            worths[tile.y][tile.x] +=
                (way->airborne ? 0.3 : 1) * steps / (steps + 20);
        }
    }
    world_free(&world);
}

static int by_worth(const void *a, const void *b)
{
    double more = *(const double *)b - *(const double *)a;
    return (more > 0) - (more < 0);
}

static double block_worth(TileValues worths, Block block)
{
    double tiles[BOARD_HEIGHT * BOARD_WIDTH];
    int count = 0;
    EACH_TILE (x, y)
        if (block_has(block, (Tile){x, y}))
            tiles[count++] = worths[y][x];
    qsort(tiles, (size_t)count, sizeof *tiles, by_worth);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += tiles[i] * (i < USUAL_TOWERS ? 1 : 0.1);
    return sum;
}

static bool is_near_any(const Block *blocks, int count, Tile corner)
{
    for (int i = 0; i < count; i++) {
        Tile gap = tile_sub(blocks[i].corner, corner);
        if (MAX(abs(gap.x), abs(gap.y)) < APART)
            return true;
    }
    return false;
}

/* Fills `blocks` with those that have most of the road in range, best first,
 * and no two nearly the same. Returns how many: from 1 to `most`. */
static int blocks_promising(const Map *map, int size, Block *blocks, int most)
{
    TileValues tiles = {0};
    for (int wave = 1; wave; wave = land_next_change(map, wave))
        add_board(tiles, map, wave);
    int right = MAX(map->width - size, 0);
    int bottom = MAX(map->height - size, 0);
    TileValues corners;
    for (int y = 0; y <= bottom; y++)
        for (int x = 0; x <= right; x++)
            corners[y][x] = block_worth(tiles, (Block){{x, y}, size});
    for (int count = 0; count < most; count++) {
        double best = -1;
        for (int y = 0; y <= bottom; y++) {
            for (int x = 0; x <= right; x++) {
                if (corners[y][x] > best &&
                    !is_near_any(blocks, count, (Tile){x, y})) {
                    best = corners[y][x];
                    blocks[count] = (Block){{x, y}, size};
                }
            }
        }
        if (best < 0)
            return count;
    }
    return most;
}

static void keep_better(Plan *best, Plan other)
{
    int tries = best->tries + other.tries;
    if (other.outcome == WON || other.rating > best->rating) {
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
    Block blocks[BLOCKS_TRIED] = {0};
    int count =
        blocks_promising(puzzle->map, puzzle->block, blocks, BLOCKS_TRIED);
    Plan best = {.rating = -1};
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
