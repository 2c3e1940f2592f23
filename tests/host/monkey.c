/* Seeded random keys, clicks and resizes from two players of one server, who
 * watch each other or play together. GLACIS_MONKEY=N makes each run N inputs
 * long. */
#include "base/random.h"
#include "host/server.h"

static void poke(Console *console, Random *random)
{
    static const char *const KEYS[] = {
        "\r", "\r", "\r", DOWN_KEY, DOWN_KEY, UP_KEY, RIGHT_KEY, "\t",
        "x",  "x",  "1",  "n",      ">",      " ",    "i",       ".",
        "?",  "m",  "z",  "r",      "t",      "d",    "]",       "o",
        "c",  "f",  "w",  "u",      "P",      "p",    "\033"};
    int dice = random_below(random, 100);
    int x = random_below(random, 80), y = random_below(random, 24);
    if (dice < 80)
        console_type(console, KEYS[random_below(random, LENGTH(KEYS))]);
    else if (dice < 97)
        console_click(console, x, y);
    else
        console_resize(console, 76 + x, 22 + y);
}

/* Whoever has quit comes back, by a way in that is drawn by lot. */
static Console *arrive(int player, Random *random)
{
    const char *ways[] = {NULL, "play pond", "watch", "coop pond", "versus"};
    Console *console = connect_as(player ? "bob" : "ann",
                                  ways[random_below(random, LENGTH(ways))]);
    await_text(console, "quit");
    return console;
}

static const char *const STARTS[][3] = {
    {"play pond", "watch ann", "Watching ann"},
    {"siege", "watch ann", "Watching ann"},
    {"coop campaign:coppice", "join ann", "when you are ready"},
    {"versus", "join ann", "when you are ready"}};

TEST_EACH(no_input_breaks_a_hosted_screen_or_a_score, LENGTH(STARTS))
{
    const char *length = getenv("GLACIS_MONKEY");
    Random random = {(uint64_t)_i};
    server_open(NULL);
    Console *players[] = {connect_as("ann", STARTS[_i][0]), NULL};
    await_text(players[0], "quit");
    players[1] = connect_as("bob", STARTS[_i][1]);
    await_text(players[1], STARTS[_i][2]);
    for (long left = length ? strtol(length, NULL, 10) : 500; left > 0;
         left--) {
        int turn = (int)(left % LENGTH(players));
        poke(players[turn], &random);
        console_pump(players[turn], 5000);
        if (console_is_over(players[turn])) {
            await_end(players[turn], "", 0);
            players[turn] = arrive(turn, &random);
        }
    }
    for (int i = 0; i < LENGTH(players); i++) {
        console_hang_up(players[i]);
        await_exit(players[i], 0);
        console_free(players[i]);
    }
    assert_contains(admin(0, "verify"), "scores verified");
}
END_TEST
