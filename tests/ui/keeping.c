/* Saves, replays, scores and settings, as the player meets them. */
#include "base/file.h"
#include "session/state.h"
#include "support/seat.h"
#include "ui/desk.h"

#include <unistd.h>

/* The newest save's, as it is on disk. */
static Summary saved(void)
{
    Folder folder = folder_list(desk.store, STORE_SAVES);
    ck_assert_int_gt(folder.count, 0);
    Summary summary = folder.items[0].summary;
    folder_free(&folder);
    return summary;
}

static void let_pass(int64_t microseconds)
{
    desk.now += microseconds;
    ui_run_alarms(&desk, desk.now);
}

static void put_in_store(Location location, const char *text)
{
    Problems problems = {0};
    Path path = store_make_path(desk.store, location, &problems);
    ck_assert(file_replace(path.text, text, &problems));
}

TEST(a_game_is_saved_at_its_start_after_commands_and_around_waves)
{
    desk_play(ROAD_MAP);
    let_pass(1);
    ck_assert_str_eq(saved().name, "Road");
    type(":build gun 5 3\n?");
    let_pass(2 * SECOND);
    ck_assert_int_eq(saved().moves, 1);
    type("?n");
    let_pass(1);
    ck_assert_int_eq(saved().wave, 1);
    run_wave();
    let_pass(1);
    ck_assert_int_eq(saved().score, 100); /* two bounties of 5, times 10 */
}
END_TEST

TEST_EACH(continue_gives_back_the_exact_game_whatever_was_on_top, 5)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\nn");
    while (desk_world()->shots.count == 0)
        run_ticks(1);
    uint64_t hash = state_hash(desk_world());
    press("h?:mr"[_i]);
    ui_input(&desk, (Input){.type = INPUT_HANG_UP});
    ck_assert(!ui_update_stack(&desk));
    desk_open();
    assert_shows("Road, on normal: wave 1");
    press(PRESS_ENTER);
    assert_shows("Paused");
    ck_assert_uint_eq(state_hash(desk_world()), hash);
}
END_TEST

TEST(a_new_game_leaves_the_old_one_in_the_list_until_it_is_deleted)
{
    desk_play(ROAD_MAP);
    type("1\nm");
    click("go to the title");
    click("Skirmish");
    type("\nnm");
    click("go to the title");
    click("More...");
    click("Saved games");
    assert_shows("Classic");
    mouse_on_text(INPUT_POINT, "Road");
    type("d\n");
    assert_shows("Road");
    press('d');
    click("Delete it");
    assert_hides("Road");
    assert_shows("Classic");
}
END_TEST

TEST(a_damaged_save_is_named_and_its_copy_offered)
{
    desk_play(ROAD_MAP);
    type("1\n");
    let_pass(SECOND);
    type("l\n");
    desk_open();
    Folder folder = folder_list(desk.store, STORE_SAVES);
    ck_assert_int_eq(truncate(folder.items[0].path, 200), 0);
    folder_free(&folder);
    click("Continue");
    assert_shows("Damaged save");
    click("previous good copy");
    assert_shows("Gold 60");
}
END_TEST

TEST(a_failed_save_is_told_and_play_goes_on)
{
    seat_write("players", "a file, where a folder should be");
    desk_play(ROAD_MAP);
    let_pass(1);
    assert_shows("Not saved");
    type("1\n");
    assert_shows("Gold 60");
    assert_shows("Not saved");
    char *path = text_format("%s/players", seat_dir());
    unlink(path);
    free(path);
    let_pass(SECOND);
    assert_shows("Saving works again");
    ck_assert_int_eq(saved().moves, 1);
}
END_TEST

TEST(leaving_a_game_that_cannot_be_saved_asks_first)
{
    desk_open();
    seat_write("players", "a file, where a folder should be");
    desk_play(ROAD_MAP);
    type("1\nq");
    assert_shows("lose what is not saved");
    type("\nm");
    click("Save, and go to the title");
    click("Back to the game");
    assert_shows("Gold 60");
    type("qq");
    ck_assert(!ui_update_stack(&desk));
    ck_assert_int_gt(desk.exit_errors.count, 0);
}
END_TEST

