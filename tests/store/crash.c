/* A kill, or a failure, at each step of a save and of a finish. */
#include "faults.h"
#include "scratch.h"

#include <sys/wait.h>

#define SAVES "data/players/player/saves"

static Store *store;
static Session *game;
static Save save;

static void write_until(int step)
{
    steps_left = step;
    exit_after_steps(!save_write(&save, game, &trouble));
}

static void finish_until(int step)
{
    steps_left = step;
    save_finish(&save, game, &trouble);
    exit_after_steps(0);
}

/* Saved at ticks 10 and 20, so that there is a copy, and now at 30. */
static void start_game(void)
{
    game = tiny_game("build gun 5 0\nwave\nwait 10");
    save_begin(&save, store, game);
    for (int i = 0; i < 2; i++) {
        assert_done(save_write(&save, game, &trouble));
        play(game, "wait 10");
    }
    save_unlock(store, save.id);
}

static Session *reopen(void)
{
    const Folder *folder = listed(store, STORE_SAVES);
    ck_assert_int_eq(folder->count, 1);
    ck_assert_int_eq(folder->items[0].condition, RECORD_GOOD);
    return kept_game(save_open(&save, store, folder->items, &trouble));
}

TEST_EACH(a_save_stopped_at_any_step_leaves_the_old_game_or_the_new, FAULTS)
{
    store = scratch_store();
    fault = _i;
    int olds = 0;
    int news = 0;
    for (int step = 1, status = 0; !ran_through(status); step++) {
        start_game();
        status = status_of(spawn(write_until, step));
        int64_t tick = reopen()->world.tick;
        olds += tick == 20;
        news += tick == 30;
        ck_assert_int_eq(olds + news, step);
        /* A write that returns says truly whether it was made. */
        if (WIFEXITED(status))
            ck_assert_int_eq(tick, WEXITSTATUS(status) == 1 ? 20 : 30);
        assert_done(folder_discard(store, STORE_SAVES, save.id, &trouble));
        ck_assert_int_eq(count_files(SAVES), 0);
    }
    ck_assert(olds >= 2 && news >= 2);
}

TEST_EACH(a_finish_stopped_at_any_step_loses_and_doubles_nothing, FAULTS)
{
    store = scratch_store();
    fault = _i;
    int games = 0;
    for (int status = 0; !ran_through(status);) {
        start_game();
        play(game, "run\nwave\nrun");
        status = status_of(spawn(finish_until, ++games));
        if (listed(store, STORE_SAVES)->count > 0) {
            game = reopen();
            play(game, game->world.wave == 1 ? "run\nwave\nrun" : "");
            assert_done(save_finish(&save, game, &trouble));
        }
        ck_assert_int_eq(listed(store, STORE_SAVES)->count, 0);
        ck_assert_int_eq(scored(store)->all.count, games);
        ck_assert_int_eq(count_files("data/players/player/replays"), games);
    }
    ck_assert_int_gt(games, 10);
}

static void write_with_room_for(int bytes)
{
    leave_room_for(bytes);
    save_write(&save, game, &trouble);
}

TEST_EACH(a_disk_that_fills_at_any_byte_leaves_the_old_game, FAULTS)
{
    store = scratch_store();
    fault = _i;
    start_game();
    int size = (int)strlen(kept(record_write(game)));
    for (int room = size - 1; room >= 0; room -= size / 12) {
        int status = status_of(spawn(write_with_room_for, room));
        ck_assert(fault == KILLED ? WIFSIGNALED(status)
                                  : WEXITSTATUS(status) == 1);
        ck_assert_int_eq(reopen()->world.tick, 20);
        save_unlock(store, save.id);
    }
    if (fault == FAILED)
        ck_assert_int_eq(count_files(SAVES), 2);
}
