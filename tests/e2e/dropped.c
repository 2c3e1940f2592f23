/* However the real program is ended, its game can be resumed. */
#include "store/folders.h"
#include "support/seat.h"

#include <signal.h>

static const char SLOW_MAP[] =
    "format = 1; name = \"Slow\"; gold = 100;\n"
    "routes = ( { points = ( [0, 0], [29, 0] ); } );\n"
    "enemies = ( { name = \"snail\"; health = 9; speed = 0.01; } );\n"
    "towers = ( { name = \"gun\"; cost = 30; range = 1; cooldown = 5;\n"
    "  shot = { damage = 1; speed = 9; reach = 1; }; } );\n"
    "waves = ( { groups = ( { enemy = \"snail\"; count = 1; } ); } );\n";

/* In wave 1, with a tower built. The map's file is gone by then. */
static Console *game_under_way(const char *command)
{
    seat_write("slow.cfg", SLOW_MAP);
    Console *game = seat_shell((Setup){0}, command);
    await_text(game, "Gold 100");
    seat_write("slow.cfg", "");
    console_type(game, "1\rxn");
    await_text(game, "Wave 1/1");
    return game;
}

#define PLAY "exec \"$GLACIS\" play slow.cfg --dir ."

static void assert_resumes_with(const char *gold)
{
    Console *game = seat_play((Setup){0}, "resume");
    await_text(game, gold);
    await_text(game, "Wave 1/1");
    await_text(game, "Paused");
    seat_leave(game);
}

enum { QUIT, HANG_UP, HANG_UP_IGNORED, TERMINATE, INTERRUPT, ENDINGS };

TEST_EACH(every_ending_saves_the_last_command_even_under_a_prompt, ENDINGS)
{
    Console *game =
        game_under_way(_i == HANG_UP_IGNORED ? "trap '' HUP; " PLAY : PLAY);
    console_type(game, _i == QUIT ? "l1\r?" : "l1\r:bui");
    await_text(game, _i == QUIT ? "Help" : ":bui");
    if (_i == HANG_UP || _i == HANG_UP_IGNORED)
        console_hang_up(game);
    else if (_i == TERMINATE)
        kill(game->pid, SIGTERM);
    else
        console_type(game, _i == QUIT ? "q" : "\003");
    await_exit(game, 0);
    console_free(game);
    assert_resumes_with("Gold 40");
}
END_TEST

static int saved_wave(void)
{
    Store store = store_open(seat_dir(), NULL);
    Folder folder = folder_list(&store, STORE_SAVES);
    int wave = folder.count ? folder.items[0].summary.wave : 0;
    folder_free(&folder);
    store_close(&store);
    return wave;
}

TEST(kill_9_costs_no_more_than_the_wave)
{
    Console *game = game_under_way(PLAY);
    AWAIT(game, saved_wave() == 1);
    kill(game->pid, SIGKILL);
    await_exit(game, CONSOLE_SIGNALLED + SIGKILL);
    console_free(game);
    assert_resumes_with("Gold 70");
}
END_TEST

TEST(a_game_can_be_taken_from_a_process_that_still_has_it)
{
    Console *stale = game_under_way(PLAY);
    AWAIT(stale, saved_wave() == 1);
    console_type(stale, "l1\r");
    await_text(stale, "Gold 40");
    Console *fresh = seat_play((Setup){0}, "resume");
    await_text(fresh, "Game in use");
    console_type(fresh, "\r");
    await_text(fresh, "Gold 40");
    await_exit(stale, 0);
    console_free(stale);
    seat_leave(fresh);
}
END_TEST

TEST(with_no_home_the_player_is_told_and_play_goes_on)
{
    Console *game = seat_shell(
        (Setup){.env = {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"}},
        "exec \"$GLACIS\" play");
    await_text(game, "Not saved");
    console_type(game, "n");
    await_text(game, "Wave 1/20");
    console_type(game, "q");
    click_text(game, "Leave, and lose what is not saved");
    await_exit(game, 1);
    await_text(game, "set HOME, or give --dir");
    console_free(game);
}
END_TEST

TEST(resume_with_no_game_says_so)
{
    Console *game = seat_play((Setup){0}, "resume");
    await_exit(game, 1);
    await_text(game, "no saved game");
    console_free(game);
}
END_TEST

/* tmux, mosh and --baud all hide a dead link, as this terminal does. */
TEST(a_game_that_nobody_watches_is_not_lost)
{
    seat_write(
        "last.cfg",
        "format = 1; name = \"Last\"; lives = 1;\n"
        "routes = ( { points = ( [0, 0], [9, 0] ); } );\n"
        "enemies = ( { name = \"imp\"; health = 9; speed = 3; } );\n"
        "waves = ( { groups = ( { enemy = \"imp\"; count = 1; } ); } );\n");
    Console *game = seat_play((Setup){.mute = true}, "play", "last.cfg");
    game->is_away = true;
    await_text(game, "Lives 1");
    console_type(game, "n");
    await_text(game, "your last life is about to go");
    kill(game->pid, SIGKILL);
    await_exit(game, CONSOLE_SIGNALLED + SIGKILL);
    console_free(game);
    game = seat_play((Setup){0}, "resume");
    await_text(game, "Lives 1");
    console_type(game, " ");
    await_text(game, "Defeat");
    seat_leave(game);
}
END_TEST
