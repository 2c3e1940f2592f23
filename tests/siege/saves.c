/* Runs that are saved and opened again, by this release or a later one. */

#include "base/clock.h"
#include "base/phrase.h"
#include "content/siege/plan.h"
#include "content/siege/run.h"
#include "content/write.h"
#include "match/match.h"
#include "session/replay.h"
#include "session/state.h"
#include "siege/journey.h"
#include "store/journal.h"
#include "store/record.h"
#include "support/games.h"
#include "support/seat.h"

static Session *fixture(const char *path)
{
    Problems problems = {0};
    Session *run = record_load(
        phrase("%s/%s", getenv("GLACIS_SOURCE"), path).text, &problems);
    ck_assert_msg(run, "%s", problems.lines[0]);
    return run;
}

static void assert_replays(Session *run)
{
    for (Session *battle = run; battle; battle = battle->before) {
        Replay replay;
        replay_start(&replay, battle);
        replay_run_to(&replay, replay_last_tick(&replay));
        ck_assert_int_eq(replay.mismatches, 0);
    }
}

static void assert_same(const Session *a, const Session *b)
{
    char *first = map_write(a->map), *second = map_write(b->map);
    ck_assert(strcmp(first, second) == 0);
    ck_assert_uint_eq(state_hash(&a->world), state_hash(&b->world));
    free(first);
    free(second);
}

/* One of the two quits before every choice. */
TEST_EACH(resuming_at_any_stop_changes_nothing, 3)
{
    Session *run = approach_with("2", (StopKind)(STOP_MARKET + _i), "", 200);
    Session *quitter = reopened(run);
    while (offer_is_open(&run->world)) {
        int choice = MAX(find(run, "restock"), 1);
        answer(run, choice);
        answer(quitter, choice);
        Session *read = reopened(quitter);
        session_free(quitter);
        quitter = read;
        assert_same(run, quitter);
    }
    session_free(quitter);
    session_free(run);
}

TEST(a_choice_is_saved_at_once)
{
    Session *run = arrive("1", STOP_EVENT);
    Match match;
    match_start(&match, run, match_fresh_save(NULL, run), NULL);
    match.save_delay = match.save_at = NEVER;
    ck_assert(match_do(&match, (Command){COMMAND_TAKE, .value = 1}));
    ck_assert_int_le(match_save_time(&match, 0), SECOND / 10);
    ck_assert(match_close(&match, &(Problems){0}));
}

TEST(a_watcher_sees_each_offer_as_it_is_made)
{
    Phrase file = phrase("%s/live", seat_dir());
    const char *path = file.text;
    Session *run = approach_with("1", STOP_MARKET, "", 200);
    Journal journal = {0};
    Follower watcher = {0};
    while (offer_is_open(&run->world)) {
        answer(run, 1);
        ck_assert(journal_write(&journal, path, run));
        follower_catch_up(&watcher, path, IGNORE_PROBLEMS);
        assert_same(run, watcher.replay.session);
    }
    follower_free(&watcher);
    journal_end(&journal, path);
    session_free(run);
}

/* As after a release that has dropped them. */
TEST(a_run_goes_on_without_a_card_an_event_or_an_army_that_has_gone)
{
    Session *run = arrive("1", STOP_EVENT);
    Siege *siege = &run->map->hand.siege;
    RunChoice *choice = ARRAY_LAST(siege->offers)->choices.items;
    strcpy(ARRAY_LAST(siege->offers)->name, "no-such-event");
    strcpy(choice->gains, "no-such-card");
    strcpy(choice->then, "no-such-page");
    strcpy(siege->commander, "nobody");
    EACH (Stop, stop, siege->stops)
        strcpy(stop->front.army, "no-such-army");
    Session *read = reopened(run);
    ck_assert_str_eq(pending(read)->text, pending(run)->text);
    go_on(read);
    ck_assert_int_eq(read->map->hand.siege.battle, 2);
    ck_assert_int_ge(read->map->towers.count, 3);
    session_free(reopened(read));
    session_free(read);
    session_free(run);
}

/* Repeats the last offer, and answers all but the last that has room. */
static void use_up_offers(Session *run)
{
    Siege *siege = &run->map->hand.siege;
    while (siege->offers.count < OFFERS_MAX) {
        RunOffer copy = {.what = OFFER_OF_MAPS};
        ARRAY_COPY(copy.choices, ARRAY_LAST(siege->offers)->choices);
        run->world.taken[siege->offers.count - 1] = 1;
        ARRAY_PUSH(siege->offers, copy);
    }
}

