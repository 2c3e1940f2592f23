/* The real program, playing Sortie on a pty. */
#include "sortie/flight.h"
#include "support/seat.h"

#define ARMED \
    "{ name = \"Two\"; monsters = ( { name = \"orc\"; " STILL \
    "health = 999; gun = { cooldown = 9; shot = { speed = 30; reach = 40; " \
    "homing = 20; }; }; } ); }"

/* The kills of level 1 are easy, and nobody survives level 2. */
static void write_levels(int kills)
{
    char *text = flight_text(
        (Flight){.imp = "sprite = \"<===========>\"; step = 2; count = 9;",
                 .kills = kills,
                 .levels = ARMED});
    seat_write("levels.cfg", text);
    free(text);
}

static int column_of_ship(Console *console)
{
    VTermPos where;
    return console_find(console, "/A\\", &where) ? where.col + 1 : -1;
}

TEST(a_whole_game_on_a_vt100_ends_in_the_scores)
{
    write_levels(2);
    Console *console =
        seat_play((Setup){.term = "vt100"}, "sortie", "levels.cfg");
    await_text(console, "L E V E L   1");
    AWAIT(console, column_of_ship(console) == 31);
    console_type(console, LEFT_KEY);
    AWAIT(console, column_of_ship(console) == 1);
    console_type(console, "a");
    await_text(console, "L E V E L   2");
    console_type(console, ">>>");
    await_text(console, "Game over");
    await_text(console, "this game");
    int64_t score = number_after(console, "Score ");
    ck_assert_int_ge(score, 2 * 5);
    console_type(console, "q");
    await_exit(console, 0);
    console_free(console);

    console = seat_play((Setup){.width = 200}, "scores");
    await_exit(console, 0);
    assert_contains(console_text(console), "levels.cfg ");
    ck_assert_int_eq(number_after(console, "score="), score);
    console_free(console);
}

TEST(after_a_hang_up_it_resumes_paused_where_it_was)
{
    write_levels(100);
    Console *console =
        seat_play((Setup){0}, "sortie", "levels.cfg", "--ascii");
    await_text(console, "Lives 3");
    console_type(console, "a" RIGHT_KEY);
    AWAIT(console, number_after(console, "Score ") > 0);
    int64_t score = number_after(console, "Score ");
    console_hang_up(console);
    await_exit(console, 0);
    console_free(console);

    seat_write("levels.cfg", "");
    console = seat_play((Setup){.width = 200}, "resume", "--lines");
    await_exit(console, 1);
    assert_contains(console_text(console), "need a screen");
    console_free(console);

    console = seat_play((Setup){0}, "resume", "--ascii");
    await_text(console, "Paused. p resumes.");
    await_text(console, "q quit");
    ck_assert_int_ge(number_after(console, "Score "), score);
    score = number_after(console, "Score ");
    console_type(console, LEFT_KEY);
    AWAIT(console, number_after(console, "Score ") > score);
    seat_leave(console);
}

TEST(a_watcher_sees_it_live_from_the_lobby_s_first_level)
{
    Console *player = seat_play((Setup){0}, "host", "--player", "ann");
    click_under_more(player, "Sortie");
    await_text(player, "Level 1");
    Console *watcher = seat_play((Setup){0}, "watch", "ann", "--ascii");
    await_text(watcher, "Watching ann");
    AWAIT(watcher, column_of_ship(watcher) == 31);
    console_type(player, LEFT_KEY);
    AWAIT(watcher, (console_pump(player, 0), column_of_ship(watcher) == 1));
    assert_contains(console_text(watcher), "Level 1");
    seat_leave(watcher);
    seat_leave(player);
}
