/* Saving, and every way in which work could be lost. */
#include "content/embedded.h"
#include "edit/author.h"
#include "screens/edit/menu.h"
#include "support/seat.h"

#include <sys/stat.h>

#define ROCK_ROW "\"#...........\""

static void hang_up(void)
{
    ui_input(&desk, (Input){.type = INPUT_HANG_UP});
}

static void assert_file(const char *name, const char *text)
{
    ck_assert_pstr_eq(file_text(name), text);
}

TEST(looking_writes_nothing)
{
    author_open(NULL);
    type("lll\t\tq");
    assert_file("map.cfg", NULL);
    assert_file("map.cfg.unsaved", NULL);
}
END_TEST

TEST(quitting_saves_and_keeps_what_the_editor_does_not_edit)
{
    author_open(SMALL_MAP);
    chmod(path_of("map.cfg"), 0600);
    type("6\n?q");
    ck_assert(!ui_update_stack(&desk));
    assert_contains(file_text("map.cfg"), ROCK_ROW);
    assert_contains(file_text("map.cfg"), strstr(SMALL_MAP, "\nroutes"));
    assert_contains(file_text("map.cfg"),
                    "# Mine.\nformat = 1;\nname = \"Small\"; # for now\n");
    assert_file("map.cfg.1.bak", NULL);
    assert_file("map.cfg.unsaved", NULL);
    struct stat status;
    stat(path_of("map.cfg"), &status);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
}
END_TEST

TEST_EACH(comments_are_lost_only_after_a_warning_and_with_a_backup, 2)
{
    author_open(SMALL_MAP);
    seat_write("map.cfg.1.bak", "older");
    type(_i ? "\tl+q" : "\tl+s");
    assert_shows("remove the comments in these settings:");
    assert_shows(" waves.");
    assert_shows("map.cfg.2.bak");
    assert_file("map.cfg", SMALL_MAP);
    press(PRESS_ENTER);
    ck_assert_int_eq(ui_update_stack(&desk), !_i);
    assert_file("map.cfg.1.bak", "older");
    assert_file("map.cfg.2.bak", SMALL_MAP);
    ck_assert_ptr_null(strstr(file_text("map.cfg"), "gentle"));
    assert_contains(file_text("map.cfg"), "/* bang */");
}
END_TEST

TEST(quitting_again_at_the_warning_leaves_the_file_and_keeps_the_work)
{
    author_open(SMALL_MAP);
    type("\tl+qq");
    ck_assert(!ui_update_stack(&desk));
    assert_file("map.cfg", SMALL_MAP);
    author_open(NULL);
    ck_assert_int_eq(author_map()->waves.items[0].groups.items[0].count, 3);
}
END_TEST

TEST(work_outlives_a_hang_up_and_can_still_be_declined)
{
    author_open(SMALL_MAP);
    type("6\np");
    hang_up();
    assert_file("map.cfg", SMALL_MAP);
    author_open(NULL);
    assert_shows("Your unsaved work is back");
    ck_assert_str_eq(terrain_row(3), "#...........");
    type("zq");
    assert_file("map.cfg", SMALL_MAP);
    assert_file("map.cfg.unsaved", NULL);
}
END_TEST

TEST(the_recovery_file_is_written_within_a_second_and_goes_with_the_changes)
{
    author_open(SMALL_MAP);
    type("6\n");
    ui_run_alarms(&desk, desk.now + SECOND);
    assert_contains(file_text("map.cfg.unsaved"), ROCK_ROW);
    press(PRESS_ESCAPE);
    click("Throw them away");
    assert_shows("Skirmish");
    assert_file("map.cfg", SMALL_MAP);
    assert_file("map.cfg.unsaved", NULL);
}
END_TEST

TEST(a_file_that_another_has_broken_is_not_replaced)
{
    author_open(SMALL_MAP);
    type("6\n");
    seat_write("map.cfg", "format = ");
    press('s');
    click("Load it");
    assert_shows("That file doesn't load");
    click("Save under a new name");
    type("map\n");
    assert_shows("it exists");
    type("\nother\n");
    assert_file("map.cfg", "format = ");
    assert_contains(file_text("other.cfg"), ROCK_ROW);
}
END_TEST

