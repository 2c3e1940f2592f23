/* Picking, placing, upgrading and selling, by keys and by mouse. */
#include "ui/desk.h"

static void build_gun(int x, int y)
{
    move_to(x, y);
    type("1\nx");
}

TEST(the_status_row_has_the_words_that_scripts_look_for)
{
    desk_play(ROAD_MAP);
    assert_contains(screen_row(0), "Wave 0/3");
    assert_contains(screen_row(0), "Lives 3");
    assert_contains(screen_row(0), "Gold 100");
    assert_shows("Next 2× i imp (small)");
}
END_TEST

TEST(the_ghost_shows_what_it_covers_and_enter_builds_it)
{
    desk_play(ROAD_MAP);
    move_to(5, 3);
    press('1');
    assert_shows("Goes bang.");
    /* Range 2 from one row away reaches the road at x = 4, 5 and 6. */
    assert_shows("Covers 3 road");
    assert_shows("Enter builds here");
    ck_assert_int_eq(desk_world()->towers.count, 0);
    press(PRESS_ENTER);
    assert_shows("Gold 60");
    ck_assert(tile_shows((Tile){5, 3}, 'G'));
}
END_TEST

static const struct {
    Tile tile;
    const char *why;
} UNFIT[] = {
    {{5, 2}, "Gun can't stand on road: it needs ground."},
    {{2, 4}, "Gun can't stand on water: it needs ground."},
    {{8, 4}, "Gun can't stand on rock: it needs ground."},
    {{0, 0}, "That tile is occupied"},
};

TEST_EACH(a_refused_build_says_why_and_costs_nothing, LENGTH(UNFIT))
{
    desk_play(ROAD_MAP);
    build_gun(0, 0);
    move_to(UNFIT[_i].tile.x, UNFIT[_i].tile.y);
    press('1');
    assert_hides("builds here");
    press(PRESS_ENTER);
    assert_shows(UNFIT[_i].why);
    assert_shows("Gold 60");
}
END_TEST

TEST(a_tower_that_is_too_dear_looks_it_and_says_so)
{
    Game *game = desk_play(ROAD_MAP);
    assert_shows("(500)");
    assert_hides("(40)");
    press('2');
    assert_shows(
        "Keep costs 500, and you need 400 more. Place it to queue it.");
    ck_assert_int_eq(game->stage.picked, 1);
    press('3');
    assert_shows("no such tower");
}
END_TEST

TEST_EACH(a_picked_tower_can_be_put_back, 4)
{
    desk_play(ROAD_MAP);
    press('1');
    assert_shows("builds here");
    if (_i < 2)
        press(_i ? 'x' : PRESS_ESCAPE);
    else if (_i == 2)
        click("Gun");
    else
        mouse(INPUT_RIGHT_CLICK, 0, 0);
    assert_hides("builds here");
    mouse_on_tile(INPUT_CLICK, (Tile){1, 1});
    assert_shows("Gold 100");
}
END_TEST

TEST(a_tower_stays_in_hand_while_another_can_be_paid_for)
{
    Game *game = desk_play(ROAD_MAP);
    type("1\n");
    ck_assert_int_eq(game->stage.picked, 0);
    type("l\n");
    assert_shows("Gold 20");
    ck_assert_int_eq(game->stage.picked, NO_TOWER);
}
END_TEST

TEST(pointing_at_the_toolbox_shows_details_and_picks_nothing)
{
    Game *game = desk_play(ROAD_MAP);
    mouse_on_text(INPUT_POINT, "Keep");
    assert_shows("500 gold");
    type("bjk");
    assert_shows("40 gold");
    ck_assert_int_eq(game->stage.picked, NO_TOWER);
    press(PRESS_ENTER);
    ck_assert_int_eq(game->stage.picked, 0);
}
END_TEST

TEST(the_panel_shows_what_an_upgrade_changes_before_it_is_bought)
{
    desk_play(ROAD_MAP);
    build_gun(5, 3);
    assert_shows("4→7");
    assert_shows("0.33s→0.2s");
    press('u');
    assert_shows("Damage 7");
    assert_shows("Gold 45");
    press('u');
    assert_shows("no more upgrades");
    type("Ut");
    assert_shows("first");
    assert_shows("+75");
    press('s');
    assert_shows("Gold 100");
    press('s');
    assert_shows("There is no tower");
}
END_TEST

TEST(a_clicked_tower_stays_chosen_while_the_mouse_goes_to_its_panel)
{
    desk_play(ROAD_MAP);
    build_gun(5, 3);
    mouse_on_tile(INPUT_CLICK, (Tile){5, 3});
    mouse_on_tile(INPUT_POINT, (Tile){11, 3});
    click("Quicker");
    ck_assert_int_eq(desk_world()->towers.items[0].tiers[1], 1);
    click("Sell");
    mouse_on_tile(INPUT_POINT, (Tile){11, 3});
    assert_shows("at 11 3");
}
END_TEST

TEST(tab_visits_each_tower_in_turn)
{
    Game *game = desk_play(ROAD_MAP);
    build_gun(1, 1);
    build_gun(7, 3);
    move_to(0, 0);
    const int expected[] = {1, 7, 1};
    for (int i = 0; i < LENGTH(expected); i++) {
        press(PRESS_TAB);
        ck_assert_int_eq(game->stage.cursor.x, expected[i]);
    }
}
END_TEST

