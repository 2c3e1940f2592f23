/* A kill, a failure or a full disk while a choice in a run of Siege is saved.
 * The run must come back from just before that choice or just after it, and
 * the same choice must then give the same result. So leaving loses nothing,
 * and draws no new cards. */
#include "content/siege/run.h"
#include "content/write.h"
#include "faults.h"
#include "match/match.h"
#include "match/siege.h"
#include "scratch.h"
#include "session/state.h"
#include "sim/defence/offer.h"
#include "store/career.h"

#include <signal.h>
#include <sys/wait.h>

/* After the offers come the choice that marches, and the run's last win. */
enum { MARCH = OFFER_OF_EVENT + 1, VICTORY, MOMENTS };

static const Command TAKE = {COMMAND_TAKE, .value = 1};

static int moment;
static Store store;
static char *before; /* a record */
static char *was, *will_be;

/* Every way from its first battle has an event, a market and a camp. */
static Session *run_with_a_battle_won(void)
{
    static const StopKind KINDS[] = {STOP_EVENT, STOP_MARKET, STOP_CAMP};
    Session *run = kept_game(siege_begin("1", 0, NULL, &trouble));
    EACH (Stop, stop, run->map->hand.siege.stops)
        if (stop->step >= 1 && stop->step <= LENGTH(KINDS))
            stop->kind = (int)KINDS[stop->step - 1];
    run->map->hand.siege.coins = 200;
    for (int i = 0; run->world.towers.count == 0; i++)
        session_do(run, (Command){COMMAND_BUILD, .tile = {i % 20, i / 20}});
    run->world.wave = run->map->waves.count;
    run->world.lives -= 15;
    run->world.stars = 2;
    return run;
}

static bool is_the_moment(const World *world)
{
    const RunOffer *offer = offer_pending(world);
    return moment == MARCH ? offer->choices.items->marches
                           : offer->what == moment;
}

/* All that a player could gain or lose, with the offers. */
static char *standing(const Session *run)
{
    return kept(text_format("%s%s", kept(map_write(run->map)),
                            kept(state_write(&run->world))));
}

static void go_on(Match *match)
{
    if (moment == VICTORY) {
        match->session->world.stars = 2;
        match->session->world.outcome = WON;
        match_update(match);
    } else {
        ck_assert(match_do(match, TAKE));
    }
}

static void begin(int which)
{
    scratch_store();
    moment = which / FAULTS;
    fault = which % FAULTS;
    Session *run = run_with_a_battle_won();
    if (moment == VICTORY) {
        run->map->hand.siege.battles = 1;
        run->world.stars = 0;
    }
    while (siege_advance(run) && !is_the_moment(&run->world))
        ck_assert_int_eq(session_do(run, TAKE), ACCEPTED);
    before = kept(record_write(run));
    was = standing(run);
    Match match;
    match_start(&match, record_parse(kept(strdup(before)), &trouble),
                (Save){0}, NULL);
    go_on(&match);
    will_be = standing(match.session);
    match_close(&match, &trouble);
    ck_assert_str_ne(was, will_be);
}

static void leave_a_save(int number)
{
    store = store_open(phrase("data%d", number).text, "ann");
    Session *run = kept_game(record_parse(kept(strdup(before)), &trouble));
    Save save = match_fresh_save(&store, run);
    assert_done(save_close(&save, run, &trouble));
}

/* False if there is no save. */
static bool resume(Match *match)
{
    const Folder *saves = listed(&store, STORE_SAVES);
    if (saves->count == 0)
        return false;
    ck_assert_int_eq(saves->count, 1);
    ck_assert_int_eq(saves->items[0].condition, RECORD_GOOD);
    Save save;
    Session *run = save_open(&save, &store, saves->items, &trouble);
    match_start(match, run, save, NULL);
    return true;
}

static void choose_and_save(void)
{
    Match match;
    ck_assert(resume(&match));
    go_on(&match);
    /* A choice can't wait for the usual delay, or a kill would undo it. */
    ck_assert(match.ended || match_save_time(&match, 0) <= 1);
    if (!match.ended)
        match_save(&match);
}

static void assert_career_has(Fact fact, const Session *run)
{
    Career career = career_load(&store);
    Run now = run_now(&run->world);
    EACH (const Card, card, now.hand)
        ck_assert(career_has(&career, fact, card->name));
    ck_assert(career_has(&career, FACT_WON_AT, "0") == (moment == VICTORY));
    run_free(&now);
    names_free(&career);
}

/* Returns whether the choice had been lost, and was made again. */
static bool come_back(void)
{
    Match match;
    bool was_lost = false;
    if (resume(&match)) {
        was_lost = text_same(standing(match.session), was);
        if (was_lost)
            go_on(&match);
        assert_done(match_save(&match));
        assert_done(match_close(&match, &trouble));
    }
    bool won = moment == VICTORY;
    ck_assert_int_eq(listed(&store, won ? STORE_SAVES : STORE_REPLAYS)->count,
                     0);
    const Folder *folder = listed(&store, won ? STORE_REPLAYS : STORE_SAVES);
    ck_assert_int_eq(folder->count, 1);
    Session *run = kept_game(record_load(folder->items->path, &trouble));
    ck_assert(text_same(standing(run), will_be));
    ck_assert_int_eq(scored(&store)->all.count, won);
    assert_career_has(won ? FACT_WON_WITH : FACT_MET, run);
    store_close(&store);
    return was_lost;
}

static void choose_until(int step)
{
    steps_left = step;
    choose_and_save();
    exit_after_steps(0);
}

TEST_EACH(a_choice_stopped_at_any_step_is_made_once, MOMENTS *FAULTS)
{
    begin(_i);
    int step = 0, lost = 0;
    for (int status = 0; !ran_through(status);) {
        leave_a_save(++step);
        status = status_of(spawn(choose_until, step));
        ck_assert(status == 0 || ran_through(status) ||
                  WTERMSIG(status) == SIGKILL);
        lost += come_back();
    }
    ck_assert(lost >= 2 && step - lost >= 2);
}

static void choose_with_room_for(int bytes)
{
    leave_room_for(bytes);
    choose_and_save();
}

TEST_EACH(a_choice_on_a_disk_that_fills_is_made_once, MOMENTS *FAULTS)
{
    begin(_i);
    for (int room = 5; room < (int)strlen(before); room *= 12) {
        leave_a_save(room);
        status_of(spawn(choose_with_room_for, room));
        ck_assert(come_back());
    }
}
