/* An open server's names and keys, and the operator's commands. */
#include "host/server.h"
#include "store/ladder.h"

#include <unistd.h>

static void answer(Console *console, const char *name)
{
    await_text(console, "Your name:");
    console_type(console, name);
    console_type(console, "\r");
}

static void await_lobby(Console *console, const char *greeting)
{
    await_text(console, greeting);
    seat_leave(console);
}

static void enrol(char key, const char *name)
{
    Console *console = connect_by(key, NULL);
    answer(console, name);
    await_lobby(console, "Welcome, ");
}

/* What `admin list` says, as far as it doesn't depend on the time or disk. */
static const char *accounts(void)
{
    return shell(0, "\"$GLACIS\" admin list --dir . | cut -d ' ' -f 1-4");
}

TEST(a_new_key_picks_a_name_and_is_known_by_it)
{
    server_open(NULL);
    await_end(connect_by('a', "maps"), "classic", 0);
    Console *game = connect_by('a', "play pond");
    answer(game, " Ann ");
    await_lobby(game, "Gold 100");
    await_lobby(connect_by('a', NULL), "Welcome, Ann.");
    ck_assert_str_eq(accounts(), "Ann keys=1 banned=no here=no\n");
}

TEST(a_bad_or_taken_name_is_asked_for_again)
{
    static const char *const BAD[] = {"../x",     "a b", "seventeen-letters",
                                      "\xc3\xa9", "",    "ANN",
                                      "bob",      "old"};
    enrol('a', "ann");
    await_end(connect_as("bob", "maps"), "classic", 0);
    shell(0, "mkdir -p players/old");
    Console *console = connect_by('b', NULL);
    for (int i = 0; i < LENGTH(BAD); i++)
        answer(console, BAD[i]);
    await_text(console, "A name is 1 to 16");
    await_text(console, "That name is taken.");
    await_end(console, "no name was chosen", 1);
    ck_assert_str_eq(accounts(), "ann keys=1 banned=no here=no\n"
                                 "bob keys=0 banned=no here=no\n");
}

TEST(two_keys_that_race_for_the_last_account_dont_both_get_it)
{
    server_open("accounts = 1;");
    Console *first = connect_by('a', NULL), *second = connect_by('b', NULL);
    await_text(second, "Your name:");
    answer(first, "ann");
    await_lobby(first, "Welcome, ann.");
    answer(second, "bob");
    await_end(second, "no new players", 1);
    await_end(connect_by('c', NULL), "no new players", 1);
    await_lobby(connect_by('a', NULL), "Welcome, ann.");
    await_lobby(connect_as("given", NULL), "Welcome, given.");
}

TEST(a_password_is_no_key)
{
    seat_write("key-p", "password\n");
    await_end(connect_by('p', NULL), "ssh-keygen", 1);
}

TEST(a_ban_saves_and_closes_the_session_and_can_be_lifted)
{
    server_open(NULL);
    enrol('a', "ann");
    Console *game = play_as("ann");
    build_gun(game);
    ck_assert_str_eq(accounts(), "ann keys=1 banned=no here=yes\n");
    admin(0, "ban ann for rude names, see rule '#3'");
    await_end(game,
              "operator closed this session: ann is banned from this "
              "server: for rude names, see rule #3",
              0);
    admin(0, "ban ANN");
    await_end(connect_by('a', NULL),
              "ann is banned from this server: for rude", 1);
    await_end(connect_as("ann", "scores"), "ann is banned", 1);
    admin(0, "unban ann");
    await_lobby(connect_by('a', "resume"), "Gold 90");
    assert_contains(admin(1, "unban ann"), "not banned");
    assert_contains(admin(1, "ban anne"), "no player called anne");
}

static void finish_one_and_save_one(const char *player)
{
    Console *game = play_as(player);
    play_out(game, "Defeat");
    sleep(1); /* for which it ignores the mouse */
    click_text(game, "Play this map again");
    await_text(game, "Gold 100");
    build_gun(game);
    seat_leave(game);
}

TEST(a_rename_takes_keys_saves_and_scores_along)
{
    server_open(NULL);
    enrol('a', "ann");
    enrol('b', "bob");
    finish_one_and_save_one("ann");
    assert_contains(admin(1, "rename ann Bob"), "Bob is taken");
    assert_contains(admin(2, "rename ann ../cy"), "1 to 16");
    admin(0, "rename ann cy");
    admin(0, "rename cy Cy");
    await_lobby(connect_by('a', "resume"), "Gold 90");
    await_end(connect_by('b', "scores"), "player=Cy ", 0);
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
    enrol('c', "ann");
}

