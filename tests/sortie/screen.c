/* Sortie's screen, with no terminal between. */
#include "render/sortie.h"
#include "sortie/flight.h"
#include "ui/desk.h"

#define SHIP (desk_world()->ship)

static void run_to_tick(int64_t tick)
{
    for (int i = 0; i < 1000 && desk_world()->tick < tick; i++)
        run_ticks(1);
    ck_assert_int_eq(desk_world()->tick, tick);
}

#define SIT(...) sit((Flight){__VA_ARGS__})

static void sit(Flight flight)
{
    char *text = flight_text(flight);
    desk_open();
    desk_play(text);
    free(text);
}

static void assert_heading(int x, int y)
{
    ck_assert_int_eq(SHIP.heading.x, x);
    ck_assert_int_eq(SHIP.heading.y, y);
}

TEST(the_title_menu_opens_it_with_auto_fire_off_whatever_the_settings)
{
    desk_open();
    desk.settings.auto_start = true;
    click("More...");
    click("Sortie");
    assert_shows("Level 1");
    assert_shows("Lives 3");
    assert_shows("Score 0");
    ck_assert(!SHIP.auto_fire);
}

TEST(the_screen_holds_a_level_back_and_the_rules_never_know)
{
    SIT(0);
    run_ticks(TICKS_PER_SECOND);
    assert_shows("Get ready");
    ck_assert_int_eq(desk_world()->tick, 0);
    run_to_tick(1);
    assert_hides("Get ready");
}

TEST(each_key_sets_its_heading_and_a_repeat_is_not_logged)
{
    static const char *const KEYS[] = {"ykuhslbjn", "789456123"};
    SIT(0);
    for (int i = 0; i < 18; i++) {
        press(KEYS[i / 9][i % 9]);
        press(KEYS[i / 9][i % 9]);
        assert_heading(i % 3 - 1, i % 9 / 3 - 1);
    }
    ck_assert_int_eq(desk_game()->stage.session->log.count, 18);
    press(PRESS_LEFT);
    run_to_tick(9);
    ck_assert_int_eq(tile_of(SHIP.at).x, 12);
}

TEST(a_nudge_is_one_tile)
{
    SIT(0);
    press('H');
    run_to_tick(10);
    press('K');
    run_to_tick(20);
    ck_assert(tile_equal(tile_of(SHIP.at), (Tile){14, 18}));
    assert_heading(0, 0);
}

TEST(after_a_click_the_ship_follows_the_mouse_until_a_key_steers)
{
    SIT(0);
    mouse_on_tile(INPUT_POINT, (Tile){3, 10});
    run_to_tick(5);
    assert_heading(0, 0);
    mouse_on_tile(INPUT_CLICK, (Tile){3, 10});
    ck_assert(SHIP.trigger);
    mouse_on_tile(INPUT_POINT, (Tile){20, 12});
    run_to_tick(50);
    ck_assert(tile_equal(tile_of(SHIP.at), (Tile){20, 12}));
    press('h');
    run_to_tick(59);
    ck_assert(tile_equal(tile_of(SHIP.at), (Tile){17, 12}));
}

TEST(space_fires_a_toggles_and_p_pauses_until_the_next_key)
{
    SIT(0);
    press(' ');
    run_to_tick(30);
    ck_assert_int_eq(desk_world()->last_shot, 1);
    type("ap");
    ck_assert(SHIP.auto_fire);
    assert_shows("Paused");
    ck_assert_int_eq(ui_pace(&desk), 0);
    press('l');
    ck_assert_int_eq(ui_pace(&desk), PACE_NORMAL);
}

TEST(its_keys_are_its_own_and_the_help_shows_them_as_bound)
{
    SIT(0);
    keymap_bind(&desk.keymap, ACTION_FLY_UP, 'z');
    ck_assert_int_eq(keymap_action(&desk.keymap, IN_GAME, 'z'), ACTION_UNDO);
    press('z');
    assert_heading(0, -1);
    press('?');
    assert_shows("Up k 8 z");
    assert_hides("Towers");
    press(PRESS_ESCAPE);
    press(PRESS_ESCAPE);
    assert_shows("Back to the game");
}

#define WIDE "sprite = \"<===========>\"; step = 2; count = 9;"

TEST(reaching_the_goal_is_marked)
{
    SIT(.imp = WIDE, .file = "goal = 5;");
    assert_hides("proud");
    press('a');
    while (desk_world()->score == 0)
        run_ticks(1);
    assert_shows("5 points! That is a score to be proud of.");
    assert_shows("Reached");
}

#define DEADLY \
    STILL "gun = { cooldown = 5; shot = { speed = 30; reach = 40; }; };"

TEST(a_lost_game_is_ranked_and_can_be_played_again_or_watched)
{
    SIT(.imp = DEADLY);
    run_ticks(1000);
    assert_shows("Game over");
    assert_shows("level 1   this game");
    click("Play again");
    assert_shows("Lives 3");
    ck_assert_int_eq(desk_world()->tick, 0);
    press('m');
    click("Save, and go to the title");
    click("More...");
    click("Scores");
    assert_shows("Level  Lives");
    press(PRESS_ENTER);
    run_ticks(1000);
    assert_shows("Lives 0");
    assert_shows("The end of the replay");
}

TEST(the_inspector_steps_through_its_phases_and_has_a_page_for_the_ship)
{
    SIT(.imp = WIDE);
    run_to_tick(5);
    type("/l");
    ck_assert_int_eq(ui_pace(&desk), 0);
    type("///////");
    assert_shows("Tick 6");
    assert_shows("9 moved");
    assert_shows("p resume");
    press('i');
    assert_shows("Inspect: ship");
    assert_shows("15.33 19.00");
    press(',');
    assert_shows("15.00 19.00");
}

TEST(a_slow_line_keeps_what_can_cost_a_life)
{
    SIT(.imp = DEADLY);
    desk.display.slow_line = true;
    desk.display.unicode = false;
    press('a');
    run_to_tick(12);
    ck_assert(ui_draw(&desk) && desk.look.sparse);
    int bullets = 0;
    EACH (const Shot, shot, desk_world()->shots) {
        Box box = board_point_box(&desk_game()->stage.board, shot->at);
        wchar_t glyph = canvas_cell(&desk.canvas, box.x, box.y)->glyph;
        ck_assert(shot->hostile ? glyph == 'O' : glyph != '|');
        bullets += shot->hostile;
    }
    ck_assert_int_gt(bullets, 0);
}

TEST_EACH(no_two_backdrops_look_alike, PALETTES * 2)
{
    Look look = {.palette = (Palette)(_i / 2)};
    Canvas canvases[BACKDROPS] = {{0}};
    int scale = 1 + _i % 2;
    Box box = {0, 0, 2 * BOARD_WIDTH * scale, BOARD_HEIGHT * scale};
    for (int i = 0; i < BACKDROPS; i++) {
        canvas_start(&canvases[i], box.width, box.height, (Style){0});
        sky_draw(&(Board){.canvas = &canvases[i],
                          .look = look,
                          .box = box,
                          .scale = scale},
                 (Backdrop)i, 0);
        for (int other = 0; other < i; other++) {
            int differences = 0;
            for (int at = 0; at < box.width * box.height; at++) {
                Cell a = canvases[i].cells[at];
                Cell b = canvases[other].cells[at];
                differences +=
                    a.glyph != b.glyph || !style_equal(a.style, b.style);
            }
            ck_assert_int_gt(differences, box.width / 2);
        }
    }
    for (int i = 0; i < BACKDROPS; i++)
        canvas_free(&canvases[i]);
}
END_TEST
