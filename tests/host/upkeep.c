/* Backing up, restoring and upgrading, by the manual's own lines. */
#include "host/limits.h"
#include "host/server.h"
#include "store/scratch.h"
#include "term/terminal.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* With this test's folder for / and its user for the game's account. */
static const char *follow_manual(const char *label)
{
    return shell(
        0,
        "sed -n '/^\\.\\\\\" %s$/,/^\\.Ed/p' "
        "\"$GLACIS_SOURCE/man/glacis-host.7\" | "
        "grep -v '^\\.' | sed \"s|/srv|$PWD/srv|g; s|/usr/local|$PWD|; "
        "s|build/glacis|$GLACIS|; s| play | $(id -u) |\" | grep . >lines && "
        "PATH=$PWD/bin:$PATH sh -e lines",
        label);
}

static void install(void)
{
    shell(0, "mkdir -p bin srv/glacis/maps && cp \"$GLACIS\" bin/glacis");
    seat_write("srv/glacis/maps/pond.cfg", POND);
}

static Console *visit(const char *command)
{
    setenv("SSH_ORIGINAL_COMMAND", command, true);
    return seat_shell((Setup){0},
                      "exec bin/glacis host --dir srv/glacis --player ann");
}

static void resume_to(const char *gold)
{
    Console *game = visit("resume");
    await_text(game, gold);
    seat_leave(game);
}

/* Each game takes the place of the one before, whose record then goes. */
static void play_games(int first, int last)
{
    Store store =
        store_open(kept(text_format("%s/srv/glacis", seat_dir())), "bob");
    HostConfig config;
    host_config_load(&store, &config, &trouble);
    config.scores = 1;
    limits_apply(&store, &config);
    Session *open = tiny_game("build gun 1 0\n"), *won = tiny_game(WINNING);
    for (int game = first; game <= last && trouble.count == 0; game++) {
        snprintf(won->map->id, NAME_SIZE, "map%d", game);
        Save save;
        save_begin(&save, &store, open);
        save_write(&save, open, &trouble);
        save_write(&save, open, &trouble);
        save_finish(&save, won, &trouble);
        folder_discard(&store, STORE_REPLAYS, save.finished, &trouble);
        save_close(&save, won, &trouble);
    }
    assert_done(trouble.count == 0);
    store_close(&store);
}

static void play_for_ever(int first)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    play_games(first, INT_MAX - 1);
}

static const char *verify_backup(void)
{
    return shell(0, "rm -rf copy; mkdir copy; tar -xf glacis.tar -C copy && "
                    "\"$GLACIS\" admin verify --dir copy");
}

TEST(a_backup_made_while_games_are_saved_and_end_is_always_whole)
{
    install();
    play_games(0, 0);
    pid_t player = spawn(play_for_ever, 1);
    for (int i = 0; i < 12; i++) {
        follow_manual("backup");
        assert_lacks(verify_backup(), "of 0 scores");
    }
    ck_assert_int_eq(waitpid(player, NULL, WNOHANG), 0);
    kill(player, SIGKILL);
    waitpid(player, NULL, 0);
}

/* A large replay and a slow reader hold it up between the two. */
TEST(a_score_that_is_beaten_during_a_backup_still_has_its_record)
{
    install();
    play_games(0, 0);
    shell(0, "mkdir -p srv/glacis/players/ann/replays; mkfifo go; head -c "
             "9999999 /dev/zero >srv/glacis/players/ann/replays/large");
    Console *backup = seat_shell(
        (Setup){0}, "\"$GLACIS\" admin backup --dir srv/glacis | { head -c "
                    "99999; echo Held >&2; cat go -; } >glacis.tar");
    await_text(backup, "Held");
    play_games(1, 1);
    shell(0, ": >go");
    await_end(backup, "", 0);
    ck_assert_str_eq(verify_backup(), "1 of 1 scores verified\n");
}

TEST(a_backup_holds_every_file_and_its_time)
{
    install();
    shell(
        0,
        "cd srv/glacis; name=maps/$(printf '%%0200d' 1).txt; seq 999 >$name; "
        "touch -d 2020-02-03 $name; : >empty");
    follow_manual("backup");
    ck_assert_str_eq(
        shell(0, "mkdir copy; tar -xf glacis.tar -C copy && diff -r -x live "
                 "copy srv/glacis && date -r copy/maps/0* +%%F"),
        "2020-02-03\n");
}

TEST(restoring_closes_the_sessions_and_brings_the_old_games_back)
{
    install();
    Console *game = visit("play pond");
    await_text(game, "Gold 100");
    build_gun(game);
    AWAIT(game, *shell(0, "cat srv/glacis/players/ann/saves/*.rec 2>&- | "
                          "grep 'build gun' || :"));
    follow_manual("backup");
    give(game, "build gun 2 2");
    await_text(game, "Gold 80");
    follow_manual("restore");
    await_end(game, "closed for maintenance", 0);
    shell(0, "grep 'build gun 2 2' srv/glacis.old/players/ann/saves/*.rec");
    resume_to("Gold 90");
}

TEST(upgrading_loses_nothing_of_a_game_in_hand)
{
    install();
    Console *game = visit("play pond");
    await_text(game, "Gold 100");
    build_gun(game);
    follow_manual("upgrade");
    await_end(game, "closed for maintenance", 0);
    assert_contains(shell(0, "tar -xOf before.tar"), "build gun");
    resume_to("Gold 90");
}
