/* How a bot fares over many runs, for tuning: see glacis-siege(6). */
#include "siege/trials.h"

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

static bool read_number(const char *text, int most, int *number)
{
    int64_t value = 0;
    bool good = text_to_number(text, &value) && value >= 0 && value <= most;
    *number = (int)value;
    return good;
}

int main(int argc, char **argv)
{
    text_setup();
    Heat heat = {0};
    int plays = argc == 6 ? text_index(argv[1], BOT_NAMES) : -1;
    int drafts = argc == 6 ? text_index(argv[2], BOT_NAMES) : -1;
    if (plays < 0 || drafts < 0 ||
        !read_number(argv[3], RANK_TOP, &heat.rank) ||
        !read_number(argv[4], 1000000000, &heat.first) ||
        !read_number(argv[5], 100000, &heat.count)) {
        fputs("usage: siege-measure BOT DRAFTING-BOT RANK FIRST-SEED RUNS\n",
              stderr);
        return 2;
    }
    heat.plays = (BotKind)plays;
    heat.drafts = (BotKind)drafts;
    Trials *trials = trials_run(heat);
    printf("won %d of %d, in %.0f minutes of waves each; lost by battle:",
           trials->wins, trials->runs,
           (double)trials->ticks / MAX(trials->wins, 1) / TICKS_PER_SECOND /
               60);
    for (int battle = 1; battle <= BATTLES_MAX; battle++)
        if (trials->ends[battle])
            printf(" %d:%d", battle, trials->ends[battle]);
    printf("; slowest %.2f s; took %d of %d cards; one was in %d wins\n",
           trials->slowest, trials_taken(trials), trials_deck_size(),
           trials_most_won(trials));
    print_losses("battle", &trials->battles);
    print_losses("army", &trials->armies);
    print_losses("ground", &trials->grounds);
    print_cards(&trials->cards);
    free(trials);
    return 0;
}
