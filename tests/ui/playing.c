/* Time, messages, the prompt, and how a game ends. */
#include "content/pack.h"
#include "ui/desk.h"

TEST(nothing_ticks_before_a_wave_after_one_or_while_paused)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\n");
    ck_assert_int_eq(ui_pace(&desk), 0);
    press('n');
    ck_assert_int_eq(ui_pace(&desk), PACE_NORMAL);
    press(' ');
    assert_shows("Paused");
    ck_assert_int_eq(ui_pace(&desk), 0);
    press(' ');
    run_ticks(1000);
    assert_shows("Wave 1 cleared: +10 gold.");
    ck_assert_int_eq(ui_pace(&desk), 0);
    ck_assert_int_eq(ui_run_alarms(&desk, desk.now + 2 * SECOND), NEVER);
}
END_TEST

TEST(speed_runs_from_a_quarter_to_sixteen)
{
    desk_play(ROAD_MAP);
    type("n<<<<");
    assert_shows("1/4x");
    ck_assert_int_eq(ui_pace(&desk), PACE_NORMAL / 4);
    type(">>>>>>>>");
    assert_shows("16x");
    ck_assert_int_eq(ui_pace(&desk), PACE_NORMAL * 16);
}
END_TEST

TEST_EACH(the_game_stands_still_under_another_screen, 3)
{
    desk_play(ROAD_MAP);
    press('n');
    press("?:m"[_i]);
    ck_assert_int_eq(ui_pace(&desk), 0);
    press(PRESS_ESCAPE);
    ck_assert_int_eq(ui_pace(&desk), PACE_NORMAL);
}
END_TEST

TEST(a_small_window_pauses_the_game_and_takes_no_commands)
{
    desk_play(ROAD_MAP);
    press('n');
    resize(79, 24);
    assert_shows("needs 80x24");
    type("1\n");
    resize(80, 24);
    assert_shows("Paused");
    assert_shows("Gold 100");
}
END_TEST

TEST(a_leak_says_what_got_through_and_outlasts_the_wave)
{
    desk_play(ROAD_MAP);
    press('n');
    run_ticks(1000);
    type("hjkl");
    assert_shows(
        "Wave 1: 2 leaked. An imp got through with 8 of 8 health left.");
}
END_TEST

TEST(pointing_at_an_enemy_shows_its_health_and_a_boss_has_a_bar)
{
    desk_play(ROAD_MAP);
    type("nnn");
    run_ticks(30);
    move_to(1, 2); /* two tiles a second, from one tile off the board */
    assert_shows("12/12");
    assert_shows("Armour 1");
    assert_contains(screen_row(0), "Ogre  ■■■■■■■■■");
}
END_TEST

TEST(hints_lead_a_newcomer_and_name_a_new_enemys_counter)
{
    desk_play(ROAD_MAP);
    assert_shows("Press 1 or click");
    move_to(5, 3);
    press('1');
    assert_shows("then press Enter");
    press(PRESS_ENTER);
    assert_shows("press n to start");
    type("nn");
    run_ticks(1000);
    press('x');
    assert_shows("Ogre: Shoot it twice.");
    press('n');
    run_ticks(1000);
    click("map again");
    assert_hides("Press 1 or click");
}
END_TEST

TEST(a_hint_warns_of_an_enemy_that_no_tower_on_the_board_can_hurt)
{
    desk_play(
        "format = 2; name = \"Gaps\"; gold = 100; lives = 9;\n"
        "routes = ( { points = ( [-1, 0], [6, 0] ); } );\n"
        "terrain = ( \"......\", \"......\" );\n"
        "enemies = (\n"
        "  { name = \"bat\"; health = 1; speed = 9; flies = true; },\n"
        "  { name = \"rock\"; health = 1; speed = 9;\n"
        "    resists = [\"sharp\"]; resistance = 1; },\n"
        "  { name = \"hide\"; health = 1; speed = 9;\n"
        "    resists = [\"sharp\"]; resistance = 0.5; } );\n"
        "towers = (\n"
        "  { name = \"pike\"; cost = 1; range = 2; cooldown = 9;\n"
        "    shot = { damage = 4; speed = 30; reach = 3; air = false; }; },\n"
        "  { name = \"bow\"; cost = 1; range = 2; cooldown = 9;\n"
        "    shot = { damage = 4; speed = 30; reach = 3; air = true; }; },\n"
        "  { name = \"torch\"; cost = 1; range = 2; cooldown = 9;\n"
        "    shot = { damage = 4; speed = 30; reach = 3; air = false;\n"
        "             burn = 2; burn_lasts = 30; }; } );\n"
        "waves = ( { groups = ( { enemy = \"hide\"; count = 1; },\n"
        "                       { enemy = \"bat\"; count = 1; },\n"
        "                       { enemy = \"rock\"; count = 1; } ); } );\n");
    assert_hides("None of your towers");
    type(":build pike 0 1\n");
    assert_shows("None of your towers can hit the bat, which flies.");
    type(":build bow 2 1\n");
    assert_shows("can hurt the rock, which ignores sharp damage.");
    type(":build torch 4 1\n");
    assert_hides("None of your towers");
}
END_TEST

