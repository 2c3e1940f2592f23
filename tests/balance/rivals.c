/* Prints the table of versus balance in glacis-together(6):
 *
 *   rivals FIRST-SEED SEEDS [ROW [MAP]]
 *
 * Each row is SEEDS matches on each map of the pack, or on MAP. No two have
 * the same seed. */
#include "balance/duels.h"
#include "content/pack.h"

#include <locale.h>

static const struct {
    const char *name;
    Contender first, second;
} ROWS[] = {
    {"greedy, greedy",
     {BOT_GREEDY, SENDS_STEADILY},
     {BOT_GREEDY, SENDS_STEADILY}},
    {"ace, ace", {BOT_ACE, SENDS_WISELY}, {BOT_ACE, SENDS_WISELY}},
    {"ace, greedy", {BOT_ACE, SENDS_WISELY}, {BOT_GREEDY, SENDS_STEADILY}},
    {"ace, never sending", {BOT_ACE, SENDS_WISELY}, {BOT_ACE, SENDS_NEVER}},
    {"ace, only sending", {BOT_ACE, SENDS_WISELY}, {BOT_IDLE, SENDS_ALL}},
};

static void print_row(int row, const char *map, Duels *duels)
{
    printf(
        "%-20s %-8s matches=%d wins=%d left=%d draws=%d seconds=%d,%d,%d\n",
        ROWS[row].name, map, duels->matches, duels->wins, duels->left_wins,
        duels->draws, duels_length(duels, 0), duels_length(duels, 0.5),
        duels_length(duels, 1));
    ARRAY_FREE(duels->seconds);
}

static void play_row(int row, const Names *maps, const char *only, int first,
                     int seeds)
{
    Duels duels = {0};
    for (int i = 0; i < maps->count; i++) {
        if (only && strcmp(only, maps->items[i]) != 0)
            continue;
        char *id = text_format("versus:%s", maps->items[i]);
        for (int n = i * seeds; n < (i + 1) * seeds; n++)
            duels_play(&duels, id, (uint64_t)first + (uint64_t)n,
                       ROWS[row].first, ROWS[row].second);
        free(id);
    }
    if (duels.matches > 0)
        print_row(row, only ? only : "all", &duels);
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: rivals FIRST-SEED SEEDS [ROW [MAP]]\n", stderr);
        return 2;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    Pack *pack = must_have(pack_open("versus", &(Problems){0}));
    for (int row = 0; row < LENGTH(ROWS); row++)
        if (argc < 4 || number(argv[3]) == row + 1)
            play_row(row, &pack->maps, argc > 4 ? argv[4] : NULL,
                     number(argv[1]), number(argv[2]));
    pack_free(pack);
    return 0;
}