TEST_EACH(a_record_whose_run_leads_nowhere_is_refused, 5)
{
    Session *run = approach("1", STOP_CAMP);
    Siege *siege = &run->map->hand.siege;
    switch (_i) {
    case 0: siege->at = siege->stops.count; break;
    case 1: siege->stops.items[1].links = 0; break;
    case 2: siege->offers.items[1].choices.items->stop = STOPS_MAX; break;
    case 3:
        use_up_offers(run);
        run->world.taken[OFFERS_MAX - 1] = 1;
        break;
    default: run->world.taken[0] = 5; break;
    }
    char *text = record_write(run);
    Problems problems = {0};
    ck_assert(!record_parse(text, &problems));
    assert_contains(problems.lines[0], "damaged");
    problems_clear(&problems);
    free(text);
    session_free(run);
}

/* Edited records, whose next offer has no stop to lead to or no room. */
TEST_EACH(a_run_that_opens_always_reaches_another_battle, 3)
{
    Session *run = approach("1", STOP_CAMP);
    Siege *siege = &run->map->hand.siege;
    int last = siege->stops.count - 1;
    if (_i == 0) {
        siege->at = last;
        ARRAY_FREE(ARRAY_LAST(siege->offers)->choices);
        siege->offers.count--;
    } else if (_i == 1) {
        ARRAY_LAST(siege->offers)->choices.items->stop = last;
    } else {
        use_up_offers(run);
    }
    Session *read = reopened(run);
    go_on(read);
    ck_assert_int_eq(read->map->hand.siege.battle, 2);
    session_free(reopened(read));
    session_free(read);
    session_free(run);
}

/* Wins every battle that is left, and takes the first of everything. */
static void finish(Session *run)
{
    for (go_on(run);
         run->map->hand.siege.battle < run->map->hand.siege.battles;
         go_on(run))
        win(run);
    const Siege *siege = &run->map->hand.siege;
    ck_assert_int_eq(siege->stops.items[siege->at].kind, STOP_BOSS);
    ck_assert_int_eq(siege->front.strength, siege_plan()->battles.count);
}

#define SAVES "tests/release/1.0/server/players/"

TEST(a_run_of_format_2_keeps_its_offers_lives_and_cards)
{
    Session *run = fixture(SAVES "ann/saves/siege-1b3a0356575f.rec");
    Run before = run_now(&run->world);
    siege_advance(run);
    choose(run, "naphtha");
    choose(run, "salt-moor");
    ck_assert_str_eq(run->map->hand.siege.front.name, "salt-moor");
    ck_assert_int_ge(run->world.lives, 27);
    ck_assert(holds(run, "naphtha"));
    ck_assert_int_gt(coins_of(run), siege_plan()->coins);
    EACH (const Card, card, before.hand)
        ck_assert(holds(run, card->name));
    Session *read = reopened(run);
    assert_replays(read);
    finish(run);
    run_free(&before);
    session_free(read);
    session_free(run);
}

/* The old record is cut short after each of its battles in turn. */
TEST_EACH(a_run_of_format_2_goes_on_from_any_battle, 8)
{
    Session *whole = fixture("tests/release/1.0/records/siege.rec");
    Session *run = whole;
    while (run->map->hand.siege.battle > _i + 1)
        run = run->before;
    Replay replay;
    replay_start(&replay, run);
    replay_take_over(&replay);
    Session *read = reopened(run);
    session_free(reopened(read));
    const Siege *siege = &read->map->hand.siege;
    ck_assert_int_eq(siege->front.strength, siege->battle);
    if (*siege->front.prize) {
        ck_assert(!holds(read, siege->front.prize));
        win(read);
        ck_assert(holds(read, siege->front.prize));
    }
    finish(read);
    ck_assert_int_le(read->map->hand.siege.battle, 10);
    session_free(read);
    session_free(whole);
}

TEST(a_finished_run_of_format_3_replays)
{
    Session *run = fixture("tests/fixtures/format-3/siege-won.rec");
    ck_assert_int_eq(run->world.outcome, WON);
    ck_assert_uint_eq(state_hash(&run->world), 0x37b4d05aa6aec3ef);
    assert_replays(run);
    session_free(run);
}

TEST(a_save_of_format_3_goes_on_in_a_battle)
{
    Session *run = fixture("tests/fixtures/format-3/siege-battle.rec");
    ck_assert(world_in_wave(&run->world) && veteran_tower(&run->world));
    assert_replays(run);
    ck_assert(!siege_advance(run));
    finish(run);
    session_free(run);
}

TEST(a_save_of_format_3_goes_on_in_a_market)
{
    Session *run = fixture("tests/fixtures/format-3/siege-market.rec");
    assert_replays(run);
    ck_assert(!siege_advance(run));
    ck_assert_int_eq(pending(run)->what, OFFER_OF_MARKET);
    ck_assert_int_eq(coins_of(run), 43);
    finish(run);
    session_free(run);
}
