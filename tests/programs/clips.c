/* Records as asciicasts. */
#include "host/server.h"

static void clip(const char *game, const char *options)
{
    server_open(NULL);
    shell(0,
          "\"$GLACIS\" sim --dir . %s --bot greedy --record game.rec && "
          "TERM= \"$GLACIS\" clip game.rec game.cast %s </dev/null",
          game, options);
}

/* Asciinema wants a terminal even to print a clip. */
static Console *played(int width, int height)
{
    Console *player = seat_shell((Setup){.width = width, .height = height},
                                 "asciinema cat game.cast");
    await_exit(player, 0);
    return player;
}

TEST(asciinema_plays_a_whole_game_to_its_last_picture)
{
    clip("pond", "--size 160x46");
    Console *player = played(160, 46);
    assert_contains(console_text(player), "Wave 2/2");
    assert_contains(console_text(player), "the game was won");
    console_free(player);
}

TEST(one_wave_of_a_run_has_no_other)
{
    /* The second wave of the second battle. */
    clip("siege:1", "--speed 16 --wave $(($(sed -n "
                    "'s/.*waves_before = \\([0-9]*\\).*/\\1/p' game.rec | "
                    "head -1) + 2))");
    Console *player = played(80, 24);
    const char *text = console_text(player);
    ck_assert(strstr(text, "2/7 ") || strstr(text, "2/8 ") ||
              strstr(text, "2/9 "));
    assert_contains(console_text(player), "Wave 2/");
    console_free(player);
}

TEST(a_game_of_two_makes_a_clip_and_a_bad_request_spoils_nothing)
{
    clip("pond --seats 2", "");
    assert_contains(
        shell(1, "\"$GLACIS\" clip game.rec game.cast --wave 9 2>&1"),
        "no wave 9");
    assert_contains(shell(2, "\"$GLACIS\" clip game.rec ./game.rec 2>&1"),
                    "replace the record");
    shell(0, "grep -q '\"version\": 2' game.cast");
}

TEST(a_clip_ends_its_last_line_and_never_poses_as_a_picture)
{
    clip("pond", "");
    assert_contains(shell(0, "tail -n 1 game.cast"), "\\u000d\\u000a\"]\n");
    assert_contains(shell(2, "\"$GLACIS\" clip game.rec x.GIF 2>&1"),
                    ".cast");
    shell(0, "[ ! -e x.GIF ]");
}