TEST(the_defeat_screen_says_that_the_game_was_not_saved)
{
    desk_open();
    seat_write("players", "a file, where a folder should be");
    desk_play(ROAD_MAP);
    type("an");
    run_ticks(10000);
    press(PRESS_DOWN);
    assert_shows("Defeat");
    assert_shows("Not saved: ");
}
END_TEST

static void win_and_go_to_the_title(void)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\n:build gun 8 3\nan");
    run_ticks(10000);
    click("Title menu");
}

TEST(a_finished_game_is_a_score_and_a_replay_and_no_save)
{
    win_and_go_to_the_title();
    assert_hides("Continue");
    click("More...");
    click("Scores");
    assert_shows("Road, on normal");
    assert_shows("★★★");
    press(PRESS_ENTER);
    assert_shows("Tick 0 of");
    run_ticks(10000);
    assert_shows("the game was won");
}
END_TEST

TEST(a_replay_seeks_by_wave_and_by_tick)
{
    win_and_go_to_the_title();
    click("More...");
    click("Replays");
    type("\n ]");
    assert_shows("Wave 2/3");
    type("gtick 50\n");
    assert_shows("Tick 50 of");
    type("..,");
    assert_shows("Tick 51 of");
    type("gwave 3\n");
    assert_shows("Wave 3/3");
    press('[');
    assert_shows("Wave 2/3");
    type("gsoon\n");
    assert_shows("Type a number");
}
END_TEST

TEST(a_replay_can_be_taken_over_and_the_score_says_so)
{
    win_and_go_to_the_title();
    click("More...");
    click("Replays");
    type("\n]t ");
    run_ticks(10000);
    assert_shows("(taken-over)");
}
END_TEST

TEST(a_rebound_key_works_shows_and_lasts)
{
    desk_open();
    click("More...");
    click("Settings");
    while (!strstr(screen(), "Call the next wave"))
        press(PRESS_DOWN);
    click("Call the next wave");
    press('s');
    assert_shows("s is the only key for \"sell\"");
    type("\nW");
    desk_open();
    desk_play(ROAD_MAP);
    assert_contains(screen_row(23), "W wave");
    press('n');
    assert_shows("Wave 0/3");
    type("W?");
    assert_shows("W           call the next wave");
    ck_assert_int_eq(desk_world()->wave, 1);
}
END_TEST

TEST(a_key_in_the_file_wins_over_another_actions_default)
{
    desk_open();
    put_in_store(STORE_SETTINGS, "format = 1; keys = { down = \"s\"; };");
    desk_open();
    Game *game = desk_play(ROAD_MAP);
    press('s');
    ck_assert_int_eq(game->stage.cursor.y, 4);
    assert_hides("There is no tower");
}
END_TEST

TEST(two_actions_on_one_key_are_reported_and_the_file_is_left_alone)
{
    const char *text =
        "format = 1; look = \"mono\";\nkeys = { sell = \"w\";\n"
        "wave = \"w\"; };\n";
    desk_open();
    put_in_store(STORE_SETTINGS, text);
    desk_open();
    assert_shows("settings.cfg:3: 'w' is already the key for sell");
    ck_assert_int_eq(desk.look.palette, RICH);
    click("More...");
    click("Settings");
    press(PRESS_ENTER);
    assert_shows("Settings not saved");
    Problems problems = {0};
    char *after =
        file_read(store_path(desk.store, STORE_SETTINGS).text, 1, &problems);
    ck_assert_str_eq(after, text);
    free(after);
}
END_TEST

TEST(the_auto_start_setting_applies_to_a_new_game)
{
    desk_open();
    click("More...");
    click("Settings");
    click("Auto-start");
    desk_open();
    desk_play(ROAD_MAP);
    ck_assert(desk_world()->auto_start);
}
END_TEST
