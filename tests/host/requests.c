/* What a hosted player may ask for, and what is refused. */
#include "host/server.h"

static const char *ask(int status, const char *command)
{
    setenv("SSH_ORIGINAL_COMMAND", command, true);
    return shell(status, "\"$GLACIS\" host --dir . --player ann");
}

static const char *const REFUSED[] = {
    "edit pond",
    "export out",
    "solve classic",
    "sim classic",
    "learn here.cfg",
    "learn time:../here.cfg",
    "learn --check time",
    "lab",
    "lab check .",
    "sortie here.cfg",
    "sortie --level 5",
    "check maps/pond.cfg",
    "replay maps/pond.cfg",
    "admin list",
    "host",
    "sh",
    "sh -c id",
    "scp -t .",
    "internal-sftp",
    "scores; touch out",
    "scores && touch out",
    "$(touch out)",
    "scores\ntouch out",
    "scores >out",
    "play maps/pond.cfg",
    "play ./here.cfg",
    "play here.cfg",
    "play here",
    "play ../maps/pond",
    "play broken",
    "play sortie",
    "play random:x",
    "play daily:2999-01-01",
    "play classic classic",
    "play --player bob",
    "--player=bob",
    "--pl bob",
    "scores --dir out",
    "play --script here",
    "play --bot greedy",
    "play --seed 1",
    "play --lines",
    "resume --record out",
    "scores --look mono",
    "play --look ../x",
    "watch ../ann",
    "record ../../bob/saves/x",
    "add-key here",
    "watch \033[2J",
    "\033]0;x\007",
    "-- edit",
    "--version",
};

TEST(anything_off_the_list_is_refused_with_the_list)
{
    server_open(NULL);
    seat_write("here.cfg", POND);
    seat_write("here", POND);
    seat_write("maps/broken.cfg", "name = ;");
    for (int i = 0; i < LENGTH(REFUSED); i++) {
        const char *said = ask(2, REFUSED[i]);
        assert_contains(said, "play [MAP]");
        assert_contains(said, "watch [NAME]");
        assert_lacks(said, "\033");
        assert_lacks(said, "glacis --help");
    }
    shell(0, "[ ! -e out ] && [ ! -e players ]");
    const char *log = shell(0, "cat log");
    assert_contains(log, "ann was refused: scores?touch out\n");
    assert_lacks(log, "\033");
}

TEST(a_command_may_be_as_long_as_the_limit_and_no_longer)
{
    char command[202] = "";
    for (int i = 0; i < 200; i++)
        command[i] = i % 2 ? ' ' : 'a';
    assert_contains(ask(2, command), "'a' is not a command");
    command[200] = 'a';
    assert_contains(ask(2, command), "too long");
}

TEST(lists_need_no_terminal)
{
    server_open(NULL);
    ck_assert_str_eq(ask(0, "scores"), "");
    ck_assert_str_eq(ask(0, "  WHO\t"), "");
    assert_contains(ask(0, "maps"), "pond.cfg");
    assert_contains(ask(0, "help"), "resume");
    assert_lacks(ask(0, "play --help"), "export");
}

TEST(anyone_can_print_the_ladder_and_the_operator_can_publish_it)
{
    server_open(NULL);
    ck_assert_str_eq(ask(0, "ladder"), "");
    seat_write("ladder", "match m ann bob 2\n");
    ck_assert_str_eq(ask(0, "ladder"),
                     "bob place=1 rating=1016 won=1 drawn=0 lost=0\n"
                     "ann place=2 rating=984 won=0 drawn=0 lost=1\n");
    admin(0, "site 'my site'");
    assert_contains(shell(0, "cat 'my site/ladder.csv'"), "1,bob,1016");
}

TEST(a_map_with_a_space_in_its_name_can_be_asked_for)
{
    static const char *const WAYS[] = {"play my pond", "play 'my pond.cfg'",
                                       "play --ascii \"My Pond\""};
    server_open(NULL);
    seat_write("maps/my pond.cfg", POND);
    for (int i = 0; i < LENGTH(WAYS); i++) {
        Console *game = connect_as("ann", WAYS[i]);
        await_text(game, "Gold 100");
        if (i == 0)
            play_out(game, "Defeat");
        seat_leave(game);
    }
    assert_contains(ask(0, "scores my pond"), "my_pond.cfg ");
    ck_assert_str_eq(ask(0, "scores pond"), "");
}

TEST(a_player_fetches_their_own_records_and_nobody_elses)
{
    server_open(NULL);
    Console *game = play_as("ann");
    play_out(game, "Defeat");
    seat_leave(game);
    const char *listed = ask(0, "record");
    assert_contains(listed, " kept=replay map=pond.cfg ");
    char *command =
        text_format("record %.*s", (int)strcspn(listed, " "), listed);
    seat_write("fetched.rec", ask(0, command));
    shell(0, "\"$GLACIS\" replay --check fetched.rec");
    await_end(connect_as("bob", command), "bob has no record", 1);
    free(command);
}

TEST(a_screen_needs_a_terminal_that_can_show_it)
{
    assert_contains(ask(1, "play classic"), "ssh -t");
    assert_contains(ask(1, ""), "ssh -t");
    await_end(seat_play((Setup){.term = "dumb"}, "host", "--player", "ann"),
              "can't move its cursor", 1);
}

TEST(display_options_and_a_difficulty_are_the_players_to_give)
{
    Console *game = connect_as(
        "ann",
        "play classic --difficulty hard --ascii --baud off --look=mono");
    await_text(game, "hard");
    await_text(game, "q quit");
    for (int i = 0; i < game->raw.count; i++)
        ck_assert_int_lt((unsigned char)game->raw.items[i], 128);
    assert_lacks(game->raw.items, "\033[5n");
    assert_lacks(game->raw.items, "38;5;");
    seat_leave(game);
}

TEST(the_operators_mistakes_are_named)
{
    assert_contains(shell(2, "\"$GLACIS\" host --player ann"), "--dir");
    assert_contains(shell(2, "\"$GLACIS\" host --dir . --player ../ann"),
                    "1 to 16");
    assert_contains(shell(1, "env -u SSH_USER_AUTH \"$GLACIS\" host --dir ."),
                    "ExposeAuthInfo");
    server_open("idle = 60;\nsesions = 3;\n");
    assert_contains(ask(1, "scores"), "host.cfg:2:");
    assert_contains(admin(1, "verify"), "'sessions'");
    assert_contains(shell(0, "cat log"), "host.cfg:2:");
}
