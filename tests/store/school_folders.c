/* Folders as schools have them: with no locks, with no hard links, or shared
 * by several Unix accounts. */
#include "content/cards/hand.h"
#include "faults.h"
#include "host/limits.h"
#include "host/presence.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "scratch.h"
#include "store/career.h"
#include "support/games.h"

#include <unistd.h>
#include <utime.h>

enum { LACKS = 3 };

static Store *open_lacking(int which)
{
    lacks_links = which != 1;
    lacks_locks = which != 0;
    return scratch_store();
}

static Table *open_coop(Store *store)
{
    Map *map = hand_seat(game_map("classic"), 2, &trouble);
    Table *table =
        meeting_open(store, session_new(map, EASY, 1), "", &trouble);
    assert_done(table);
    kept_game(table->copy.session);
    return table;
}

TEST_EACH(a_game_is_saved_with_its_copy_and_gets_its_score, LACKS)
{
    Store *store = open_lacking(_i);
    Session *game = tiny_game("build gun 1 0\n");
    Save save;
    save_begin(&save, store, game);
    assert_done(save_write(&save, game, &trouble));
    play(game, "wave\nrun\n");
    assert_done(save_write(&save, game, &trouble));
    put_file(listed(store, STORE_SAVES)->items->path, "rubble");
    ck_assert(listed(store, STORE_SAVES)->items->has_copy);
    play(game, "wave\nrun\n");
    assert_done(save_finish(&save, game, &trouble));
    ck_assert_int_eq(scored(store)->all.count, 1);
    Names facts = names_split("met dart", "\n");
    ck_assert_int_eq(facts_merge(store, STORE_CAREER, &facts, &trouble), 1);
    names_free(&facts);
}

TEST(with_no_locks_two_games_from_one_save_are_both_kept)
{
    Store *store = open_lacking(1);
    Session *game = tiny_game("build gun 1 0\n");
    Save first, second;
    save_begin(&first, store, game);
    assert_done(save_write(&first, game, &trouble));
    Session *other = kept_game(save_open(
        &second, store, listed(store, STORE_SAVES)->items, &trouble));
    play(game, "wave\n");
    play(other, "sell 1 0\n");
    assert_done(save_write(&first, game, &trouble));
    assert_done(save_write(&second, other, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 2);
}

TEST_EACH(a_game_with_a_bot_starts, LACKS)
{
    Table *table = open_coop(open_lacking(_i));
    table_post_text(table, NOTE_BOT, "idle");
    ck_assert(table_do(table, (Command){COMMAND_BUILD, .tile = {9, 6}}));
    meeting_leave(table);
}

TEST(with_no_locks_a_table_is_found_until_its_player_goes_silent)
{
    Store *store = open_lacking(1);
    Table *table = open_coop(store);
    Store bob = store_of(store, "bob");
    Meeting found;
    assert_done(meeting_find(&bob, store->player, &found, &trouble));
    utime(kept(strdup(table_log_path(store, table->id).text)),
          &(struct utimbuf){1, 1});
    ck_assert(!meeting_find(&bob, store->player, &found, &trouble));
    assert_trouble("no game open");
    ck_assert_int_ne(table_catch_up(table), NEVER);
    assert_done(meeting_find(&bob, store->player, &found, &trouble));
    meeting_leave(table);
}

TEST(a_server_with_no_links_keeps_a_ranked_record)
{
    Store *store = open_lacking(0);
    static HostConfig config;
    assert_done(host_config_load(store, &config, &trouble));
    limits_apply(store, &config);
    Session *game = tiny_game(WINNING);
    Save save;
    save_begin(&save, store, game);
    assert_done(save_finish(&save, game, &trouble));
    const Score *score = scored(store)->all.items;
    ck_assert_str_eq(
        text_of(kept(strdup(score_path_in(store, score, STORE_RANKED).text))),
        text_of(
            kept(strdup(score_path_in(store, score, STORE_REPLAYS).text))));
}

TEST(a_server_with_no_locks_says_so)
{
    Store *store = open_lacking(1);
    ck_assert(!presence_take_over(store, "", &trouble));
    assert_trouble("no file locks");
    presence_explain_absence(store, store->player, &trouble);
    assert_trouble("no file locks");
}

/* No signal can wake another account's process. */
TEST_EACH(only_a_log_that_other_accounts_may_write_is_polled, 2)
{
    umask(_i ? 002 : 022);
    Table *table = open_coop(scratch_store());
    ck_assert_int_eq(table_catch_up(table), _i ? SECOND / 10 : NEVER);
    meeting_leave(table);
}

static char table_id[ID_SIZE];

/* Root may use any file, so it becomes another account. */
static void try_to_join(int mode)
{
    enum { NOBODY_ID = 65534 };
    Store bob = store_open("data", "bob");
    if (geteuid() == 0 && setuid(NOBODY_ID) != 0)
        _exit(2);
    Meeting found;
    bool failed = mode ? !meeting_join(&bob, table_id, &trouble)
                       : !meeting_find(&bob, "player", &found, &trouble);
    _exit(!failed || !strstr(trouble.lines[0],
                             mode ? "may not write it" : "may not read it"));
}

TEST_EACH(an_account_without_permission_is_told_so, 2)
{
    umask(022);
    Store *store = scratch_store();
    Table *table = open_coop(store);
    memcpy(table_id, table->id, ID_SIZE);
    int mode = _i ? 0444 : 0;
    chmod(".", 0755);
    chmod(kept(strdup(table_log_path(store, table->id).text)), (mode_t)mode);
    ck_assert_int_eq(status_of(spawn(try_to_join, mode)), 0);
    meeting_leave(table);
}
