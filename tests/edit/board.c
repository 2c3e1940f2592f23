/* The tools, by keys and by mouse. */
#include "edit/author.h"

static void lay_fork(void)
{
    mark(3, 2);
    mark(3, 5);
    mark(8, 5);
    mark(8, 2);
}

TEST(a_first_road_takes_the_place_of_the_gates)
{
    author_open(NULL);
    ck_assert(map_is_open(author_map()));
    mark(0, 3);
    mark(9, 3);
    mark(14, 8);
    press(PRESS_ENTER);
    mark(20, 19);
    ck_assert_str_eq(waypoints(0), "0,3 9,3 14,8");
    ck_assert_int_eq(author_map()->routes.count, 1);
    type("xs");
    ck_assert_ptr_null(strstr(file_text("map.cfg"), "entry"));
}
END_TEST

TEST(a_fork_shares_its_trunk_and_follows_the_road_that_it_meets)
{
    author_open(SMALL_MAP);
    lay_fork();
    ck_assert_str_eq(waypoints(0), "-1,2 12,2");
    ck_assert_str_eq(waypoints(1), "-1,2 3,2 3,5 8,5 8,2 12,2");
    assert_shows("joined another road");
    mark(11, 2);
    mark(11, 0);
    ck_assert_str_eq(waypoints(0), "-1,2 11,2 11,0");
    ck_assert_str_eq(waypoints(1), "-1,2 3,2 3,5 8,5 8,2 11,2 11,0");
}
END_TEST

TEST(undo_goes_back_a_corner_at_a_time_and_laying_goes_on)
{
    author_open(NULL);
    mark(0, 1);
    mark(5, 1);
    mark(5, 9);
    press('z');
    mark(5, 4);
    ck_assert_str_eq(waypoints(0), "0,1 5,1 5,4");
    type("zzz");
    ck_assert(map_is_open(author_map()));
    press('z');
    assert_shows("nothing to undo");
    type("yy");
    ck_assert_str_eq(waypoints(0), "0,1 5,1 5,4");
    press('y');
    assert_shows("nothing to redo");
}
END_TEST

TEST(moving_bends_a_road_and_takes_forks_along)
{
    author_open(SMALL_MAP);
    lay_fork();
    press('2');
    mark(0, 2);
    mark(0, 1);
    ck_assert_str_eq(waypoints(0), "-1,1 12,2");
    type("z");
    mark(3, 2);
    mark(2, 1);
    ck_assert_str_eq(waypoints(0), "-1,2 2,1 12,2");
    ck_assert_str_eq(waypoints(1), "-1,2 2,1 3,5 8,5 8,2 12,2");
    mouse_at(INPUT_CLICK, 5, 5);
    mouse_at(INPUT_DRAG, 8, 5);
    mouse_at(INPUT_DRAG, 6, 4);
    mouse_at(INPUT_POINT, 0, 0);
    ck_assert_str_eq(waypoints(1), "-1,2 2,1 3,5 6,4 8,5 8,2 12,2");
}
END_TEST

TEST(erasing_takes_a_waypoint_or_a_road_and_renumbers_the_groups)
{
    author_open(SMALL_MAP);
    lay_fork();
    type("\tL++\033");
    const Map *map = author_map();
    ck_assert_int_eq(map->waves.items[0].groups.items[0].route, 2);
    press('3');
    mark(8, 5);
    ck_assert_str_eq(waypoints(1), "-1,2 3,2 3,5 8,2 12,2");
    mark(5, 2);
    map = author_map();
    ck_assert_str_eq(waypoints(0), "-1,2 3,2 3,5 8,2 12,2");
    ck_assert_int_eq(map->waves.items[0].groups.items[0].route, 1);
    ck_assert_int_eq(map->waves.items[1].groups.items[0].route, 0);
    mark(3, 3);
    ck_assert(map_is_open(author_map()));
    assert_shows("this is an open map");
}
END_TEST