#define OTHER_MAP \
    "format = 1; name = \"Other\"; entry = [0, 0]; exit = [9, 0];"

TEST(loading_a_changed_file_is_a_step_that_can_be_undone)
{
    author_open(SMALL_MAP);
    type("6\n");
    seat_write("map.cfg", OTHER_MAP);
    press('s');
    click("Load it");
    ck_assert_str_eq(author_map()->name, "Other");
    press('z');
    ck_assert_str_eq(terrain_row(3), "#...........");
}
END_TEST

TEST(a_recovery_file_never_comes_back_over_later_changes_to_the_file)
{
    author_open(SMALL_MAP);
    type("6\n");
    seat_write("map.cfg", OTHER_MAP);
    hang_up();
    author_open(NULL);
    assert_shows("map.cfg.1.bak");
    ck_assert_str_eq(author_map()->name, "Other");
    assert_contains(file_text("map.cfg.1.bak"), ROCK_ROW);
}
END_TEST

TEST(a_recovery_file_that_is_broken_or_another_editors_is_kept)
{
    seat_write("map.cfg.unsaved", "half a");
    author_open(SMALL_MAP);
    assert_file("map.cfg.1.bak", "half a");
    type("\n6\n");
    seat_write("map.cfg.unsaved", OTHER_MAP);
    hang_up();
    assert_file("map.cfg.2.bak", OTHER_MAP);
    assert_contains(file_text("map.cfg.unsaved"), ROCK_ROW);
}
END_TEST

TEST(with_its_folder_gone_the_work_lands_among_the_authors_maps)
{
    desk_open();
    Problems problems = {0};
    Document document;
    ck_assert(document_open(&document, path_of("gone/a.cfg"), SMALL_MAP,
                            &problems));
    editor_open(&desk, &document);
    seat_write("gone", "a file, where the folder should be");
    type("6\ns");
    assert_shows("Not saved");
    hang_up();
    assert_contains(file_text("maps/small.cfg"), ROCK_ROW);
    assert_contains(desk.exit_errors.lines[1], "maps/small.cfg");
}
END_TEST

static void begin_from_the_menu(const char *offer)
{
    desk_open();
    edit_menu_open(&desk);
    click(offer);
}

TEST(a_map_from_the_menu_is_filed_under_its_name_and_replaces_none)
{
    for (int i = 0; i < 2; i++) {
        begin_from_the_menu(i ? "Copy fork" : "New map");
        type("\t\t\n../Deep Moat!\ns");
    }
    assert_contains(file_text("maps/deep-moat.cfg"), "entry");
    assert_contains(file_text("maps/deep-moat-2.cfg"), "routes");
    type("\033\033\033");
    click("Skirmish");
    type("k");
    assert_shows("../Deep Moat");
}
END_TEST

TEST(the_menu_offers_work_that_was_never_saved)
{
    begin_from_the_menu("Copy classic");
    type("5\n");
    hang_up();
    begin_from_the_menu("* my-classic.cfg");
    ck_assert_int_eq(terrain_row(10)[0], '~');
    press('q');
    assert_contains(file_text("maps/my-classic.cfg"), "My classic");
    assert_file("maps/my-classic.cfg.unsaved", NULL);
}
END_TEST

TEST(the_menu_names_the_mistake_in_a_map_and_does_not_open_it)
{
    mkdir(path_of("maps"), 0777);
    seat_write("maps/bad.cfg", OTHER_MAP "\nglod = 5;");
    begin_from_the_menu("bad.cfg");
    assert_shows("'gold'");
    press('q');
    assert_file("maps/bad.cfg", OTHER_MAP "\nglod = 5;");
}
END_TEST

TEST(a_file_of_levels_is_not_taken_for_a_map)
{
    mkdir(path_of("maps"), 0777);
    seat_write("maps/sky.cfg", SORTIE_FILES[0].text);
    desk_open();
    edit_menu_open(&desk);
    press(PRESS_DOWN);
    assert_shows("can't be edited");
    press(PRESS_ENTER);
    assert_shows("Sortie");
}
END_TEST
