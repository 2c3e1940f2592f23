/* Holds Siege against its table of balance, and helps to tune it. */
#include "base/jobs.h"
#include "base/phrase.h"
#include "content/siege/plan.h"
#include "siege/plans.h"
#include "siege/trials.h"
#include "siege/worth.h"

static const char USAGE[] =
    "usage: ./run measure siege [FIRST-SEED RUNS]  the table\n"
    "       ./run measure siege FIRST-SEED RUNS lazy  its lazy programs\n"
    "       ./run measure siege FIRST-SEED RUNS BOT CHOOSING-BOT RANK "
    "[COMMANDER]\n"
    "           where one bot loses its lives, and which cards it takes\n"
    "       ./run measure siege cards BATTLES      what each card is worth\n"
    "       ./run measure siege plans RUNS         the named combinations\n";

enum { FIRST_SEED = 100001, RUNS = 100, SEED_MAX = 1000000000 };

static double percent(int part, int whole)
{
    return 100.0 * part / MAX(whole, 1);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Tally *)a)->name, ((const Tally *)b)->name);
}

static void print_tallies(const char *title, Tallies *tallies, int scale)
{
    qsort(tallies->items, (size_t)tallies->count, sizeof(Tally),
          compare_names);
    printf("%s:", title);
    for (int i = 0; i < tallies->count; i++) {
        const Tally *each = &tallies->items[i];
        printf("%s %s %.1f (%d)", i ? "," : "", each->name,
               scale * percent(each->sum, each->met) / 100, each->met);
    }
    putchar('\n');
}

static double minutes_of_waves(const Trials *trials)
{
    return (double)trials->ticks / MAX(trials->wins, 1) / TICKS_PER_SECOND /
           60;
}

static int print_details(Heat heat)
{
    Trials *trials = trials_run(heat, jobs_cores());
    printf("won %d of %d, in %.0f minutes of waves each; lost by battle:",
           trials->wins, trials->runs, minutes_of_waves(trials));
    for (int battle = 1; battle <= BATTLES_MAX; battle++)
        if (trials->ends[battle])
            printf(" %d:%d", battle, trials->ends[battle]);
    printf("; %.2f s a run, %.2f at most\n", trials->seconds / trials->runs,
           trials->slowest);
    print_tallies("% won by commander", &trials->commanders, 100);
    print_tallies("% lost by strength", &trials->defeats, 100);
    print_tallies("lives lost by strength", &trials->fights, 1);
    print_tallies("lives lost by army", &trials->armies, 1);
    print_tallies("lives lost by ground", &trials->grounds, 1);
    print_tallies("% that got through", &trials->troops, 100);
    print_tallies("the same by wave", &trials->waves, 100);
    print_tallies("% taken by card", &trials->offered, 100);
    print_tallies("% won by card", &trials->held, 100);
    free(trials);
    return 0;
}

static int failures;
static double slowest;

static void check(const char *what, double is, double least, double most)
{
    bool holds = least <= is && is <= most;
    printf("%-52s %6.2f  %4g to %-4g %s\n", what, is, least, most,
           holds ? "ok" : "FAILS");
    fflush(stdout);
    failures += !holds;
}

/* The result lasts until the next call. */
static const Trials *play(Heat heat)
{
    static Trials *trials;
    free(trials);
    trials = trials_run(heat, jobs_cores());
    slowest = MAX(slowest, trials->slowest);
    return trials;
}

static double wins(const Trials *trials)
{
    return percent(trials->wins, trials->runs);
}

static void check_lazy_programs(int first, int count)
{
    for (int program = 0; program < LAZY_PROGRAMS; program++) {
        Heat heat = trials_lazy_heat(program, first, count);
        const Trials *lazy = play(heat);
        check(phrase("only %s%s, with the %s: wins, %%",
                     heat.just_one ? "one " : "", heat.only, heat.commander)
                  .text,
              wins(lazy), 0, 2);
        check("  out by battle 4, %", percent(trials_lost_by(lazy, 4), count),
              50, 100);
    }
}

/* The last boss is battle 7, 8 or 9, so fights are also counted by their kind
 * and strength. */
static void check_greedy(const Trials *greedy)
{
    check("rank 0: greedy wins, %", wins(greedy), 15, 50);
    const Tally *worst = tallies_most(&greedy->defeats);
    int most = worst->sum;
    for (int battle = 1; battle <= BATTLES_MAX; battle++)
        most = MAX(most, greedy->ends[battle]);
    check("  its defeats in any one battle, %",
          percent(most, greedy->runs - greedy->wins), 0, 40);
}