TEST(the_prompt_names_a_mistake_and_takes_pasted_text_as_text)
{
    desk_play(ROAD_MAP);
    type(":biuld gun 1 1\n");
    assert_shows("did you mean 'build'? ");
    for (int round = 0; round < 2; round++) {
        for (const char *at = "build gun 1 1\n"; *at; at++)
            ui_input(&desk, (Input){INPUT_PASTE, .key = *at});
        assert_shows("Gold 100");
        press(round ? PRESS_ENTER : ':');
    }
    assert_shows("Gold 60");
}
END_TEST

TEST(a_typed_wait_passes_even_in_a_pause_and_a_key_ends_it)
{
    desk_play(ROAD_MAP);
    type("n :wait 7\n");
    run_ticks(1000);
    ck_assert_int_eq(desk_world()->tick, 7);
    type(":run\n");
    run_ticks(3);
    press('h');
    run_ticks(1000);
    ck_assert_int_eq(desk_world()->tick, 10);
}
END_TEST

TEST(a_win_shows_damage_and_can_go_on_without_end)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\n:build gun 8 3\nan");
    run_ticks(10000);
    assert_shows("Victory");
    assert_shows("★★★");
    mouse_on_text(INPUT_POINT, "Damage done");
    assert_shows("52"); /* five imps of 8, and an ogre of 12 */
    assert_hides("Lives lost");
    click("endless");
    assert_contains(screen_row(0), "Wave 4 ");
}
END_TEST

TEST_EACH(the_results_say_which_waves_cost_lives_even_after_a_resumption, 2)
{
    desk_play(ROAD_MAP);
    type("an");
    run_ticks(20);
    if (_i)
        session_resume(desk_game()->stage.session);
    run_ticks(10000);
    assert_shows("Wave 1: 2  Wave 2: 1 ");
}
END_TEST

TEST(a_retry_goes_back_to_the_first_of_the_waves_that_were_running)
{
    desk_play(ROAD_MAP);
    type("nnn");
    run_ticks(10000);
    click("Retry wave 1");
    assert_shows("Wave 0/3");
}
END_TEST

TEST(cancel_with_nothing_in_hand_opens_the_menu)
{
    desk_play(ROAD_MAP);
    type("1\033");
    mouse(INPUT_RIGHT_CLICK, 0, 0);
    assert_hides("Back to the game");
    type("\033");
    assert_shows("Back to the game");
}
END_TEST

TEST(cancel_is_still_for_the_tower_that_has_just_used_up_the_gold)
{
    desk_play(ROAD_MAP);
    type("1\nl\n\033");
    assert_shows("Gold 20");
    assert_hides("Back to the game");
    type("\033");
    assert_shows("Back to the game");
}
END_TEST

TEST(a_screen_that_comes_unasked_ignores_keys_for_a_second)
{
    desk_play(ROAD_MAP);
    type("an");
    while (desk_world()->outcome == OPEN)
        ui_tick(&desk);
    desk.now += SECOND - 1;
    type("\n\033");
    click("Retry wave 2");
    assert_shows("Defeat");
    desk.now++;
    press(PRESS_ENTER);
    assert_shows("Wave 1/3");
}
END_TEST

TEST(a_defeat_can_be_retried_and_the_score_says_so)
{
    desk_play(ROAD_MAP);
    type("an");
    run_ticks(10000);
    assert_shows("Defeat");
    click("Retry wave 2");
    assert_shows("Wave 1/3");
    assert_shows("Lives 1");
    type(":build gun 5 3\n:build gun 8 3\nn");
    run_ticks(10000);
    assert_shows("Victory");
    assert_shows("(rewound)");
}
END_TEST

TEST(undo_asks_only_if_it_would_take_back_a_wave)
{
    desk_play(ROAD_MAP);
    type("1\nz");
    assert_shows("Gold 100");
    type(":build gun 5 3\nn");
    run_ticks(1000);
    press('z');
    click("Stay here");
    assert_shows("Wave 1/3");
    type("z\n");
    assert_shows("Wave 0/3");
    assert_shows("Gold 100");
    press('r');
    assert_shows("only to a wave that has started");
}
END_TEST

