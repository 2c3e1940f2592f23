/* What the screen shows of the rules that only some maps have. */
#include "ui/desk.h"

#define RULES_MAP(keys) \
    "format = 2; name = \"Rules\"; post = [12, 3]; gold = 500;" keys \
    "routes = ( { points = ([0, 2], [29, 2]); } );" \
    "towers = ( { name = \"gun\"; cost = 100; range = 0; cooldown = 30;" \
    "road_health = 1; explodes = 2; shot = { damage = 1; speed = 9; reach " \
    "= 1; }; } );" \
    "powers = ( { name = \"bomb\"; cooldown = 900; radius = 1; shot = { " \
    "damage = 1; }; } );" \
    "enemies = ( { name = \"imp\"; health = 99; speed = 3; melee = 10; " \
    "bounty = 5; } );" \
    "waves = ( { groups = ( { enemy = \"imp\"; count = 2; gap = 300; } ); " \
    "} );"

static void play_in(const char *map, int palette)
{
    desk_play(map);
    desk.display =
        (Display){80, 24, (Palette)palette, .unicode = palette == RICH};
}

static void build_at(int x, int y)
{
    move_to(x, y);
    type("1ex");
}

static void assert_tower_at(int x, int y)
{
    ck_assert_ptr_nonnull(world_tower_at(desk_world(), (Tile){x, y}));
}

TEST(a_tower_is_moved_by_keys_and_by_mouse)
{
    desk_play(RULES_MAP("move_time = 9;"));
    build_at(4, 6);
    type("nelll");
    assert_shows("Enter puts it here");
    ck_assert(tile_shows((Tile){7, 6}, 'G'));
    press('e');
    assert_tower_at(7, 6);

    mouse_on_tile(INPUT_CLICK, (Tile){7, 6});
    click("Enter Move");
    mouse_on_tile(INPUT_CLICK, (Tile){20, 9});
    assert_tower_at(20, 9);

    type("elxe");
    assert_tower_at(20, 9);
}

TEST_EACH(the_sidebar_has_the_figures_of_the_rules, PALETTES)
{
    play_in(
        RULES_MAP("tower_limit = 1; hoard = 0.1; laps = 2; power_price = 1;"),
        _i);
    build_at(4, 6);
    move_to(9, 9);
    assert_shows("1 of 1");
    assert_shows("+40%");
    assert_shows("Second laps 2 left");
    assert_shows("$30");
    type("1e");
    assert_shows("You can have only 1 tower.");
}

TEST_EACH(a_roadblock_shows_its_wounds_and_its_blast, PALETTES)
{
    play_in(RULES_MAP(""), _i);
    build_at(4, 2);
    press('n');
    run_ticks(65);
    assert_shows("90/100");
    assert_shows("Explodes");
    assert_shows("74 dmg");
    ck_assert(tile_shows((Tile){4, 2}, '-'));
    press('s');
    ck_assert(tile_shows((Tile){4, 5}, '*'));
}

TEST_EACH(coins_fire_and_turncoats_show_on_the_board, PALETTES)
{
    play_in(RULES_MAP("commanders = ( { name = \"knight\"; blocks = 0; range "
                      "= 5; turns = 1;"
                      "coins = 1; trail = 1; shot = { damage = 99; }; } );"),
            _i);
    press('n');
    run_ticks(102);
    ck_assert(tile_shows((Tile){7, 2}, '$'));
    ck_assert(tile_shows((Tile){4, 2}, '&'));
    move_to(20, 3);
    press('y');
    run_ticks(40);
    ck_assert(tile_shows((Tile){13, 3}, '*'));
}

TEST_EACH(a_towers_rows_are_plain_and_whole, PALETTES)
{
    play_in("format = 2; name = \"Rows\";"
            "routes = ( { points = ([0, 2], [29, 2]); } );"
            "towers = ( { name = \"gun\"; cost = 1; range = 1; cooldown = 9;"
            "  kill = { charges = 30; bursts = { any = 0.2; }; };"
            "  shot = { damage = 1; speed = 9; reach = 1; homing = 20;"
            "    bonus = { held = 0.8; armoured = 1.5; }; }; } );"
            "waves = ( { groups = ({ enemy = \"walker\"; count = 1; }); } );",
            _i);
    resize(80, 40);
    type("1");
    assert_shows("Shots follow the");
    assert_shows("Damage to held +80%");
    assert_shows("Damage to armoured");
    assert_shows("+150%");
    assert_shows("for 20% of their");
    assert_shows("powers by 1s");
}
END_TEST

TEST(a_row_or_a_chart_with_nothing_to_tell_is_left_out)
{
    desk_play(ROAD_MAP);
    resize(160, 46);
    assert_hides("Interest");
    type("n");
    run_ticks(5);
    assert_shows("Coming");
    assert_hides("Damage in wave");
    run_wave();
    type("n");
    run_wave();
    assert_shows("Defeat");
    assert_hides("Damage done");
}
