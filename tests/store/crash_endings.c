/* A kill, a failure or a full disk while the end of a game is kept with all
 * that goes with it: a medal, a run's career, a match's place on the ladder.
 * The player then comes back, and must have each of those once. */
#include "base/phrase.h"
#include "content/cards/hand.h"
#include "faults.h"
#include "match/shared.h"
#include "match/siege.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "scratch.h"
#include "sim/defence/offer.h"
#include "store/career.h"
#include "store/ladder.h"
#include "store/scores.h"
#include "support/games.h"

#include <unistd.h>

enum { CAMPAIGN, RUN, DUEL, GAMES };

static int kind;
static Store store;
static char *near_the_end; /* a record */

/* A bot's commands, given as a player's, until the game or battle is won. */
static void play_by_hand(Session *game)
{
    Pilot bot = {0};
    bot_attach(&bot, BOT_GREEDY, 1);
    const World *world = &game->world;
    while (world->outcome == OPEN && !offer_is_open(world)) {
        Command command = bot.think(bot.bot, world);
        if (command.type == COMMAND_WAIT || command.type == COMMAND_RUN)
            session_run_to(game, world->tick + MAX(command.value, 1));
        else
            ck_assert_int_eq(session_do(game, command), ACCEPTED);
    }
    pilot_stop(&bot);
}

/* The run is lost in its second battle. */
static void prepare(void)
{
    Session *game = kind == RUN
                        ? siege_begin("1", 0, NULL, &trouble)
                        : session_new(game_map("campaign:1"), EASY, 1);
    play_by_hand(game);
    if (kind == RUN) {
        while (siege_advance(game) && !game->before)
            play(game, "take 1");
        play(game, "auto on\nwave");
    } else {
        ck_assert(session_step_back(game));
        game->marks = 0;
    }
    near_the_end = kept(record_write(game));
    session_free(game);
}

static Table *anns;

static void resign_as_bob(int number)
{
    Store bobs = store_open(phrase("data%d", number).text, "bob");
    Table *table = meeting_join(&bobs, anns->id, &trouble);
    _exit(!table_do(table, (Command){.type = COMMAND_RESIGN}));
}

/* Her save is from before her rival resigned. */
static void leave_a_duel(int number)
{
    Session *game = session_new(
        hand_seat(game_map("versus:serpent"), 2, &trouble), NORMAL, 1);
    anns = meeting_open(&store, game, "", &trouble);
    Save save;
    save_share(&save, &store, anns->id);
    assert_done(save_close(&save, kept_game(anns->copy.session), &trouble));
    ck_assert_int_eq(status_of(spawn(resign_as_bob, number)), 0);
    meeting_leave(anns);
}

static void leave_a_save(int number)
{
    store = store_open(phrase("data%d", number).text, "ann");
    if (kind == DUEL) {
        leave_a_duel(number);
        return;
    }
    Session *game = kept_game(record_parse(near_the_end, &trouble));
    Save save = match_fresh_save(&store, game);
    assert_done(save_close(&save, game, &trouble));
}

/* As the screens do it. */
static void play_on(void)
{
    const Folder *saves = listed(&store, STORE_SAVES);
    if (saves->count == 0)
        return;
    ck_assert_int_eq(saves->items[0].condition, RECORD_GOOD);
    Save save;
    Session *game = save_open(&save, &store, saves->items, &trouble);
    Table *table = NULL;
    if (kind == DUEL) {
        save_unlock(&store, save.id);
        table = meeting_resume(&store, save.id, game, &trouble);
        if (!table)
            return;
    }
    Match match;
    if (table)
        shared_start(&match, table);
    else
        match_start(&match, game, save, NULL);
    while (!table && !match.ended && !offer_is_open(&match.session->world))
        match_tick(&match);
    ck_assert(match.ended);
    match_close(&match, &trouble);
}

static void assert_all_is_kept_once(void)
{
    play_on();
    assert_done(trouble.count == 0);
    ck_assert_int_eq(listed(&store, STORE_SAVES)->count, 0);
    ck_assert_int_eq(listed(&store, STORE_REPLAYS)->count, 1);
    const Scores *scores = scored(&store);
    ck_assert_int_eq(scores->all.count, kind != DUEL);
    if (kind == CAMPAIGN) {
        const char *map = scores->all.items[0].game.map;
        ck_assert_int_gt(medals_of(scores, "ann", map).stars[EASY], 0);
    } else if (kind == RUN) {
        const Session *run = kept_game(record_parse(near_the_end, &trouble));
        Career career = career_load(&store);
        const RunOffer *cards = run->before->map->hand.siege.offers.items;
        for (int i = 0; i < 3; i++)
            ck_assert(
                career_has(&career, FACT_MET, cards->choices.items[i].gains));
        names_free(&career);
    } else {
        Ladder ladder = ladder_load(&store);
        ck_assert_int_eq(ladder.count, 2);
        ck_assert_str_eq(ladder.items[0].player, "ann");
        ck_assert_int_eq(ladder.items[0].won, 1);
        ARRAY_FREE(ladder);
    }
    store_close(&store);
}

static void begin(int which)
{
    scratch_store();
    kind = which / FAULTS;
    fault = which % FAULTS;
    if (kind != DUEL)
        prepare();
}

static void play_until(int step)
{
    steps_left = step;
    play_on();
    exit_after_steps(0);
}

TEST_EACH(an_ending_stopped_at_any_step_is_kept_once, GAMES *FAULTS)
{
    begin(_i);
    int step = 0;
    for (int status = 0; !ran_through(status);) {
        leave_a_save(++step);
        status = status_of(spawn(play_until, step));
        assert_all_is_kept_once();
    }
    ck_assert_int_gt(step, 5);
}

static void play_with_room_for(int bytes)
{
    leave_room_for(bytes);
    play_on();
}

TEST_EACH(an_ending_on_a_disk_that_fills_is_kept_once, GAMES *FAULTS)
{
    begin(_i);
    int stops = 0;
    for (int room = 5; room < 100000; room *= 3) {
        leave_a_save(room);
        stops += status_of(spawn(play_with_room_for, room)) != 0;
        assert_all_is_kept_once();
    }
    ck_assert_int_gt(stops, 3);
}
