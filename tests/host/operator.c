/* What the operator can do to those who are playing, and can find out. */
#include "host/server.h"

#include <unistd.h>

static void finish_a_game(const char *player)
{
    Console *game = play_as(player);
    play_out(game, "Defeat");
    seat_leave(game);
}

/* Root may write anything, so for root the server is another account's. */
static void give_the_folder_away(void)
{
    if (getuid() == 0)
        shell(0, "chown -R 65534 .");
}

TEST(a_notice_reaches_all_who_are_here_and_none_who_come_later)
{
    server_open(NULL);
    Console *game = play_as("ann"), *lobby = connect_as("bob", NULL);
    await_text(lobby, "Welcome, bob.");
    admin(0, "notice Down at 100%s noon");
    admin(0, "notice 'Or one'");
    await_text(lobby, "Or one");
    await_text(game, "Or one");
    seat_leave(game);
    seat_leave(lobby);
    game = play_as("ann");
    build_gun(game);
    assert_lacks(game->raw.items, "noon");
    seat_leave(game);
    assert_contains(admin(2, "notice \"$(printf 'a\\033[2J')\""),
                    "plain text");
    assert_contains(shell(0, "cat log"), "admin notice Down at 100%s noon\n");
}

TEST(closing_saves_every_game_and_says_why_until_it_opens)
{
    server_open(NULL);
    Console *ann = play_as("ann"), *bob = play_as("bob");
    build_gun(ann);
    admin(0, "close Back at six");
    ck_assert_str_eq(shell(0, "\"$GLACIS\" who --dir ."), "");
    await_end(ann, "closed for maintenance: Back at six", 0);
    await_end(bob, "closed for maintenance: Back at six", 0);
    await_end(connect_as("ann", "resume"), "maintenance: Back at six", 1);
    await_end(connect_by('a', NULL), "maintenance: Back at six", 1);
    admin(0, "open");
    ann = connect_as("ann", "resume");
    await_text(ann, "Gold 90");
    seat_leave(ann);
}

TEST(a_kick_saves_and_closes_one_session_and_bars_nobody)
{
    server_open(NULL);
    Console *ann = play_as("ann"), *bob = play_as("bob");
    build_gun(ann);
    admin(0, "kick ann Time for maths");
    await_end(ann, "the operator closed this session: Time for maths", 0);
    assert_contains(admin(1, "kick ann"), "ann is not here");
    assert_contains(shell(0, "cat log"), "admin failed to kick ann: ");
    build_gun(bob);
    seat_leave(bob);
    ann = connect_as("ann", "resume");
    await_text(ann, "Gold 90");
    seat_leave(ann);
}

TEST(a_watcher_is_listed_as_watching)
{
    server_open(NULL);
    Console *game = play_as("ann"), *watcher = connect_as("bob", "watch ann");
    await_text(watcher, "Gold 100");
    AWAIT(watcher, strstr(shell(0, "\"$GLACIS\" who --dir ."),
                          "bob doing=watching whom=ann\n"));
    console_type(watcher, ESCAPE_KEY);
    AWAIT(watcher,
          strstr(shell(0, "\"$GLACIS\" who --dir ."), "bob doing=lobby\n"));
    seat_leave(watcher);
    seat_leave(game);
}

TEST(one_score_can_be_removed)
{
    server_open(NULL);
    finish_a_game("ann");
    finish_a_game("bob");
    admin(0, "remove-score $(basename players/ann/ranked/* .rec)");
    ck_assert_str_eq(shell(0, "grep -o 'player=[a-z]*' scores"),
                     "player=bob\n");
    ck_assert_str_eq(shell(0, "ls players/ann/ranked"), "");
    assert_contains(admin(1, "remove-score ../bob"), "no score has");
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
}

static long disk_of_first(void)
{
    return strtol(strstr(admin(0, "list"), "disk=") + strlen("disk="), NULL,
                  10);
}

TEST(the_list_says_when_each_was_last_seen_and_what_disk_they_take)
{
    server_open(NULL);
    seat_write("accounts", "ann\nbob\nold\n");
    shell(0,
          "mkdir -p players/old players/ann; touch -d 2020-02-03T04:05:06Z "
          "players/old/locks; head -c 300000 /dev/urandom >players/ann/x");
    finish_a_game("ann");
    assert_contains(admin(0, "list"),
                    "bob keys=0 banned=no here=no seen=never disk=0\n"
                    "old keys=0 banned=no here=no seen=2020-02-03T04:05:06Z");
    shell(0, "seen=$(\"$GLACIS\" admin list --dir . | sed 's/.*seen=//; s/ "
             ".*//; q'); "
             "[ $(($(date +%%s) - $(date -d $seen +%%s))) -lt 600 ]");
    long disk = disk_of_first();
    ck_assert(disk >= 293 && disk < 500);
    Console *game = play_as("ann");
    shell(0, "rm players/ann/x");
    ck_assert_int_lt(disk_of_first(), 200);
    seat_leave(game);
}

