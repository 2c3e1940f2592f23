/* The pages of waves and details, trial games, and the bots' verdict. */
#include "base/file.h"
#include "edit/author.h"
#include "support/seat.h"

/* Such as "2 imp + 1 ogre, 3 imp". */
static const char *waves(void)
{
    static Phrase text;
    const Map *map = author_map();
    text = (Phrase){""};
    EACH (const Wave, wave, map->waves) {
        EACH (const Group, group, wave->groups)
            text =
                phrase("%s%s%d %s", text.text,
                       group > wave->groups.items ? " + "
                       : *text.text               ? ", "
                                                  : "",
                       group->count, map->enemies.items[group->enemy].name);
    }
    return text.text;
}

TEST(waves_and_groups_are_added_moved_and_deleted)
{
    author_open(SMALL_MAP);
    type("\tla\n7\n");
    ck_assert_str_eq(waves(), "2 imp + 7 imp, 3 imp");
    type("h\n");
    click("runner");
    type("nl-");
    ck_assert_str_eq(waves(), "2 imp + 7 runner, 1 imp + 7 runner, 3 imp");
    type(">>d");
    ck_assert_str_eq(waves(), "2 imp + 7 runner, 3 imp, 7 runner");
    type("<<D");
    ck_assert_str_eq(waves(), "7 runner");
    press('d');
    assert_shows("at least one wave");
    press('z');
    ck_assert_str_eq(waves(), "7 runner, 2 imp + 7 runner, 3 imp");
}
END_TEST

TEST(the_mouse_alone_changes_a_wave)
{
    author_open(SMALL_MAP);
    click("Waves");
    click("25 ");
    mouse(INPUT_POINT, 30, 3);
    click("more");
    ck_assert_int_eq(author_map()->waves.items[0].groups.items[0].gap, 30);
    click("add wave");
    ck_assert_str_eq(waves(), "2 imp, 2 imp, 3 imp");
}
END_TEST

static const struct {
    const char *typed, *complaint;
} BAD_GOLD[] = {
    {"-5", "it must be from 0 to 1000000000"},
    {"99999999999", "it must be from 0 to 1000000000"},
    {"2.5", "it must be a whole number"},
    {"1,500", "can't contain a comma"},
    {"lots", "'gold' must be a number"},
    {"5; lives = 1", "'gold' must be a number"},
    {"5 6", "Not done"},
};

TEST_EACH(a_bad_number_changes_nothing, LENGTH(BAD_GOLD))
{
    author_open(SMALL_MAP);
    type("\t\tjj\n");
    type(BAD_GOLD[_i].typed);
    press(PRESS_ENTER);
    assert_shows(BAD_GOLD[_i].complaint);
    ck_assert(!document_is_changed(&author_editor()->document));
}
END_TEST

TEST(details_are_typed_or_nudged_and_a_name_stays_text)
{
    author_open(SMALL_MAP);
    type("\t\t\nCafé \"%s\\\"; #界\njj\n030\n+j--j-s");
    assert_shows(
        "! 31 gold is not enough for any tower: the cheapest costs 40.");
    author_open(NULL);
    ck_assert_str_eq(author_map()->name, "Café \"%s\\\"; #界");
    ck_assert_int_eq(author_map()->balance.gold, 31);
    ck_assert_int_eq(author_map()->balance.lives, 18);
    ck_assert_int_eq(author_map()->balance.toughness, 900);
}
END_TEST

TEST(a_roads_end_follows_the_edge_as_the_board_is_resized)
{
    author_open(SMALL_MAP);
    type("\t\t");
    click("Width");
    type("\n20\n");
    ck_assert_str_eq(waypoints(0), "-1,2 20,2");
    type("\n5\nj\n2\n");
    ck_assert_str_eq(waypoints(0), "-1,1 5,1");
    ck_assert_str_eq(terrain_row(1), ".....");
    assert_shows("! Road 1 is so short");
    click("weight");
    type("\n0\n");
    assert_shows("Not done: every route has weight 0");
}
END_TEST

static void assert_nothing_stored(void)
{
    desk_close();
    Names names = file_list(seat_dir(), "");
    ck_assert_int_eq(names.count, 1);
    ck_assert_str_eq(file_text("map.cfg"), SMALL_MAP);
    names_free(&names);
}

TEST(a_trial_plays_the_draft_stores_nothing_and_comes_back)
{
    author_open(SMALL_MAP);
    type("\t\tjj\n77\n\033p");
    assert_shows("Gold 77");
    move_to(5, 1);
    type("1\nn\033");
    click("Play on");
    run_wave();
    press('n');
    run_wave();
    assert_shows("Victory");
    click("Play this map again");
    type("n");
    run_ticks(60);
    type("\033\n");
    assert_shows("gold 77");
    press('z');
    assert_nothing_stored();
}
END_TEST

/* A bot's first tower wins the one map. In the other it can't buy any. */
TEST_EACH(the_bots_tell_a_walkover_from_a_lost_cause, 2)
{
    author_open(SMALL_MAP);
    type(_i ? "\t\tjj\n0\nj\n1\n" : "");
    press('t');
    run_ticks(INT_MAX);
    assert_shows(_i ? "greedy        0 of 10              0 of 10"
                    : "greedy        10 of 10");
    assert_shows(_i ? "Very hard" : "Very easy");
    type("\033zz");
    assert_nothing_stored();
}
END_TEST
