/* Holds Siege against its table of balance, and helps to tune it. */
#include "content/siege/plan.h"
#include "siege/trials.h"
#include "siege/worth.h"

static const char USAGE[] =
    "usage: ./run measure siege [FIRST-SEED RUNS]  the table\n"
    "       ./run measure siege FIRST-SEED RUNS BOT DRAFTING-BOT RANK\n"
    "           where one bot loses its lives, and which cards it takes\n"
    "       ./run measure siege cards BATTLES      what each card is worth\n";

enum { FIRST_SEED = 100001, RUNS = 100, SEED_MAX = 1000000000 };

static void print_losses(const char *title, const Tallies *tallies)
{
    printf("lives lost by %s:", title);
    for (int i = 0; i < tallies->count; i++) {
        const Tally *each = &tallies->items[i];
        printf("%s %s %.1f (%d)", i ? "," : "", each->name,
               (double)each->lost / each->met, each->met);
    }
    putchar('\n');
}

static void print_cards(const Tallies *cards)
{
    printf("cards, as taken/offered won/held:");
    for (int i = 0; i < cards->count; i++) {
        const Tally *card = &cards->items[i];
        printf("%s %s %d/%d %d/%d", i ? "," : "", card->name, card->taken,
               card->met, card->won, card->held);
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
    Trials *trials = trials_run(heat);
    printf("won %d of %d, in %.0f minutes of waves each; lost by battle:",
           trials->wins, trials->runs, minutes_of_waves(trials));
    for (int battle = 1; battle <= BATTLES_MAX; battle++)
        if (trials->ends[battle])
            printf(" %d:%d", battle, trials->ends[battle]);
    printf("; %.2f s a run, %.2f at most\n", trials->seconds / trials->runs,
           trials->slowest);
    print_losses("battle", &trials->battles);
    print_losses("army", &trials->armies);
    print_losses("ground", &trials->grounds);
    print_cards(&trials->cards);
    free(trials);
    return 0;
}

/* Prints a row, and gives 1 if it fails. */
static int check(const char *what, double is, double least, double most)
{
    bool holds = least <= is && is <= most;
    printf("%-46s %6.2f  %4g to %-4g %s\n", what, is, least, most,
           holds ? "ok" : "FAILS");
    fflush(stdout);
    return !holds;
}

/* Gives its wins in a hundred, and raises `slowest` to its slowest run. */
static double win_rate(Heat heat, double *slowest)
{
    Trials *trials = trials_run(heat);
    double rate = 100.0 * trials->wins / trials->runs;
    *slowest = MAX(*slowest, trials->slowest);
    free(trials);
    return rate;
}

static int print_table(int first, int count)
{
    Heat ace = {BOT_ACE, BOT_ACE, 0, first, count};
    Heat blind = ace, top = ace, greedy = ace, chance = ace;
    blind.drafts = chance.plays = chance.drafts = BOT_RANDOM;
    greedy.plays = greedy.drafts = BOT_GREEDY;
    top.rank = RANK_TOP;
    Trials *best = trials_run(ace);
    double slowest = best->slowest, rate = 100.0 * best->wins / count;
    int fails = check("rank 0: ace wins, %", rate, 70, 100);
    fails += check("rank 0: greedy", win_rate(greedy, &slowest), 15, 50);
    fails += check("rank 0: random", win_rate(chance, &slowest), 0, 3);
    fails += check("rank 10: ace", win_rate(top, &slowest), 0.1, 20);
    fails += check("ace's lead over itself with cards by lot",
                   rate - win_rate(blind, &slowest), 15, 100);
    fails += check("ace's wins with the commonest card, %",
                   100.0 * trials_most_won(best) / MAX(best->wins, 1), 0, 50);
    fails += check("cards that ace takes at some time, %",
                   100.0 * trials_taken(best) / trials_deck_size(), 75, 100);
    fails += check("the slowest run, seconds of CPU", slowest, 0, 2);
    fails += check("a won run's waves, minutes at normal speed",
                   minutes_of_waves(best), 20, 30);
    free(best);
    return fails > 0;
}

static int print_worths(int battles)
{
    EACH (const Card, card, siege_plan()->game->cards)
        if (card_is_drafted(card))
            printf("%.2f %s\n", worth_of(card, battles), card->name);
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
    bool has_seeds =
        has_count && read_number(argv[1], 0, SEED_MAX, &heat.first);
    if (argc == 1 || (argc == 3 && has_seeds))
        return print_table(heat.first, heat.count);
    int plays = argc == 6 ? text_index(argv[3], BOT_NAMES) : -1;
    int drafts = argc == 6 ? text_index(argv[4], BOT_NAMES) : -1;
    if (!has_seeds || plays < 0 || drafts < 0 ||
        !read_number(argv[5], 0, RANK_TOP, &heat.rank)) {
        fputs(USAGE, stderr);
        return 2;
    }
    heat.plays = (BotKind)plays;
    heat.drafts = (BotKind)drafts;
    return print_details(heat);
}