static void check_ace(const Trials *ace)
{
    check("rank 0: ace wins, %", wins(ace), 60, 90);
    const Tally *card = tallies_most(&ace->held);
    check(
        phrase("  its wins with the commonest card, %s, %%", card->name).text,
        percent(card->sum, ace->wins), 0, 100.0 / 3);
    double least = 100, most = 0;
    for (int i = 0; i < ace->commanders.count; i++) {
        const Tally *each = &ace->commanders.items[i];
        double rate = percent(each->sum, each->met);
        printf("  with the %-41s %6.2f\n", each->name, rate);
        least = MIN(least, rate);
        most = MAX(most, rate);
    }
    check("  from its worst commander to its best, points", most - least, 0,
          20);
    check("  a won run's waves, minutes at normal speed",
          minutes_of_waves(ace), 20, 30);
}

static void check_table(int first, int count)
{
    Heat ace = {BOT_ACE, BOT_ACE, .first = first, .count = count};
    Heat blind = ace, top = ace, greedy = ace, chance = ace;
    blind.chooses = chance.plays = chance.chooses = BOT_RANDOM;
    greedy.plays = greedy.chooses = BOT_GREEDY;
    top.rank = RANK_TOP;
    check("rank 0: random wins, %", wins(play(chance)), 0, 3);
    check_greedy(play(greedy));
    double blind_wins = wins(play(blind));
    const Trials *best = play(ace);
    check_ace(best);
    check("  its lead over choosing at random, points",
          wins(best) - blind_wins, 20, 100);
    check("rank 10: ace wins, %", wins(play(top)), 0.1, 20);
    check_lazy_programs(first, count);
    check("the slowest run, seconds of CPU", slowest, 0, 3);
}

static int print_worths(int battles)
{
    EACH (const Card, card, siege_plan()->game->cards)
        if (card_is_drafted(card) && card->offered)
            printf("%.2f %s\n", worth_of(card, battles), card->name);
    return 0;
}

static int print_plans(int runs)
{
    for (const Plan *plan = PLANS; plan < PLANS + PLAN_COUNT; plan++) {
        int wins = 0, wins_without = 0, seed_to_test = 0;
        for (int seed = runs; seed > 0; seed--) {
            bool with = plan_wins(plan, seed, true);
            bool without = plan_wins(plan, seed, false);
            wins += with;
            wins_without += without;
            seed_to_test = with && !without ? seed : seed_to_test;
        }
        printf("%-28s %3.0f%%, and %3.0f%% without %s, as on seed %d\n",
               plan->name, percent(wins, runs), percent(wins_without, runs),
               plan->key, seed_to_test);
    }
    return 0;
}

static bool read_number(const char *text, int least, int most, int *number)
{
    int64_t value = 0;
    bool good =
        text_to_number(text, &value) && value >= least && value <= most;
    *number = (int)value;
    return good;
}

int main(int argc, char **argv)
{
    text_setup();
    Heat heat = {.first = FIRST_SEED, .count = RUNS};
    bool has_count =
        argc >= 3 && read_number(argv[2], 1, 100000, &heat.count);
    if (argc == 3 && has_count && text_same(argv[1], "cards"))
        return print_worths(heat.count);
    if (argc == 3 && has_count && text_same(argv[1], "plans"))
        return print_plans(heat.count);
    bool has_seeds =
        has_count && read_number(argv[1], 0, SEED_MAX, &heat.first);
    bool is_lazy = argc == 4 && text_same(argv[3], "lazy");
    if (argc == 1 || (has_seeds && (argc == 3 || is_lazy))) {
        (is_lazy ? check_lazy_programs : check_table)(heat.first, heat.count);
        return failures > 0;
    }
    bool has_bots = argc == 6 || (argc == 7 && plan_start(argv[6]));
    int plays = has_bots ? text_index(argv[3], BOT_NAMES) : -1;
    int chooses = has_bots ? text_index(argv[4], BOT_NAMES) : -1;
    if (!has_seeds || plays < 0 || chooses < 0 ||
        !read_number(argv[5], 0, RANK_TOP, &heat.rank)) {
        fputs(USAGE, stderr);
        return 2;
    }
    heat.plays = (BotKind)plays;
    heat.chooses = (BotKind)chooses;
    heat.commander = argv[6]; /* NULL if there is none */
    return print_details(heat);
}
