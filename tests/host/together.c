/* A whole game of co-op and one of versus, through a real sshd. */
#include "host/sshd.h"

static Console *ann, *bob;

#define await_both(console, text) \
    AWAIT(console, (console_pump((console) == ann ? bob : ann, 0), \
                    strstr(console_text(console), text)))

static void meet(const char *words)
{
    sshd_start("named");
    ann = ssh_as("ann", words);
    await_text(ann, "Waiting for players");
    bob = ssh_as("bob", "-t join ann");
    await_both(bob, "when you are ready");
    await_both(ann, "when you are ready");
    seat_linger(
        ann, SECOND); /* a screen that comes unasked is deaf for that long */
}

static void both_type(const char *keys)
{
    console_type(ann, keys);
    console_type(bob, keys);
}

static void part(void)
{
    both_type("q");
    await_end(ann, "closed", 0);
    await_end(bob, "closed", 0);
}

TEST(two_hold_a_map_though_one_is_cut_off_and_comes_back)
{
    server_open(NULL);
    meet("-t coop pond");
    console_type(bob, ":build gun 15 10\r");
    await_both(bob, "Gold 90");
    console_free(bob); /* kills the client */
    await_text(ann, "away");
    console_type(ann, "n");
    await_text(ann, "Wave 1 cleared");
    bob = ssh_as("bob", "-t resume");
    await_both(bob, "Wave 1/2");
    both_type("n");
    await_both(ann, "Victory");
    await_both(bob, "Victory");
    part();
    ck_assert_str_eq(admin(0, "verify"), "2 of 2 scores verified\n");
}

TEST(two_play_a_match_to_its_end)
{
    server_open(NULL);
    seat_write(
        "maps/duel.cfg",
        "format = 2; name = \"Duel\"; gold = 100; lives = 3;\n"
        "terrain = (\"...............\", \"...............\", "
        "\"...............\", \"...............\");\n"
        "routes = ( { points = ( [7, -1], [7, 4] ); } );\n"
        "waves = ( { groups = ( { enemy = \"walker\"; count = 1; } ); } );\n"
        "versus = { sends = ( { enemy = \"runner\"; count = 5; gap = 2; cost "
        "= 10; } ); };\n");
    meet("-t versus duel");
    both_type("n");
    await_both(bob, "Wave 1");
    console_type(bob, "o1");
    await_both(bob, "Victory");
    await_both(ann, "Defeat");
    part();
    assert_contains(shell(0, "cat ladder"), " ann bob 2\n");
    assert_contains(
        shell(0, "\"$GLACIS\" replay --check players/ann/replays/*"),
        "winner=2");
}
