/* Both set-ups of the manual, through a real sshd and a real ssh. */
#include "host/sshd.h"

#include <signal.h>

static const char *const SETUPS[] = {"named", "open"};

static void quit(Console *console)
{
    console_type(console, "q");
    await_end(console, "closed", 0);
}

/* On an open server, a key's first visit begins with its name. */
static Console *first_visit(int setup, const char *key, const char *words)
{
    Console *console = ssh_as(key, words);
    if (strcmp(SETUPS[setup], "open") == 0) {
        await_text(console, "Your name:");
        console_type(console, key);
        console_type(console, "\r");
    }
    return console;
}

TEST_EACH(play_cut_reconnect_resume_and_watch, LENGTH(SETUPS))
{
    server_open(NULL);
    sshd_start(SETUPS[_i]);
    Console *game = first_visit(_i, "ann", "-t play pond");
    await_text(game, "Gold 100");
    build_gun(game);
    console_free(game); /* kills the client */

    game = ssh_as("ann", "-t resume");
    await_text(game, "Gold 90");
    Console *watcher = first_visit(_i, "bob", "-t watch ann");
    await_text(watcher, "Gold 90");
    await_text(game, "1 watching");
    console_type(game, " ");
    play_out(game, "Victory");
    await_text(watcher, "ann has won.");
    quit(watcher);
    quit(game);
    assert_contains(ssh_plainly(0, "bob", "scores"), "rank=1 player=ann ");
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
    shell(0,
          "grep -F \"ann connected: address=127.0.0.1 key=$(ssh-keygen -lf "
          "ann.pub | cut -d ' ' -f 2)\" log");
}

/* These keys' lengths end at different places in the hash's last block. */
TEST(a_second_key_is_added_over_ssh_and_logged_as_ssh_keygen_names_it)
{
    static const char *const KINDS[] = {"rsa -b 1024", "ecdsa -b 256",
                                        "ecdsa -b 521", "rsa -b 1280"};
    sshd_start("open");
    Console *lobby = first_visit(1, "ann", "");
    await_text(lobby, "Welcome, ann.");
    quit(lobby);
    for (int i = 0; i < LENGTH(KINDS); i++) {
        shell(0, "rm -f new new.pub; ssh-keygen -q -N '' -f new -t %s",
              KINDS[i]);
        ssh_plainly(0, "ann", "add-key <new.pub");
        shell(0,
              "grep -F \"ann invited key=$(ssh-keygen -lf new.pub | cut -d "
              "' ' -f 2)\" log");
    }
    assert_contains(ssh_plainly(0, "ann", "remove-key <new.pub"),
                    "no longer ann's");
}

/* A stopped client is a link that has died without sshd knowing. */
TEST_EACH(a_game_on_a_dead_link_is_taken_over, LENGTH(SETUPS))
{
    server_open(NULL);
    sshd_start(SETUPS[_i]);
    Console *stale = first_visit(_i, "ann", "-t play pond");
    await_text(stale, "Gold 100");
    build_gun(stale);
    console_type(stale, "<<n");
    await_text(stale, "Wave 1/2");
    kill(stale->pid, SIGSTOP);

    Console *fresh = ssh_as("ann", "");
    await_text(fresh, "Welcome, ann.");
    click_text(fresh, "Continue");
    await_text(fresh, "Wave 1/2");
    await_text(fresh, "Paused");
    kill(stale->pid, SIGCONT);
    await_end(stale, "you connected again", 0);
    quit(fresh);
}

TEST_EACH(there_is_no_shell_no_file_transfer_and_no_forwarding,
          LENGTH(SETUPS))
{
    sshd_start(SETUPS[_i]);
    assert_contains(ssh_plainly(2, "ann", "touch out"), "play [MAP]");
    assert_contains(ssh_plainly(2, "ann", "'scores; touch out'"),
                    "play [MAP]");
    ssh_plainly(2, "ann", "-s sftp");
    assert_contains(shell(0, "cat log"), "refused: internal-sftp");
    assert_contains(ssh_plainly(1, "ann", "play classic"), "ssh -t");
    shell(0, "[ ! -e out ]");
    char forward[40];
    snprintf(forward, sizeof forward, "-W 127.0.0.1:%d", sshd_port());
    assert_contains(ssh_plainly(255, "ann", forward), "prohibited");
}

TEST(a_key_that_was_given_no_name_stays_out)
{
    sshd_start("named");
    assert_contains(ssh_plainly(255, "cy", "scores"), "Permission denied");
}