/* The limit on a file's size stands for a disk with room only for the log. */
TEST(a_score_that_cant_be_kept_is_in_the_log_with_the_cause)
{
    server_open(NULL);
    Console *game =
        seat_shell((Setup){.env = {"SSH_ORIGINAL_COMMAND=play pond"}},
                   "ulimit -f 3; exec \"$GLACIS\" host --dir . --player ann");
    await_text(game, "Gold 100");
    play_out(game, "Defeat");
    console_free(game);
    const char *log = shell(0, "cat log");
    assert_contains(log,
                    "ann had a failure: can't write ./players/ann/saves/");
    assert_contains(log, "File too large");
    assert_contains(
        log, "could not be filed: map=pond.cfg difficulty=normal score=");
}

TEST(a_damaged_save_is_in_the_log)
{
    server_open(NULL);
    shell(0,
          "mkdir -p players/ann/saves; echo torn >players/ann/saves/x.rec");
    seat_leave(play_as("ann"));
    shell(0, "grep \"ann has a save that won't open: .*/x.rec\" log");
}

TEST(a_game_that_cant_be_sent_to_its_watchers_is_in_the_log)
{
    server_open(NULL);
    shell(0, "mkdir -p live/ann.journal.new");
    Console *game = play_as("ann"), *watcher = connect_as("bob", "watch ann");
    AWAIT(game, strstr(shell(0, "cat log"), "ann.journal: Is a directory"));
    seat_leave(watcher);
    seat_leave(game);
}

TEST(verify_finds_what_a_session_could_not_use)
{
    static const struct {
        const char *mode, *path;
    } FAULTS[] = {{"u-w", "."},
                  {"u-x", "."},
                  {"u-w", "scores"},
                  {"u-w", "log"},
                  {"u-w", "live/ann.here"},
                  {"u-w", "players"},
                  {"u-w", "players/ann/saves"},
                  {"u-x", "players/ann"},
                  {"u-r", "maps"}};
    server_open(NULL);
    finish_a_game("ann");
    give_the_folder_away();
    shell(0, "chmod a-w maps maps/*");
    admin(0, "verify");
    for (int i = 0; i < LENGTH(FAULTS); i++) {
        const char *said = shell(
            1,
            "was=$(stat -c %%a %s); chmod %s \"$PWD/%s\"; "
            "\"$GLACIS\" admin verify --dir \"$PWD\"; status=$?; chmod $was "
            "\"$PWD/%s\"; exit $status",
            FAULTS[i].path, FAULTS[i].mode, FAULTS[i].path, FAULTS[i].path);
        assert_contains(said, "Permission denied");
    }
    assert_contains(shell(1, "ulimit -f 8; \"$GLACIS\" admin verify --dir ."),
                    "File too large");
    shell(0, "chmod u+w maps");
}

TEST(verify_finds_a_file_of_the_wrong_kind)
{
    static const struct {
        const char *make, *path, *problem;
    } FAULTS[] = {{"touch", "players/ann/saves", "must be a folder"},
                  {"touch", "players/ann/ranked", "must be a folder"},
                  {"touch", "players/bob", "must be a folder"},
                  {"touch", "tables", "must be a folder"},
                  {"touch", "packs", "must be a folder"},
                  {"mkdir", "ladder", "must be an ordinary file"},
                  {"mkdir", "players/ann/career", "must be an ordinary file"},
                  {"mkfifo", "games", "must be an ordinary file"},
                  {"ln -s nowhere", "players/ann/replays", "leads nowhere"},
                  {"seq 999 >", "message", "only the first"}};
    seat_write("accounts", "ann\n");
    shell(0, "mkdir -p players/ann");
    admin(0, "verify");
    for (int i = 0; i < LENGTH(FAULTS); i++) {
        shell(0, "%s %s", FAULTS[i].make, FAULTS[i].path);
        const char *said = admin(1, "verify");
        assert_contains(said, FAULTS[i].path);
        assert_contains(said, FAULTS[i].problem);
        shell(0, "rm -r %s", FAULTS[i].path);
    }
}

TEST(verify_finds_a_damaged_save_or_pack)
{
    seat_write("accounts", "ann\n");
    shell(0, "mkdir -p players/ann/saves packs/fort; echo rubble | "
             "tee packs/fort/pack.cfg >players/ann/saves/x.rec");
    const char *said = admin(1, "verify");
    assert_contains(said, "players/ann/saves/x.rec");
    assert_contains(said, "packs/fort/pack.cfg");
}

TEST(root_leaves_no_file_of_its_own_in_a_servers_folder)
{
    server_open(NULL);
    give_the_folder_away();
    Console *game = seat_play((Setup){0}, "play", "pond");
    await_text(game, "Gold 100");
    play_out(game, "Defeat");
    seat_leave(game);
    shell(0,
          "echo wave | \"$GLACIS\" play pond --lines --player bob --dir .");
    finish_a_game("ann");
    admin(0, "ban ann");
    ck_assert_str_eq(shell(0, "find . ! -uid $(stat -c %%u .)"), "");
    ck_assert_str_eq(admin(0, "verify"), "2 of 2 scores verified\n");
}

TEST(the_xdg_folders_are_closed_to_others)
{
    Console *game =
        seat_shell((Setup){.env = {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}},
                   "umask 022; exec \"$GLACIS\" play classic");
    await_text(game, "Lives 20");
    seat_leave(game);
    ck_assert_str_eq(
        shell(0, "stat -c %%a .local .local/share .local/share/glacis"),
        "700\n700\n700\n");
}