TEST(undo_asks_about_a_build_made_in_a_wave_that_has_ended)
{
    desk_play(ROAD_MAP);
    type("n");
    run_ticks(5);
    type(":build gun 5 3\n");
    run_ticks(1000);
    press('z');
    ck_assert_int_eq(desk_game()->stage.session->marks, 0);
    click("Go back");
    assert_shows("Undone: build at 5 3.");
    ck_assert_int_eq(desk_world()->tick, 5);
}
END_TEST

TEST(a_rewind_can_go_to_before_the_spending_that_lost_the_wave)
{
    desk_play(ROAD_MAP);
    type("n");
    run_ticks(1000);
    int64_t gold = desk_world()->gold;
    for (int from_menu = 0; from_menu <= 1; from_menu++) {
        type(":build gun 0 5\n:build gun 11 5\nn");
        run_ticks(1000);
        if (from_menu)
            click("Rewind to an earlier wave");
        click(from_menu ? "before building for 2" : "before you built");
        assert_shows("Wave 1/3");
        ck_assert_int_eq(desk_world()->towers.count, 0);
        ck_assert_int_eq(desk_world()->gold, gold);
    }
}
END_TEST

TEST(the_largest_numbers_stay_in_their_fields)
{
    World *world = &desk_play(ROAD_MAP)->stage.session->world;
    world->gold = world->score = AMOUNT_MAX;
    world->lives = 1000000000;
    world->wave = 99999;
    type(" <<");
    const char *const parts[] = {"Wave 99999 ", " Lives 1.00G ",
                                 " Gold 999T ", " Score 999T ",
                                 " Paused 1/4x"};
    for (int i = 0; i < LENGTH(parts); i++)
        assert_contains(screen_row(0), parts[i]);
    world->wave = 0;
}
END_TEST

TEST_EACH(a_last_boss_is_seen_to_die_unless_flashes_are_off, 2)
{
    desk_play("format = 1; name = \"Lair\";"
              "routes = ({ points = ([0, 2], [20, 2]); });"
              "enemies = ({ name = \"queen\"; health = 1; sheds = 0; });"
              "waves = ({ groups = ({ enemy = \"queen\"; count = 1; }); });");
    desk.settings.flashes = _i;
    type(":build dart 5 3\nn");
    for (int left = 500; desk_world()->outcome == OPEN && left > 0; left--)
        ui_tick(&desk);
    ck_assert_int_eq(strstr(screen(), "Victory") == NULL, _i);
    run_ticks(100);
    assert_shows("Victory");
    ck_assert_int_eq(ui_pace(&desk), 0);
}
END_TEST

TEST(help_can_be_typed_as_a_command)
{
    desk_play(ROAD_MAP);
    type(":frobnicate\n");
    assert_shows("Unknown command 'frobnicate'.");
    type(":help\n");
    assert_shows("Keys");
    assert_hides("Unknown");
}

static void lose_in_the_campaign(void)
{
    while (desk_world()->outcome == OPEN) {
        desk_game()->stage.session->world.lives = 1;
        type("n");
        run_wave();
    }
}

TEST(a_defeat_offers_an_easier_game_and_the_campaigns_map)
{
    desk_open();
    Pack *pack = pack_open("campaign", IGNORE_PROBLEMS);
    Session *session =
        session_new(pack_open_map(pack, 0, IGNORE_PROBLEMS), NORMAL, 1);
    pack_free(pack);
    game_open(&desk, session, NULL);
    press(PRESS_ESCAPE); /* past the story */
    lose_in_the_campaign();
    click("Play it again on Easy");
    ck_assert_int_eq(desk_world()->difficulty, EASY);
    lose_in_the_campaign();
    assert_hides("Play it again on");
    click("The campaign: choose a map");
    assert_shows("read the story");
}

TEST(the_best_tiles_are_not_those_that_the_tide_will_take)
{
    desk_play("format = 2; name = \"Tide\";"
              "routes = ( { points = ([0, 2], [29, 2]); } );"
              "changes = ( { wave = 2; area = ([0, 3], [29, 3]);"
              "              becomes = \"water\"; },"
              "            { wave = 3; area = ([0, 1], [29, 1]);"
              "              becomes = \"water\"; } );");
    type("1");
    for (int i = 0; i < 8; i++) {
        type("\t");
        assert_shows("Good tile");
        assert_hides("Lost at wave");
    }
}

TEST(a_road_that_goes_with_the_tide_still_gets_its_towers)
{
    desk_play("format = 2; name = \"Tide\";"
              "routes = ( { points = ([0, 2], [3, 2]); },"
              "           { points = ([0, 15], [29, 15]); } );"
              "changes = ( { wave = 2; area = ([0, 9], [29, 14]);"
              "              becomes = \"water\"; closes = [2]; },"
              "            { wave = 2; area = ([0, 16], [29, 19]);"
              "              becomes = \"water\"; } );");
    type("1\t");
    assert_shows("Lost at wave 2");
}
