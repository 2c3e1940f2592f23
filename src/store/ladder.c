#include "store/ladder.h"

#include "store/facts.h"

#include <strings.h>

bool ladder_add(const Store *store, const char *match, const char *first,
                const char *second, int winner, Problems *problems)
{
    char *line =
        text_format("match %s %s %s %d", match, first, second, winner);
    bool added = facts_merge(store, PLACE_LADDER, &(Names){&line, 1, 1},
                             problems) >= 0;
    free(line);
    return added;
}

/* While it is being read, the ladder is in order of name. */
static int place_of(Ladder *ladder, const char *player)
{
    int low = 0, high = ladder->count;
    while (low < high) {
        int middle = (low + high) / 2;
        int order = strcasecmp(player, ladder->items[middle].player);
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    Rung rung = {.rating = FIRST_RATING};
    memcpy(rung.player, player, sizeof rung.player);
    ARRAY_INSERT(*ladder, low, rung);
    return low;
}

/* A lead of 400 points is odds of ten to one. */
static double expected(double lead)
{
    static const double ODDS_A_POINT = 1.0057730630017383;
    double odds = 1;
    for (int point = abs((int)lead); point > 0; point--)
        odds *= ODDS_A_POINT;
    return (lead > 0 ? odds : 1) / (odds + 1);
}

static void count_match(Rung *first, Rung *second, int winner)
{
    enum { STAKE = 32 };
    double result = winner == 0 ? 0.5 : winner == 1;
    double gain = STAKE * (result - expected(first->rating - second->rating));
    Rung *rungs[] = {first, second};
    for (int seat = 1; seat <= 2; seat++) {
        Rung *rung = rungs[seat - 1];
        rung->rating += seat == 1 ? gain : -gain;
        rung->won += winner == seat;
        rung->drawn += winner == 0;
        rung->lost += winner == 3 - seat;
    }
}

static int best_first(const void *first, const void *second)
{
    const Rung *a = first, *b = second;
    int order = (a->rating < b->rating) - (a->rating > b->rating);
    return order ? order : strcasecmp(a->player, b->player);
}

Ladder ladder_load(const Store *store)
{
    Ladder ladder = {0};
    Names lines = facts_load(store, PLACE_LADDER);
    for (int i = 0; i < lines.count; i++) {
        char first[PLAYER_LENGTH + 1] = "", second[PLAYER_LENGTH + 1] = "",
                                   winner[2];
        if (sscanf(lines.items[i], "match %*s %16s %16s %1[012]", first,
                   second, winner) != 3)
            continue;
        place_of(&ladder, second); /* so that it doesn't move the first */
        int one = place_of(&ladder, first), other = place_of(&ladder, second);
        count_match(&ladder.items[one], &ladder.items[other], *winner - '0');
    }
    names_free(&lines);
    if (ladder.count > 1)
        qsort(ladder.items, (size_t)ladder.count, sizeof(Rung), best_first);
    return ladder;
}