TEST(a_stroke_is_one_step_and_leaves_no_gaps)
{
    author_open(SMALL_MAP);
    click("Water");
    mouse_at(INPUT_CLICK, 1, 0);
    mouse_at(INPUT_DRAG, 6, 0);
    mouse_at(INPUT_POINT, 9, 0);
    ck_assert_str_eq(terrain_row(0), ".~~~~~~.....");
    type("6 Hj j");
    ck_assert_str_eq(terrain_row(0), ".~~~######..");
    ck_assert_str_eq(terrain_row(1), "....#.......");
    ck_assert_str_eq(terrain_row(2), "............");
    press('z');
    ck_assert_str_eq(terrain_row(0), ".~~~~~~.....");
    press('z');
    ck_assert_str_eq(terrain_row(0), "............");
}
END_TEST

TEST(a_brush_is_clipped_and_a_fill_stops_at_a_road)
{
    author_open(SMALL_MAP);
    type("6b");
    mark(0, 5);
    type("5bb");
    mark(6, 4);
    ck_assert_str_eq(terrain_row(1), "............");
    ck_assert_str_eq(terrain_row(3), "~~~~~~~~~~~~");
    ck_assert_str_eq(terrain_row(4), "##~~~~~~~~~~");
}
END_TEST

TEST(a_change_that_spoils_the_map_is_refused_with_its_reason)
{
    author_open(SMALL_MAP);
    press('7');
    mark(4, 3);
    assert_shows("Not done: the entry must be on the board's border.");
    ck_assert_str_eq(waypoints(0), "-1,2 12,2");
    mark(0, 1);
    ck_assert(tile_equal(author_map()->exit, (Tile){11, 4}));
    walk_to(5, 0);
    type("6 jjjjj");
    assert_shows("Not done: there is no path from the entry to the exit.");
    ck_assert_str_eq(terrain_row(4), ".....#......");
    ck_assert_str_eq(terrain_row(5), "............");
    press('2');
    mark(0, 1);
    walk_to(5, 0);
    assert_shows("Not here: the entry must be on ground.");
}
END_TEST

TEST(the_flyers_way_is_laid_anew_and_a_stray_one_draws_advice)
{
    author_open(SMALL_MAP);
    press('9');
    mark(5, 0);
    mark(4, 4);
    press('x');
    assert_shows("! The flyers' path ends far from any exit");
    mark(0, 1);
    mark(5, 0);
    mark(11, 1);
    press('x');
    ck_assert_str_eq(waypoints(-1), "0,1 5,0 11,1");
    assert_hides("far from any exit");
    walk_to(5, 0);
    press('d');
    ck_assert_str_eq(waypoints(-1), "0,1 11,1");
    type("jd");
    ck_assert_str_eq(waypoints(-1), "");
}
END_TEST

TEST(the_history_is_bounded_and_keeps_its_newest_steps)
{
    author_open(SMALL_MAP);
    for (int i = 0; i <= DRAFT_STEPS_MAX / 2; i++)
        type("5\n6\n");
    for (int i = 0; i < DRAFT_STEPS_MAX; i++)
        press('z');
    assert_shows("Undone.");
    ck_assert_str_eq(terrain_row(3), "#...........");
    press('z');
    assert_shows("nothing to undo");
}
END_TEST

TEST(the_editors_keys_can_be_rebound_and_the_help_shows_them)
{
    author_open(SMALL_MAP);
    memset(desk.keymap.keys[ACTION_EDIT_ROCK], 0, sizeof *desk.keymap.keys);
    keymap_bind(&desk.keymap, ACTION_EDIT_ROCK, 'r');
    ck_assert_int_eq(keymap_action(&desk.keymap, IN_GAME, 'r'),
                     ACTION_REWIND);
    type("r\n?");
    ck_assert_str_eq(terrain_row(3), "#...........");
    assert_shows("r           paint rock");
}
END_TEST