TEST(removing_a_player_leaves_the_others)
{
    server_open(NULL);
    finish_one_and_save_one("ann");
    finish_one_and_save_one("bob");
    admin(0, "remove ann");
    ck_assert_str_eq(shell(0, "ls players"), "bob\n");
    ck_assert_str_eq(accounts(), "bob keys=0 banned=no here=no\n");
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
}

TEST(a_key_can_be_added_as_it_was_mailed_and_removed)
{
    enrol('a', "ann");
    enrol('c', "cy");
    shell(0, "printf '\\357\\273\\277%s ann@laptop\\r\\n' >b.pub",
          public_key('b'));
    admin(0, "add-key ANN b.pub");
    admin(0, "add-key ann b.pub");
    await_lobby(connect_by('b', NULL), "Welcome, ann.");
    assert_contains(admin(0, "list"), "ann keys=2 ");
    assert_contains(admin(1, "add-key cy b.pub"), "that key is ann's");
    seat_write("private", "-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n");
    assert_contains(admin(1, "add-key ann private"), "private:1: ");
    admin(0, "remove-key ann b.pub");
    assert_contains(admin(1, "remove-key ann b.pub"), "no such key");
    enrol('b', "bob");
}

TEST(a_key_can_come_through_a_pipe)
{
    shell(0, "echo %s | \"$GLACIS\" admin add-key ann - --dir .",
          public_key('a'));
    await_lobby(connect_by('a', NULL), "Welcome, ann.");
    assert_contains(admin(1, "add-key ann -"), "standard input:1: ");
}

static const char *ask_by(int status, char key, const char *command,
                          char input)
{
    shell(0, "echo publickey %s >auth", public_key(key));
    return shell(status,
                 "echo %s | SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=%s "
                 "\"$GLACIS\" host --dir .",
                 public_key(input), command);
}

static Console *reply_to_invitation(char key, const char *reply)
{
    Console *console = connect_by(key, NULL);
    await_text(console, "The player ann asks to add your SSH key");
    await_text(console, "Type yes or no:");
    console_type(console, reply);
    console_type(console, "\r");
    return console;
}

TEST(a_key_is_nobodys_until_its_holder_agrees)
{
    enrol('a', "ann");
    ask_by(0, 'a', "add-key", 'b');
    assert_contains(ask_by(1, 'b', "record", 'b'), "doesn't know your key");
    assert_contains(ask_by(1, 'a', "remove-key", 'a'), "your only key");
    Console *console = reply_to_invitation('b', "no");
    answer(console, "bob");
    await_lobby(console, "Welcome, bob.");
    assert_lacks(shell(0, "cat accounts"), "invited");
    ck_assert_str_eq(accounts(), "ann keys=1 banned=no here=no\n"
                                 "bob keys=1 banned=no here=no\n");
}

TEST(a_second_key_needs_no_room_and_does_not_get_round_a_ban)
{
    server_open("accounts = 1;");
    enrol('a', "ann");
    ask_by(0, 'a', "add-key", 'b');
    admin(0, "ban ann");
    await_end(reply_to_invitation('b', "y"), "ann is banned", 1);
    admin(0, "unban ann");
    await_lobby(connect_by('b', NULL), "Welcome, ann.");
}

TEST(a_name_is_spelt_as_its_account_spells_it)
{
    await_lobby(connect_as("Ann", NULL), "Welcome, Ann.");
    await_lobby(connect_as("aNN", NULL), "Welcome, Ann.");
}

/* As "name=rating ...". */
static const char *ratings(void)
{
    static char text[200];
    Store store = store_open(seat_dir(), NULL);
    Ladder ladder = ladder_load(&store);
    size_t length = 0;
    for (int i = 0; i < ladder.count; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s=%.0f ",
                             ladder.items[i].player, ladder.items[i].rating);
    ARRAY_FREE(ladder);
    store_close(&store);
    return text;
}

TEST(a_rating_follows_a_rename_and_goes_with_a_removal)
{
    seat_write("accounts", "ann\nbob\ncy\n");
    seat_write("ladder", "match one ann bob 1\nmatch one ANN bob 1\n"
                         "match two cy Ann 1\n");
    ck_assert_str_eq(ratings(), "cy=1017 ann=999 bob=984 ");
    admin(0, "rename ann dee");
    ck_assert_str_eq(ratings(), "cy=1017 dee=999 bob=984 ");
    admin(0, "remove dee");
    ck_assert_str_eq(ratings(), "cy=1017 bob=984 ");
    shell(1, "grep -iE 'ann|dee' ladder");
}