TEST(the_terminals_cursor_rests_on_the_selection)
{
    Game *game = desk_play(ROAD_MAP);
    move_to(3, 1);
    screen();
    ck_assert_int_eq(game->stage.board.scale, 2);
    ck_assert_int_eq(desk.canvas.cursor_x, game->stage.board.box.x + 12);
    ck_assert_int_eq(desk.canvas.cursor_y, game->stage.board.box.y + 2);
    type("bj");
    screen();
    assert_contains(screen_row(desk.canvas.cursor_y), "Keep");
}
END_TEST

TEST(in_mono_a_range_is_dotted)
{
    desk_play(ROAD_MAP);
    desk.display = (Display){80, 24, MONO, .unicode = false};
    move_to(5, 5);
    ck_assert_int_eq(cell_of((Tile){7, 5}, 1).glyph, ' ');
    press('1');
    ck_assert_int_eq(cell_of((Tile){7, 5}, 1).glyph, '.');
    ck_assert_int_eq(cell_of((Tile){8, 5}, 1).glyph, ' ');
}
END_TEST

static const char FIELD[] =
    "format = 1; name = \"Field\"; entry = [0, 0]; exit = [4, 0];\n"
    "terrain = ( \".....\", \".....\" );\n"
    "towers = ( { name = \"wall\"; cost = 1; range = 0; cooldown = 1;\n"
    "             shot = { damage = 0; speed = 1; reach = 1; }; } );\n";

TEST(the_way_is_redrawn_under_the_ghost_and_may_not_be_sealed)
{
    desk_play(FIELD);
    desk.display = (Display){80, 24, MONO, .unicode = false};
    move_to(2, 0);
    ck_assert_int_eq(cell_of((Tile){2, 1}, 1).glyph, ' ');
    press('1');
    ck_assert_int_eq(cell_of((Tile){2, 1}, 1).glyph, ':');
    assert_shows("Path +2");
    type("\nj");
    assert_shows("Blocks the path");
}
END_TEST

TEST(a_selection_does_not_outlive_its_game)
{
    desk_play(ROAD_MAP);
    build_gun(5, 3);
    type("\n1m");
    click("start again");
    assert_hides("builds here");
    move_to(5, 3);
    press('s');
    assert_shows("There is no tower");
    assert_shows("Gold 100");
}
END_TEST

static Game *play_with_powers(void)
{
    return desk_play(
        "format = 2; name = \"Wood\"; gold = 200; lives = 2;\n"
        "routes = ( { points = ( [-1, 1], [8, 1] ); } );\n"
        "terrain = ( \"........\", \"........\", \"..T..^..\",\n"
        "            \"........\", \"........\" );\n"
        "powers = ( { name = \"bomb\"; cooldown = 300; radius = 2;\n"
        "  shot = { damage = 500; type = \"blast\"; }; } );\n"
        "waves = ( { groups = ( { enemy = \"walker\"; count = 9; } ); } );");
}

TEST(a_power_is_aimed_and_used_while_paused)
{
    play_with_powers();
    press('f');
    assert_shows("Only in a wave");
    type("xn");
    run_ticks(30);
    type(" f\t");
    assert_shows("Enter uses it here");
    assert_hides("Covers 0");
    press(PRESS_ENTER);
    ck_assert_int_eq(desk_world()->casts.count, 1);
    assert_shows("10s");
}
END_TEST

TEST(enter_clears_forest_and_help_opens_on_a_hill)
{
    play_with_powers();
    move_to(2, 2);
    assert_shows("Enter clears");
    press(PRESS_ENTER);
    ck_assert_int_eq(desk_world()->cleared.count, 1);
    move_to(5, 2);
    press('?');
    assert_shows("A tower here gets +1 range.");
    assert_shows("Towers");
}
END_TEST

TEST(the_waves_page_gives_health_armour_and_gate)
{
    desk_play(ROAD_MAP);
    press('w');
    assert_contains(screen_row(5), "ogre");
    assert_contains(screen_row(5), " 12       1 ");
    assert_contains(screen_row(5), "west");
    type("jj?");
    assert_shows("each sharp hit does 1 less damage");
    type("?w");
    assert_shows("Wave 0/3");
}
END_TEST

TEST(a_defeat_names_the_enemies_that_cost_the_lives)
{
    desk_play(ROAD_MAP);
    type("nn");
    run_ticks(10000);
    assert_shows("4 i imp"); /* the last two came in one tick */
    assert_shows("100%     -3");
}
END_TEST

TEST(five_kinds_with_flyers_are_named_in_the_next_wave)
{
    desk_play("format = 2; name = \"m\";"
              "routes = ({ points = ([-1, 2], [9, 2]); });"
              "waves = ({ groups = ({ enemy = \"armoured\"; count = 5; },"
              "  { enemy = \"queen\"; count = 1; },"
              "  { enemy = \"troll\"; count = 4; },"
              "  { enemy = \"runner\"; count = 8; },"
              "  { enemy = \"flyer\"; count = 12; }); });");
    assert_shows("1 Q queen");
    assert_shows("12 f flyers");
}

TEST(an_upgrade_on_a_hill_starts_from_the_range_that_is_shown)
{
    desk_play(
        "format = 2; name = \"m\"; gold = 900;"
        "terrain = ( \"....\", \".^..\", \"....\" );"
        "routes = ({ points = ([-1, 2], [4, 2]); });"
        "towers = ({ name = \"dart\"; });"
        "waves = ({ groups = ({ enemy = \"walker\"; count = 1; }); });");
    build_gun(1, 1);
    press('U');
    assert_shows("Range 4.5");
    assert_shows("4.5→5.5");
}
