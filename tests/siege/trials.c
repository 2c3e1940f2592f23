#include "siege/trials.h"

#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "match/siege_bot.h"

#include <time.h>

/* By a name that ends at a full stop, if it has one. */
static Tally *tally(Tallies *tallies, const char *text)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, "."), text);
    int i = 0;
    while (i < tallies->count && strcmp(tallies->items[i].name, name) != 0)
        i++;
    tallies->count = MAX(tallies->count, i + 1);
    memcpy(tallies->items[i].name, name, sizeof name);
    return &tallies->items[i];
}

static void count_battle(Trials *trials, const Session *battle)
{
    if (battle->before)
        count_battle(trials, battle->before);
    const Siege *siege = &battle->map->hand.siege;
    char number[32];
    snprintf(number, sizeof number, "%d %s", siege->battle,
             siege->front.perilous ? "perilous" : "quiet");
    Tally *places[] = {tally(&trials->armies, siege->front.army),
                       tally(&trials->grounds, battle->map->about),
                       tally(&trials->battles, number)};
    for (int i = 0; i < LENGTH(places); i++) {
        places[i]->met++;
        places[i]->lost +=
            battle->keyframes.items[0].lives - battle->world.lives;
    }
    int taken = battle->world.taken[0];
    for (int i = 0; i < 3 && taken; i++) {
        Tally *card =
            tally(&trials->cards, siege->offers.items->choices.items[i].name);
        card->met++;
        card->taken += i == taken - 1;
    }
}

static void count_run(Trials *trials, const Session *run)
{
    bool won = run->world.outcome == WON;
    trials->runs++;
    trials->wins += won;
    trials->ticks += won ? run->world.tick : 0;
    trials->ends[run->map->hand.siege.battle] += !won;
    count_battle(trials, run);
    Deck hand = siege_cards_held(&run->world);
    EACH (const Card, card, hand) {
        tally(&trials->cards, card->name)->held++;
        tally(&trials->cards, card->name)->won += won;
    }
    ARRAY_FREE(hand);
}

/* Each is the run that `glacis sim siege:SEED --bot` plays. */
Trials *trials_run(Heat heat)
{
    Trials *trials = allocate(sizeof *trials);
    for (int seed = heat.first; seed < heat.first + heat.count; seed++) {
        clock_t began = clock();
        char which[16];
        snprintf(which, sizeof which, "%d", seed);
        Session *run = siege_begin(which, heat.rank, NULL, &(Problems){0});
        Pilot pilot = {0};
        siege_bot_attach(&pilot, heat.plays, heat.drafts, run->seed + 1);
        siege_finish(&pilot, run);
        pilot_stop(&pilot);
        double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        trials->seconds += seconds;
        trials->slowest = MAX(trials->slowest, seconds);
        count_run(trials, run);
        session_free(run);
    }
    return trials;
}

int trials_most_won(const Trials *trials)
{
    int most = 0;
    for (int i = 0; i < trials->cards.count; i++)
        most = MAX(most, trials->cards.items[i].won);
    return most;
}

int trials_taken(const Trials *trials)
{
    int taken = 0;
    for (int i = 0; i < trials->cards.count; i++)
        taken += trials->cards.items[i].taken > 0;
    return taken;
}

int trials_deck_size(void)
{
    int size = 0;
    EACH (const Card, card, siege_plan()->game->cards)
        size += card_is_drafted(card) && card->offered;
    return size;
}
