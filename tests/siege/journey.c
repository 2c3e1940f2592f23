#include "siege/journey.h"

#include "content/cards/deck.h"
#include "content/siege/run.h"
#include "store/record.h"

Session *begin(const char *which, int rank)
{
    Problems problems = {0};
    Session *run = siege_begin(which, rank, NULL, &problems);
    ck_assert_msg(run, "%s", problems.lines[0]);
    return run;
}

void fight(Session *run)
{
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_GREEDY, 1);
    run->world.gold += 1500;
    pilot_finish(&pilot, run);
    pilot_stop(&pilot);
    ck_assert(siege_advance(run));
    ck_assert_int_eq(pending(run)->what, OFFER_OF_CARDS);
}

void win(Session *run)
{
    run->world.stars = 1;
    run->world.wave = run->map->waves.count;
    siege_advance(run);
    ck_assert_int_eq(pending(run)->what, OFFER_OF_CARDS);
}

const RunOffer *pending(const Session *run)
{
    const RunOffer *offer = offer_pending(&run->world);
    ck_assert_ptr_nonnull(offer);
    return offer;
}

int find(const Session *run, const char *name)
{
    for (int i = 0; i < offer_size(pending(run)); i++)
        if (text_same(pending(run)->choices.items[i].name, name))
            return i + 1;
    return 0;
}

Refusal take(Session *run, int choice)
{
    return session_do(run, (Command){COMMAND_TAKE, .value = choice});
}

void answer(Session *run, int choice)
{
    ck_assert_int_eq(take(run, choice), ACCEPTED);
    siege_advance(run);
}

void choose(Session *run, const char *name)
{
    ck_assert_msg(find(run, name), "%s is not on offer", name);
    answer(run, find(run, name));
}

void go_on(Session *run)
{
    while (offer_is_open(&run->world))
        answer(run, 1);
}

int coins_of(const Session *session)
{
    Run run = run_now(&session->world);
    run_free(&run);
    return run.siege.coins;
}

bool holds(const Session *session, const char *card)
{
    Run run = run_now(&session->world);
    bool is_held = deck_find(&run.hand, card);
    run_free(&run);
    return is_held;
}

void make_stop(Stop *stop, StopKind kind)
{
    stop->kind = (int)kind;
    stop->front.perilous = kind == STOP_ELITE;
    snprintf(stop->front.name, NAME_SIZE, "%s", STOP_NAMES[kind]);
}

Session *approach_with(const char *which, StopKind kind, const char *cards,
                       int coins)
{
    Session *run = begin(which, 0);
    CardHand *hand = &run->map->hand;
    EACH (Stop, stop, hand->siege.stops)
        if (stop->step == 1)
            make_stop(stop, kind);
    sprintf(hand->cards + strlen(hand->cards), ",%s", cards);
    hand->siege.coins = MAX(hand->siege.coins, coins);
    win(run);
    choose(run, "none");
    ck_assert_int_eq(pending(run)->what, OFFER_OF_MAPS);
    return run;
}

Session *arrive_with(const char *which, StopKind kind, const char *cards,
                     int coins)
{
    Session *run = approach_with(which, kind, cards, coins);
    answer(run, 1);
    return run;
}

Session *reopened(const Session *run)
{
    char *text = record_write(run);
    Problems problems = {0};
    Session *read = record_parse(text, &problems);
    ck_assert_msg(read, "%s", problems.lines[0]);
    free(text);
    session_resume(read);
    siege_advance(read);
    return read;
}
