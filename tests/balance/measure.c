/* ./run measure: how maps stand against the campaign's table of balance. It
 * is run from the root of the source, and reads maps from disk. */
#include "balance/lists.h"
#include "balance/parked.h"
#include "balance/trials.h"
#include "bot/solver.h"
#include "content/cards/hand.h"
#include "content/catalog.h"
#include "content/load.h"
#include "content/pack.h"

#include <unistd.h>

#define PACK "data/packs/campaign"
#define PLANS "tests/plans/campaign"
#define POLISH (SOLVER_EFFORT / 16)

static const char USAGE[] =
    "usage: ./run measure [-p PARTS] [-s FIRST] [-n SEEDS] [-e EFFORT] [-w] "
    "[MAP...]\n"
    "  MAP  a file, or a name in " PACK "; all of that by default\n"
    "  -p   any of g (greedy), a (ace), l (lists and lone towers), c (each\n"
    "       commander), and for the solver s (all but hard), h (hard), b "
    "(one\n"
    "       block), u (hard with no march in a wave); galsh by default\n"
    "  -s   the first seed, 1 by default; the solver's is always 1\n"
    "  -n   how many seeds, 10 by default; ace gets a third of them\n"
    "  -e   the solver's effort in hundredths of its usual, 10 by default\n"
    "  -w   write the plans that win to " PLANS "\n";

static struct {
    const char *parts;
    int64_t first, seeds, effort;
    bool writes;
} asked = {"galsh", 1, 10, 10, false};

/* Over all the maps. */
static struct {
    int maps, unsolved, block_losses, powers_matter;
    int moving_matters, only_moving, best_commanders[COMMANDER_COUNT];
    Findings greedy[DIFFICULTIES], ace[DIFFICULTIES];
    int list_wins[LIST_COUNT];
    int clumped[PACK_MAPS_MAX], plans;
    /* By the kinds of the standard toolbox. */
    Findings damage;
    int podiums[TOOLBOX_SIZE];
} all;

static Map *standard;

static Map *open_map(const char *name, Deal deal)
{
    Problems problems = {0};
    char *path = strpbrk(name, "/.:") ? text_format("%s", name)
                                      : text_format(PACK "/%s.cfg", name);
    Map *map = catalog_open(access(path, F_OK) == 0 ? path : name, &problems);
    map = hand_deal(map_require(map, DEFENCE, &problems), deal, &problems);
    if (!map) {
        problems_print(&problems, stderr);
        exit(1);
    }
    free(path);
    return map;
}

static void show_leaks(const Findings *findings)
{
    for (int wave = 0; wave < MEASURED_WAVES; wave++)
        if (findings->leaks[wave])
            printf(" w%d:%.2g", wave + 1,
                   (double)findings->leaks[wave] / findings->games);
    putchar('\n');
}

static void show_bot(Map *map, BotKind bot, int64_t seeds, Findings *sums)
{
    for (int level = 0; level < DIFFICULTIES; level++) {
        Findings found = {0};
        for (int64_t i = 0; i < seeds; i++)
            measure_bot(&found, map, (Difficulty)level,
                        (uint64_t)(asked.first + i), bot);
        sums[level].games += found.games;
        sums[level].wins += found.wins;
        printf("  %-6s %-6s won %d/%d, %.0f min, lives lost", BOT_NAMES[bot],
               DIFFICULTY_NAMES[level], found.wins, found.games,
               (double)found.ticks / found.games / 60 / TICKS_PER_SECOND);
        show_leaks(&found);
    }
}

static void show_lists(Map *map)
{
    char name[NAME_SIZE];
    int wins = 0;
    int farthest = 0;
    int64_t ticks = 0;
    const char *lone = lone_tower_that_wins(map, (uint64_t)asked.first);
    printf("  a lone tower that wins on normal: %s\n", lone ? lone : "none");
    printf("  lists that win on normal (lives):");
    for (int i = 0; i < LIST_COUNT; i++) {
        Findings found = list_play(&LISTS[i], map, (uint64_t)asked.first);
        if (found.wins)
            printf(" %s (%d)", list_name(&LISTS[i], name), found.lives);
        wins += found.wins;
        all.list_wins[i] += found.wins;
        if (found.ticks > ticks) {
            ticks = found.ticks;
            farthest = i;
        }
    }
    if (wins) {
        putchar('\n');
        return;
    }
    printf(" none; %s lasts longest:", list_name(&LISTS[farthest], name));
    Findings found = list_play(&LISTS[farthest], map, (uint64_t)asked.first);
    show_leaks(&found);
}

