/* A link that dies with a game running, through a real sshd. A stopped client
 * is one that neither end has been told of. */
#include "base/geometry.h"
#include "host/sshd.h"

#include <signal.h>

/* Ants that take every life in ten seconds. */
static const char RAID[] =
    "format = 1; name = \"Raid\"; gold = 100; lives = 60;\n"
    "routes = ( { points = ( [0, 5], [9, 5] ); } );\n"
    "enemies = ( { name = \"ant\"; health = 1; speed = 20; } );\n"
    "waves = ( { groups = ( { enemy = \"ant\"; count = 99; gap = 5; } ); } "
    ");\n";

/* A save's last world is the present one. */
static int64_t saved_tick(void)
{
    return strtoll(shell(0, "cat players/ann/saves/*.rec | "
                            "sed -n 's/^ world .* tick=//p' | tail -n 1"),
                   NULL, 10);
}

static Console *running_game(bool is_sortie)
{
    server_open(NULL);
    seat_write("maps/raid.cfg", RAID);
    sshd_start("named");
    Console *game = ssh_as("ann", is_sortie ? "-t sortie" : "-t play raid");
    await_text(game, "q quit");
    console_type(game, is_sortie ? " " : "n");
    await_text(game, is_sortie ? "one more in 19s" : "Lives 5");
    return game;
}

TEST_EACH(a_game_is_paused_and_saved_until_its_player_is_back, 2)
{
    Console *game = running_game(_i);
    int64_t tick = saved_tick();
    kill(game->pid, SIGSTOP);
    for (int i = 0; saved_tick() < tick + 3 * TICKS_PER_SECOND; i++) {
        ck_assert_msg(i < 30, "no save since tick %d", (int)saved_tick());
        seat_linger(game, 500000);
    }
    /* A lost life is saved too, so wait until the saves stop. */
    do {
        tick = saved_tick();
        seat_linger(game, SECOND);
    } while (saved_tick() != tick);

    /* What is pressed at the frozen screen must not start it again. */
    console_type(game, " n");
    seat_linger(game, 500000);
    kill(game->pid, SIGCONT);
    await_text(game, "The line went silent, so the game was paused.");
    await_text(game, "Paused");
    await_text(game, "q quit");
    seat_linger(game, 300000);
    console_type(game, "q");
    await_end(game, "closed", 0);
    ck_assert_int_eq(saved_tick(), tick);
}
END_TEST
