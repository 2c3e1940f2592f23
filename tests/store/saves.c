#include "scratch.h"
#include "session/state.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define SAVES "data/players/player/saves"
#define REPLAYS "data/players/player/replays"

static Save saved(Store *store, const Session *session)
{
    Save save;
    save_begin(&save, store, session);
    assert_done(save_write(&save, session, &trouble));
    return save;
}

static char *path_of(const Save *save)
{
    return kept(strdup(
        folder_path(save->store, STORE_SAVES, save->id, RECORD_ENDING).text));
}

static void set_time(const char *path, time_t seconds)
{
    struct timespec times[2] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, times, 0), 0);
}

static const Listing *newest(Store *store)
{
    const Folder *folder = listed(store, STORE_SAVES);
    ck_assert_int_gt(folder->count, 0);
    return folder->items;
}

TEST(a_game_reopens_as_it_was_closed)
{
    Store *store = scratch_store();
    Session *game = tiny_game("build gun 4 0\nwave");
    Save save = saved(store, game);
    while (game->world.shots.count == 0)
        session_tick(game);
    assert_done(save_close(&save, game, &trouble));

    const Listing *listing = newest(store);
    ck_assert_int_eq(listing->condition, RECORD_GOOD);
    ck_assert_int_eq(listing->summary.wave, 1);
    Session *again = kept_game(save_open(&save, store, listing, &trouble));
    ck_assert_uint_eq(state_hash(&again->world), state_hash(&game->world));
    assert_done(save_close(&save, again, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 1);
}

TEST(new_games_keep_the_old_and_the_last_played_comes_first)
{
    Store *store = scratch_store();
    static const time_t TIMES[] = {200, 300, 100};
    Save saves[LENGTH(TIMES)];
    for (int i = 0; i < LENGTH(TIMES); i++) {
        saves[i] = saved(store, tiny_game("wave"));
        set_time(path_of(&saves[i]), TIMES[i]);
    }
    const Folder *folder = listed(store, STORE_SAVES);
    ck_assert_int_eq(folder->count, 3);
    ck_assert_str_eq(folder->items[0].id, saves[1].id);
    ck_assert_str_eq(folder->items[2].id, saves[2].id);

    assert_done(folder_discard(store, STORE_SAVES, saves[1].id, &trouble));
    ck_assert_str_eq(newest(store)->id, saves[0].id);
}

TEST(a_game_with_nothing_done_hides_none_and_goes_with_the_next)
{
    Store *store = scratch_store();
    Save older = saved(store, tiny_game("wave"));
    set_time(path_of(&older), 100);
    Session *blank = tiny_game("auto on\nwait 50");
    Save save = saved(store, blank);
    assert_done(save_write(&save, blank, &trouble));
    ck_assert_str_eq(newest(store)->id, older.id);
    assert_done(save_close(&save, blank, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 2);
    ck_assert_str_eq(newest(store)->id, older.id);
    Session *next = tiny_game("wave");
    Save later = saved(store, next);
    assert_done(save_close(&later, next, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 2);
    ck_assert_str_eq(listed(store, STORE_SAVES)->items[1].id, older.id);
}

TEST(a_game_rewound_to_its_start_is_still_kept)
{
    Store *store = scratch_store();
    Session *game = tiny_game("wave\nwait 9\nrewind 1");
    Save save = saved(store, game);
    assert_done(save_close(&save, game, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 1);
}

TEST(a_damaged_save_is_named_and_left_and_its_copy_goes_on)
{
    Store *store = scratch_store();
    Session *game = tiny_game("wave\nwait 10");
    Save save = saved(store, game);
    play(game, "wait 10");
    assert_done(save_close(&save, game, &trouble));
    const char *path = path_of(&save);
    const char *damaged = replaced(text_of(path), "gold=100", "gold=900");
    put_file(path, damaged);

    const Listing *listing = newest(store);
    ck_assert_int_eq(listing->condition, RECORD_DAMAGED);
    ck_assert(listing->has_copy);
    assert_contains(listing->fault, path);
    ck_assert_int_eq(listing->summary.wave, 1);
    game = kept_game(save_open(&save, store, listing, &trouble));
    ck_assert_int_eq(game->world.tick, 10);
    play(game, LOSING);
    assert_done(save_finish(&save, game, &trouble));
    ck_assert_str_eq(text_of(path), damaged);
}

TEST_EACH(a_save_that_cannot_be_opened_says_why, 2)
{
    Store *store = scratch_store();
    put_file(SAVES "/x.rec", _i ? "glacis record 4\n" : "");
    const Listing *listing = newest(store);
    ck_assert_int_eq(listing->condition, _i ? RECORD_NEWER : RECORD_DAMAGED);
    ck_assert(!listing->has_copy);
    ck_assert_ptr_null(save_open(&(Save){0}, store, listing, &trouble));
    assert_trouble(_i ? "newer" : "damaged");
}

TEST(a_save_damaged_during_play_is_not_overwritten)
{
    Store *store = scratch_store();
    Session *game = tiny_game("wave");
    Save save = saved(store, game);
    const char *path = path_of(&save);
    put_file(path, "rubble");
    assert_done(save_write(&save, game, &trouble));
    ck_assert_str_eq(text_of(path), "rubble");
    kept_game(record_load(path_of(&save), &trouble));
}

TEST(a_save_that_was_deleted_during_play_comes_back)
{
    Store *store = scratch_store();
    Session *game = tiny_game("wave");
    Save save = saved(store, game);
    ck_assert(unlink(path_of(&save)) == 0 && rmdir(SAVES) == 0);
    assert_done(save_write(&save, game, &trouble));
    ck_assert_int_eq(newest(store)->condition, RECORD_GOOD);
}

/* Listing its own saves must not cost a process its locks. */
static void hold_a_save(int ready)
{
    Store store = store_open("data", NULL);
    saved(&store, tiny_game("wave"));
    listed(&store, STORE_SAVES);
    if (write(ready, "", 1) == 1)
        pause();
}

TEST(a_save_in_use_is_out_of_reach_until_its_process_dies)
{
    Store *store = scratch_store();
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    pid_t holder = spawn(hold_a_save, ready[1]);
    ck_assert_int_eq(read(ready[0], &(char){0}, 1), 1);

    const Listing *listing = newest(store);
    Save save;
    ck_assert_int_eq(listing->holder, holder);
    ck_assert_ptr_null(save_open(&save, store, listing, &trouble));
    assert_trouble("open in another glacis");
    ck_assert(!folder_discard(store, STORE_SAVES, listing->id, &trouble));
    assert_trouble("open in another glacis");
    saved(store, tiny_game(""));

    kill(holder, SIGKILL);
    status_of(holder);
    ck_assert_int_eq(newest(store)->holder, 0);
    kept_game(save_open(&save, store, newest(store), &trouble));
}

TEST(finishing_swaps_the_save_for_a_replay_and_a_score)
{
    Store *store = scratch_store();
    Session *game = tiny_game("");
    Save save = saved(store, game);
    play(game, WINNING);
    for (int twice = 0; twice < 2; twice++) {
        assert_done(save_finish(&save, game, &trouble));
        assert_done(save_write(&save, game, &trouble));
    }
    assert_done(save_close(&save, game, &trouble));
    ck_assert_int_eq(count_files(SAVES), 0);
    ck_assert_int_eq(count_files(REPLAYS), 1);
    ck_assert_str_eq(listed(store, STORE_REPLAYS)->items[0].id,
                     save.finished);
    ck_assert_int_eq(scored(store)->all.count, 1);
    ck_assert_int_eq(scores_find(scored(store), save.finished)->game.stars,
                     3);
}

TEST(a_retry_and_then_endless_waves_are_saved_and_finished_again)
{
    Store *store = scratch_store();
    Session *game = tiny_game(LOSING);
    Save save = saved(store, game);
    assert_done(save_finish(&save, game, &trouble));

    static const Command ONWARD[] = {{.type = COMMAND_REWIND, .value = 1},
                                     {.type = COMMAND_ENDLESS}};
    for (int i = 0; i < LENGTH(ONWARD); i++) {
        ck_assert_int_eq(session_do(game, ONWARD[i]), ACCEPTED);
        assert_done(save_write(&save, game, &trouble));
        ck_assert_int_eq(listed(store, STORE_SAVES)->count, 1);
        play(game, i == 0 ? WINNING : "sell 1 0\n" LOSING);
        assert_done(save_finish(&save, game, &trouble));
        const Score *score = scores_find(scored(store), save.finished);
        ck_assert_int_eq(score->game.outcome, i == 0 ? WON : LOST);
        ck_assert_int_eq(score->game.marks, 1 << MARK_REWOUND);
    }
    ck_assert_int_eq(scored(store)->all.count, 3);
    ck_assert_int_eq(count_files(REPLAYS), 3);
    ck_assert_int_eq(count_files(SAVES), 0);
}

TEST(at_home_every_replay_is_kept)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    const char *record = kept(record_write(game));
    for (int i = 0; i < REPLAYS_KEPT; i++)
        put_file(kept(text_format(REPLAYS "/%d.rec", i)), record);
    Save save = saved(store, game);
    assert_done(save_finish(&save, game, &trouble));
    ck_assert_int_eq(count_files(REPLAYS), REPLAYS_KEPT + 1);
}

TEST_EACH(a_finish_that_fails_keeps_the_game_to_finish_later, 2)
{
    Store *store = scratch_store();
    const char *obstacle = _i ? REPLAYS : "data/scores/in-the-way";
    put_file(obstacle, "");
    Session *game = tiny_game(WINNING);
    Save save = saved(store, game);
    ck_assert(!save_finish(&save, game, &trouble));
    assert_trouble("can't write it");
    assert_done(save_close(&save, game, &trouble));

    unlink(obstacle);
    rmdir("data/scores");
    game = kept_game(save_open(&save, store, newest(store), &trouble));
    assert_done(save_finish(&save, game, &trouble));
    ck_assert_int_eq(scored(store)->all.count, 1);
    ck_assert_int_eq(count_files(REPLAYS), 1);
}

TEST(saving_starts_to_work_once_the_folder_can_be_made)
{
    Store *store = scratch_store();
    put_file("data", "a file, where a folder should be");
    Session *game = tiny_game("wave");
    Save save;
    save_begin(&save, store, game);
    ck_assert(!save_write(&save, game, &trouble));
    assert_trouble("data/players: can't make it: Not a directory");
    unlink("data");
    assert_done(save_write(&save, game, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 1);
}
