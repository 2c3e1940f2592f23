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
static void play_for_ever(int unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    Store store =
        store_open(kept(text_format("%s/srv/glacis", seat_dir())), "bob");
    HostConfig config;
    host_config_load(&store, &config, &trouble);
    config.scores = 1;
    limits_govern(&store, &config);
    Session *open = tiny_game("build gun 1 0\n"), *won = tiny_game(WINNING);
    for (int game = 0; trouble.count == 0; game++) {
        snprintf(won->map->id, NAME_SIZE, "map%d", game);
        Save save;
        save_begin(&save, &store, open);
        save_write(&save, open, &trouble);
        save_write(&save, open, &trouble);
        save_finish(&save, won, &trouble);
        folder_discard(&store, PLACE_REPLAYS, save.finished, &trouble);
        save_close(&save, won, &trouble);
    }
}

TEST(a_backup_made_while_games_are_saved_and_end_is_always_whole)
{
    install();
    pid_t player = spawn(play_for_ever, 0);
    int ranked = 0;
    for (int64_t end = seat_deadline(); ranked < 12;) {
        ck_assert_int_lt(terminal_clock(), end + 60 * SECOND);
        follow_manual("backup");
        const char *said =
            shell(0, "rm -rf copy; mkdir copy; tar -xf glacis.tar -C copy && "
                     "\"$GLACIS\" admin verify --dir copy");
        ranked += *said != '0';
    }
    ck_assert_int_eq(waitpid(player, NULL, WNOHANG), 0);
    kill(player, SIGKILL);
    waitpid(player, NULL, 0);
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