TEST(a_renamed_player_keeps_their_seat_in_a_saved_game)
{
    server_open(NULL);
    Console *ann = connect_as("ann", "coop pond");
    await_text(ann, "Waiting for players");
    Console *bob = connect_as("bob", "join ann");
    await_text(bob, "when you are ready");
    give(bob, "build gun 15 10");
    await_text(bob, "Gold 90");
    seat_leave(bob);
    admin(0, "rename bob cy");
    await_text(ann, "cy");
    await_end(connect_as("bob", "join ann"), "that game is full", 1);
    seat_leave(ann);
    await_lobby(connect_as("cy", "resume"), "Gold 90");
}

TEST(a_player_adds_a_second_key_and_keeps_at_least_one)
{
    enrol('a', "ann");
    enrol('c', "player");
    assert_contains(ask_by(0, 'a', "add-key", 'b'), "connect with that key");
    await_lobby(reply_to_invitation('b', "Yes"), "Welcome, ann.");
    await_lobby(connect_by('b', NULL), "Welcome, ann.");
    assert_contains(ask_by(1, 'a', "add-key", 'c'), "is another player's");
    assert_contains(ask_by(1, 'a', "remove-key", 'c'), "no such key");
    assert_contains(ask_by(1, 'z', "add-key", 'z'), "doesn't know your key");
    assert_contains(ask_by(1, 'z', "record", 'z'), "doesn't know your key");
    ask_by(0, 'b', "remove-key", 'a');
    assert_contains(ask_by(1, 'b', "remove-key", 'b'), "your only key");
    for (const char *key = "defghij"; *key; key++)
        ask_by(0, 'b', "add-key", *key);
    assert_contains(ask_by(1, 'b', "add-key", 'k'), "8 keys is the most");
    await_end(connect_as("ann", "add-key"), "the operator lists the keys", 1);
    assert_contains(accounts(), "ann keys=1 ");
}

TEST(a_guest_cant_pass_for_the_operator)
{
    static const char *const KEPT[] = {"admin", "Root", "SysOp", "ad-min_2"};
    Console *console = connect_by('a', NULL);
    for (int i = 0; i < LENGTH(KEPT); i++)
        answer(console, KEPT[i]);
    await_text(console, "kept for the operator");
    answer(console, "badminton");
    await_lobby(console, "Welcome, badminton.");
    await_lobby(connect_as("admin", NULL), "Welcome, admin.");
}

TEST(comments_among_the_accounts_let_people_in_and_are_kept)
{
    char *text =
        text_format("# Class 4\n\nann # monitor\n  // left in May\n"
                    "bob banned # not for his eyes\nann %s ann@home\n",
                    public_key('a'));
    seat_write("accounts", text);
    await_lobby(connect_by('a', NULL), "Welcome, ann.");
    await_end(connect_as("bob", NULL), "bob is banned from this server\r", 1);
    enrol('c', "cy");
    assert_contains(shell(0, "cat accounts"), text);
    ck_assert_str_eq(accounts(), "ann keys=1 banned=no here=no\n"
                                 "bob keys=0 banned=yes here=no\n"
                                 "cy keys=1 banned=no here=no\n");
    free(text);
}

TEST(a_damaged_accounts_file_lets_nobody_in_and_is_left_alone)
{
    seat_write("accounts", "ann\r\n\r\nann baned\r\n");
    await_end(connect_as("bob", NULL), "accounts:3: ", 1);
    await_end(connect_by('a', NULL), "accounts:3: ", 1);
    assert_contains(admin(1, "unban ann"), "accounts:3: ");
    ck_assert_str_eq(shell(0, "cat accounts"), "ann\r\n\r\nann baned\r\n");
    assert_contains(admin(2, "ban"), "admin ban NAME");
    seat_write("accounts", "ann\rbob\rbob banned\r");
    await_end(connect_as("bob", NULL), "accounts:1: ", 1);
}

TEST(a_full_log_replaces_the_one_before_it)
{
    shell(0, "head -c 1048576 /dev/zero >log; echo oldest >log.old");
    await_end(connect_as("ann", "first"), "not a command", 2);
    await_end(connect_as("ann", "second"), "not a command", 2);
    assert_contains(shell(0, "tail -c 20 log.old"), "first");
    ck_assert_str_eq(shell(0, "cut -d ' ' -f 2- log"),
                     "ann was refused: second\n");
}