/* A tie is nobody's best. */
static void show_commanders(const char *name)
{
    int best = -1;
    int fewest = INT_MAX;
    printf("  lives lost on hard by");
    for (int i = 0; i < COMMANDER_COUNT; i++) {
        Map *map = open_map(name, (Deal){.commander = COMMANDERS[i]});
        int lost = 0;
        for (int64_t seed = 0; seed < asked.seeds; seed++)
            lost += lives_lost_on_hard(map, (uint64_t)(asked.first + seed));
        printf(" %s %.1f", COMMANDERS[i], (double)lost / (double)asked.seeds);
        if (lost <= fewest)
            best = lost < fewest ? i : -1;
        fewest = MIN(fewest, lost);
        map_free(map);
    }
    printf("; best: %s\n", best < 0 ? "none" : COMMANDERS[best]);
    if (best >= 0)
        all.best_commanders[best]++;
}

static void write_plan(const Puzzle *puzzle, const Plan *plan,
                       const char *name, const char *title)
{
    const char *stem = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    char *path = text_format(PLANS "/%.*s-%s.plan", (int)strcspn(stem, "."),
                             stem, title);
    FILE *out = fopen(path, "w");
    if (out)
        plan_write(puzzle, plan, out);
    if (!out || fclose(out) != 0) {
        perror(path);
        exit(1);
    }
    free(path);
}

/* Solves a puzzle and says how it went. Held to a block, it is meant to
 * lose, so that plan is kept in any case. One with no march in a wave is kept
 * only if it loses. */
static Plan show_solved(Puzzle puzzle, const char *name, const char *title)
{
    puzzle.seed = 1;
    puzzle.effort = SOLVER_EFFORT / 100 * asked.effort;
    Plan plan = solve(&puzzle);
    printf("  solver %-11s %s %d, try %d", title,
           plan.outcome == WON ? "won, lives" : "LOST in wave",
           plan.outcome == WON ? plan.lives : plan.wave, plan.tries);
    if (puzzle.block)
        printf(", from %d %d", plan.block.corner.x, plan.block.corner.y);
    putchar('\n');
    bool is_won = plan.outcome == WON;
    bool is_unmoved = puzzle.orders == ORDERS_BUT_MARCH;
    all.unsolved += !is_won && !puzzle.block && !is_unmoved;
    if (asked.writes && (puzzle.block || is_won != is_unmoved))
        write_plan(&puzzle, &plan, name, title);
    return plan;
}

static void show_hard_plan(Map *map, const Plan *plan)
{
    Findings with = {0};
    Findings without = {0};
    measure_script(&with, map, HARD, 1, &plan->script, true);
    measure_script(&without, map, HARD, 1, &plan->script, false);
    all.powers_matter += without.lives < with.lives;
    all.clumped[all.plans++] = with.clumped;
    printf("    %d%% in one block; lives %d, and %d without its powers\n"
           "    damage:",
           with.clumped / 10, with.lives, without.lives);
    for (int place = 0; place < map->towers.count; place++) {
        for (int kind = 0; kind < map->towers.count; kind++) {
            if (!with.dealt[kind] || findings_place(&with, kind) != place)
                continue;
            const char *name = map->towers.items[kind].name;
            printf(" %s %d%%", name, findings_share(&with, kind) / 10);
            int known = map_find_tower(standard, name);
            known = known < 0 ? TOOLBOX_SIZE - 1 : known;
            all.damage.dealt[known] += with.dealt[kind];
            all.podiums[known] += place < 3;
        }
    }
    putchar('\n');
}

static void show_parked(Map *map, const Plan *plan, const char *name)
{
    Plan parked = {.script = parked_script(map, &plan->script)};
    Findings found = {0};
    measure_script(&found, map, HARD, 1, &parked.script, true);
    parked.outcome = found.wins ? WON : LOST;
    parked.lives = found.lives;
    all.moving_matters += parked.lives < plan->lives;
    printf("    lives %d with its commander parked\n", parked.lives);
    if (asked.writes)
        write_plan(&(Puzzle){map, HARD, .seed = 1}, &parked, name, "parked");
    ARRAY_FREE(parked.script);
}

static void show_hard(Map *map, const char *name)
{
    Plan plan =
        show_solved((Puzzle){map, HARD, .polish = POLISH}, name, "hard");
    show_hard_plan(map, &plan);
    if (plan.outcome == WON && map->commanders.count > 0)
        show_parked(map, &plan, name);
    ARRAY_FREE(plan.script);
}

/* Solves a puzzle that is meant to be lost, and says whether it is. */
static bool is_lost(Puzzle puzzle, const char *name, const char *title)
{
    Plan plan = show_solved(puzzle, name, title);
    ARRAY_FREE(plan.script);
    return plan.outcome != WON;
}

static void show_solver(Map *map, const char *name)
{
    Plan plan = show_solved(
        (Puzzle){map, NORMAL, .orders = ORDERS_NONE, .polish = POLISH / 4},
        name, "normal");
    ARRAY_FREE(plan.script);
    plan = show_solved((Puzzle){map, .difficulty = EASY}, name, "easy");
    ARRAY_FREE(plan.script);
    for (int number = 1; number <= map->challenges.count; number++) {
        Map *dealt = open_map(name, (Deal){.challenge = number});
        char *title = text_format("challenge-%d", number);
        plan =
            show_solved((Puzzle){dealt, .difficulty = NORMAL}, name, title);
        ARRAY_FREE(plan.script);
        free(title);
        map_free(dealt);
    }
}

