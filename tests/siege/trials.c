#include "siege/trials.h"

#include "base/jobs.h"
#include "base/phrase.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "match/siege_bot.h"
#include "siege/lazy.h"
#include "sim/defence/offer.h"

#include <time.h>

/* Adds to the tally of a name, which ends at a full stop if it has one. */
static void tally(Tallies *tallies, const char *text, int met, int sum)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, "."), text);
    int i = 0;
    while (i < tallies->count && strcmp(tallies->items[i].name, name) != 0)
        i++;
    tallies->count = MAX(tallies->count, i + 1);
    memcpy(tallies->items[i].name, name, sizeof name);
    tallies->items[i].met += met;
    tallies->items[i].sum += sum;
}

static void count_troops(void *trials, const World *world)
{
    EACH (const Event, event, world->events) {
        if (event->type != EVENT_SPAWN && event->type != EVENT_LEAK)
            continue;
        const EnemyDef *def = &world->map->enemies.items[event->kind];
        bool leaks = event->type == EVENT_LEAK;
        tally(&((Trials *)trials)->waves, phrase("%d", world->wave).text,
              !leaks, leaks);
        if (!def->elite)
            tally(&((Trials *)trials)->troops, def->name, !leaks, leaks);
    }
}

static void count_battle(Trials *trials, const Session *battle)
{
    if (battle->before)
        count_battle(trials, battle->before);
    const World *world = &battle->world;
    const Siege *siege = &battle->map->hand.siege;
    int lost = battle->keyframes.items[0].lives - world->lives;
    for (int i = 0; i < offers_answered(world); i++) {
        lost += offer_answer(world, i)->lives;
        EACH (const RunChoice, choice, siege->offers.items[i].choices)
            if (*choice->gains && !choice->too_dear)
                tally(&trials->offered, choice->gains, 1,
                      choice == offer_answer(world, i));
    }
    Phrase fight = phrase("%d-%s", siege->front.strength,
                          STOP_NAMES[siege->stops.items[siege->at].kind]);
    tally(&trials->fights, fight.text, 1, lost);
    tally(&trials->defeats, fight.text, 1, world->outcome != WON);
    tally(&trials->armies, siege->front.army, 1, lost);
    tally(&trials->grounds, battle->map->about, 1, lost);
}

static void count_run(Trials *trials, const Session *run)
{
    const Siege *siege = &run->map->hand.siege;
    bool won = run->world.outcome == WON;
    trials->runs++;
    trials->wins += won;
    trials->ticks += won ? run->world.tick : 0;
    trials->ends[siege->battle] += !won;
    tally(&trials->commanders, siege->commander, 1, won);
    count_battle(trials, run);
    Deck hand = siege_cards_held(&run->world);
    EACH (const Card, card, hand)
        tally(&trials->held, card->name, 1, won);
    ARRAY_FREE(hand);
}

/* A bot's is the run that `glacis sim siege:SEED --bot` plays. */
static void play_run(Trials *trials, const Heat *heat, int seed)
{
    const SiegePlan *plan = siege_plan();
    const char *commander =
        heat->commander ? heat->commander
                        : plan->starts.items[seed % plan->starts.count].name;
    clock_t began = clock();
    Session *run = must_have(siege_begin(phrase("%d", seed).text, heat->rank,
                                         commander, IGNORE_PROBLEMS));
    run->listener = (Listener){count_troops, .context = trials};
    Pilot pilot = {0};
    if (heat->only)
        lazy_attach(&pilot, heat->only, heat->just_one, run->seed);
    else
        siege_bot_attach(&pilot, heat->plays, heat->chooses, run->seed + 1);
    siege_finish(&pilot, run);
    pilot_stop(&pilot);
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    trials->seconds += seconds;
    trials->slowest = MAX(trials->slowest, seconds);
    count_run(trials, run);
    session_free(run);
}

static void add_tallies(Tallies *all, const Tallies *more)
{
    for (int i = 0; i < more->count; i++)
        tally(all, more->items[i].name, more->items[i].met,
              more->items[i].sum);
}

static void add_trials(Trials *all, const Trials *more)
{
    all->runs += more->runs;
    all->wins += more->wins;
    for (int battle = 0; battle <= BATTLES_MAX; battle++)
        all->ends[battle] += more->ends[battle];
    add_tallies(&all->defeats, &more->defeats);
    add_tallies(&all->fights, &more->fights);
    add_tallies(&all->armies, &more->armies);
    add_tallies(&all->grounds, &more->grounds);
    add_tallies(&all->waves, &more->waves);
    add_tallies(&all->troops, &more->troops);
    add_tallies(&all->commanders, &more->commanders);
    add_tallies(&all->held, &more->held);
    add_tallies(&all->offered, &more->offered);
    all->ticks += more->ticks;
    all->seconds += more->seconds;
    all->slowest = MAX(all->slowest, more->slowest);
}

enum { SHARES = 11 }; /* of a heat's seeds; each is a job */

static void play_share(const void *context, void *results, int share)
{
    const Heat *heat = context;
    for (int i = share; i < heat->count; i += SHARES)
        play_run((Trials *)results + share, heat, heat->first + i);
}

Trials *trials_run(Heat heat, int at_once)
{
    Trials *shares = allocate(SHARES * sizeof *shares);
    siege_plan(); /* read it once, and not in each job */
    jobs_run(
        &(Jobs){shares, sizeof *shares, SHARES, play_share, .context = &heat},
        at_once);
    for (int i = 1; i < SHARES; i++)
        add_trials(shares, &shares[i]);
    if (shares->runs != heat.count) {
        fputs("a run of Siege did not finish\n", stderr);
        abort();
    }
    return shares;
}

Heat trials_lazy_heat(int program, int first, int count)
{
    static const char *const PROGRAMS[LAZY_PROGRAMS][2] = {
        {"marshal", "dart"},   {"marshal", "cannon"}, {"ranger", "fan"},
        {"ranger", "missile"}, {"engineer", "tack"},  {"engineer", "zap"},
        {"witch", "pyre"},     {"witch", "icicle"},   {"ranger", "missile"}};
    return (Heat){.first = first,
                  .count = count,
                  .commander = PROGRAMS[program][0],
                  .only = PROGRAMS[program][1],
                  .just_one = program == LAZY_PROGRAMS - 1};
}

int trials_lost_by(const Trials *trials, int battle)
{
    int lost = 0;
    for (; battle > 0; battle--)
        lost += trials->ends[battle];
    return lost;
}

const Tally *tallies_most(const Tallies *tallies)
{
    const Tally *most = tallies->items;
    for (int i = 1; i < tallies->count; i++)
        if (tallies->items[i].sum > most->sum)
            most = &tallies->items[i];
    return most;
}
