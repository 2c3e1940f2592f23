/* Making a map in the real program, on a pty. */
#include "base/file.h"
#include "base/phrase.h"
#include "support/seat.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_file_has(const char *name, const char *part)
{
    Problems problems = {0};
    char *path = text_format("%s/%s", seat_dir(), name);
    char *text = file_read(path, 1, &problems);
    ck_assert_msg(text, "%s", problems.lines[0]);
    assert_contains(text, part);
    free(text);
    free(path);
}

static void assert_runs(Console *console, int status, const char *output)
{
    await_exit(console, status);
    assert_contains(console_text(console), output);
    console_free(console);
}

TEST(quitting_writes_a_copy_that_was_not_changed)
{
    Console *editor =
        seat_play((Setup){0}, "edit", "--from", "fork", "trident.cfg");
    await_text(editor, "Unsaved trident.cfg");
    console_type(editor, "q");
    assert_runs(editor, 0, "");
    assert_file_has("trident.cfg", "routes");
}
END_TEST

TEST(a_map_is_made_tried_and_saved_by_keys_on_a_vt100)
{
    Console *editor = seat_play((Setup){.term = "vt100"}, "edit", "moat.cfg");
    await_text(editor, "Unsaved moat.cfg");
    console_type(editor, "K\rLLL\rJJ\rLLL\r\r5KKK\r\t\tjj\r350\rp");
    await_text(editor, "Gold 350");
    console_type(editor, "x");
    await_text(editor, "Toughness");
    console_type(editor, "q");
    await_exit(editor, 0);
    ck_assert(console_modes_restored(editor));
    assert_contains(
        editor->raw.items,
        "The map is moat.cfg. To have it in the menu, copy it to ");
    console_free(editor);
    assert_runs(
        seat_play((Setup){0}, "balance", "moat.cfg", "--csv", "moat.csv"), 0,
        "Lives that greedy lost");
    assert_file_has("moat.csv", "\nwins,ace,hard,,");
    assert_file_has("moat.cfg", "name = \"Moat\";\ngold = 350;");
    assert_file_has("moat.cfg", "( [0, 5], [15, 5], [15, 15], [29, 15] )");
    assert_file_has("moat.cfg", "(\n  \".............................~\"");
    assert_runs(seat_play((Setup){0}, "sim", "moat.cfg", "--bot", "idle"), 0,
                "outcome=lost");
}
END_TEST

TEST(balance_shows_how_hard_each_map_of_a_pack_is)
{
    static const char MAP[] =
        "format = 2; name = \"M\"; toughness = %s; lives = 1;"
        "routes = ( { points = ( [0, 5], [12, 5] ); } );"
        "waves = ( { groups = ( { enemy = \"walker\"; count = 3; } ); } );";
    seat_write("pack.cfg",
               "format = 2; name = \"P\"; maps = (\"soft\", \"stiff\");");
    seat_write("soft.cfg", phrase(MAP, "0.1").text);
    seat_write("stiff.cfg", phrase(MAP, "500").text);
    assert_runs(
        seat_play((Setup){0}, "balance", "pack.cfg", "--csv", "p.csv"), 0,
        "stiff               10     0       0     0");
    assert_file_has("p.csv", "\nsoft,10,10,10,10,0.0");
}
END_TEST

static void click_tile(Console *console, int x, int y)
{
    console_click(console, 2 * x, 1 + y);
}

TEST(a_map_is_made_by_mouse_from_the_title_and_is_then_listed)
{
    Console *game = seat_play((Setup){0}, NULL);
    click_under_more(game, "Map editor");
    click_text(game, "New map");
    await_text(game, "starts a road");
    click_tile(game, 3, 0);
    click_tile(game, 3, 12);
    click_tile(game, 29, 12);
    click_text(game, "Rock");
    console_point(game, 2 * 10, 1 + 4);
    console_button(game, 1, true);
    console_point(game, 2 * 14, 1 + 4);
    console_button(game, 1, false);
    click_text(game, "Details");
    click_text(game, "Lives");
    click_text(game, "more");
    click_text(game, "quit");
    await_exit(game, 0);
    console_free(game);
    assert_file_has("maps/my-map.cfg", "( [3, 0], [3, 12], [29, 12] )");
    assert_file_has("maps/my-map.cfg", "\"..........#####...............\"");
    game = seat_play((Setup){0}, "play", "my-map");
    await_text(game, "Lives 21");
    seat_leave(game);
    game = seat_play((Setup){0}, "edit", "my-map");
    await_text(game, "lives 21");
    seat_leave(game);
}
END_TEST

TEST_EACH(unsaved_work_outlives_the_line_and_the_process, 2)
{
    Console *editor =
        seat_play((Setup){0}, "edit", "a.cfg", "--from", "fork");
    await_text(editor, "4 roads");
    console_type(editor, "\t\tjj\r4321\r\rhalf typed");
    await_text(editor, "half typed");
    char *spare = text_format("%s/a.cfg.unsaved", seat_dir());
    if (_i == 0) {
        console_hang_up(editor);
    } else {
        AWAIT(editor, access(spare, F_OK) == 0);
        kill(editor->pid, SIGKILL);
    }
    await_exit(editor, _i ? CONSOLE_SIGNALLED + SIGKILL : 0);
    console_free(editor);
    free(spare);
    editor = seat_play((Setup){0}, "edit", "a.cfg");
    await_text(editor, "Your unsaved work is back");
    await_text(editor, "4 roads");
    await_text(editor, "gold 4321");
    seat_leave(editor);
}
END_TEST

TEST(a_file_that_is_broken_or_in_the_way_is_left_alone)
{
    seat_write("notes.txt", "Buy milk");
    assert_runs(seat_play((Setup){0}, "edit", "notes.txt"), 1,
                "notes.txt:1:");
    assert_runs(seat_play((Setup){0}, "edit", "notes.txt", "--from", "fork"),
                1, "it exists");
    assert_runs(seat_play((Setup){0}, "edit", "b.cfg", "--from", "frok"), 1,
                "did you mean 'fork'");
    assert_runs(seat_play((Setup){0}, "edit", "--from", "fork"), 2,
                "needs the name of a file");
    assert_file_has("notes.txt", "Buy milk");
}
END_TEST

TEST(a_map_of_a_pack_opens_by_the_name_that_plays_it)
{
    ck_assert_int_eq(mkdir(phrase("%s/mine", seat_dir()).text, 0700), 0);
    seat_write("mine/pack.cfg", "format = 2; name = \"M\"; maps = (\"a\");");
    seat_write("mine/a.cfg", "format = 2; name = \"A\"; gold = 4321;"
                             "routes = ({ points = ([-1, 0], [9, 0]); });");
    Console *editor = seat_play((Setup){0}, "edit", "./mine:1");
    await_text(editor, "a.cfg");
    seat_leave(editor);
}
END_TEST