static void show_map(const char *name)
{
    Map *map = open_map(name, (Deal){0});
    printf("%s\n", name);
    all.maps++;
    if (strchr(asked.parts, 'g'))
        show_bot(map, BOT_GREEDY, asked.seeds, all.greedy);
    if (strchr(asked.parts, 'a'))
        show_bot(map, BOT_ACE, (asked.seeds + 2) / 3, all.ace);
    if (strchr(asked.parts, 'l'))
        show_lists(map);
    if (strchr(asked.parts, 'c') && map->commanders.count > 0)
        show_commanders(name);
    if (strchr(asked.parts, 's'))
        show_solver(map, name);
    if (strchr(asked.parts, 'h'))
        show_hard(map, name);
    if (strchr(asked.parts, 'b'))
        all.block_losses +=
            is_lost((Puzzle){map, HARD, .block = CLUMP_SIZE}, name, "block");
    if (strchr(asked.parts, 'u') && map->commanders.count > 0)
        all.only_moving += is_lost(
            (Puzzle){map, HARD, .orders = ORDERS_BUT_MARCH}, name, "unmoved");
    fflush(stdout);
    map_free(map);
}

static void show_wins(BotKind bot, const Findings *sums)
{
    if (sums->games == 0)
        return;
    printf("  %s wins", BOT_NAMES[bot]);
    for (int level = 0; level < DIFFICULTIES; level++)
        printf(" %s %d%%", DIFFICULTY_NAMES[level],
               100 * sums[level].wins / sums[level].games);
    putchar('\n');
}

static void show_all(void)
{
    printf("all %d maps\n", all.maps);
    show_wins(BOT_GREEDY, all.greedy);
    show_wins(BOT_ACE, all.ace);
    int best = 0;
    for (int i = 0; i < LIST_COUNT; i++)
        best = all.list_wins[i] > all.list_wins[best] ? i : best;
    char name[NAME_SIZE];
    if (strchr(asked.parts, 'l'))
        printf("  the best list, %s, wins %d\n",
               list_name(&LISTS[best], name), all.list_wins[best]);
    if (strchr(asked.parts, 'b'))
        printf("  one block loses %d\n", all.block_losses);
    if (strchr(asked.parts, 'u'))
        printf("  with no march in a wave, it loses %d\n", all.only_moving);
    for (int i = 0; i < COMMANDER_COUNT && strchr(asked.parts, 'c'); i++)
        printf("  the %s is best on %d\n", COMMANDERS[i],
               all.best_commanders[i]);
    if (all.plans == 0)
        return;
    printf("  unsolved %d; median in one block %d%%; powers matter on %d, "
           "and moving on %d\n"
           "  damage (maps in the top three):",
           all.unsolved, measure_median(all.clumped, all.plans) / 10,
           all.powers_matter, all.moving_matters);
    for (int kind = 0; kind < standard->towers.count; kind++)
        if (standard->towers.items[kind].stats[0][0].gun.shot.damage > 0)
            printf(" %s %d%% (%d)", standard->towers.items[kind].name,
                   findings_share(&all.damage, kind) / 10, all.podiums[kind]);
    putchar('\n');
}

static bool read_count(int64_t *count)
{
    return text_to_number(optarg, count) && *count >= 1 && *count <= 1000000;
}

static bool read_options(int argc, char **argv)
{
    bool good = true;
    for (int letter; (letter = getopt(argc, argv, "p:s:n:e:w")) != -1;) {
        switch (letter) {
        case 'p': asked.parts = optarg; break;
        case 's': good &= read_count(&asked.first); break;
        case 'n': good &= read_count(&asked.seeds); break;
        case 'e': good &= read_count(&asked.effort); break;
        case 'w': asked.writes = true; break;
        default: good = false;
        }
    }
    return good && !asked.parts[strspn(asked.parts, "galcshbu")] &&
           argc - optind <= PACK_MAPS_MAX;
}

int main(int argc, char **argv)
{
    if (!read_options(argc, argv)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Problems problems = {0};
    standard = map_parse("format = 2; name = \"Standard\"; routes = ( { "
                         "points = ( [-1, 0], [30, 0] ); } );",
                         &problems);
    Pack *pack = optind == argc ? pack_open(PACK, &problems) : NULL;
    if (problems.count) {
        problems_print(&problems, stderr);
        return 1;
    }
    for (int i = 0; pack && i < pack->maps.count; i++)
        show_map(pack->maps.items[i]);
    for (int i = optind; i < argc; i++)
        show_map(argv[i]);
    if (all.maps > 1)
        show_all();
    pack_free(pack);
    map_free(standard);
    return asked.writes && all.unsolved;
}
