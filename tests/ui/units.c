/* Commanders and soldiers on the screen, by keys and by mouse. */
#include "content/cards/hand.h"
#include "content/catalog.h"
#include "content/load.h"
#include "content/write.h"
#include "screens/together/menu.h"
#include "ui/desk.h"

#define CAMP_MAP(commanders) \
    "format = 2; name = \"Camp\"; post = [5, 4]; powers = ();" \
    "routes = ( { points = ([0, 2], [29, 2]); } );" \
    "towers = ( { name = \"camp\"; cost = 1; range = 3; cooldown = 30;" \
    "shot = { damage = 1; }; soldiers = { count = 3; }; } );" \
    "enemies = ( { name = \"imp\"; health = 99; speed = 3; melee = 999; } " \
    ");" \
    "waves = ( { groups = ( { enemy = \"imp\"; count = 1; } ); } );" \
    "commanders = ( { name = \"knight\"; returns = 90; shot = { damage = " \
    "1; };" \
    "ability = { name = \"roar\"; cooldown = 300; radius = 2;" \
    "shot = { damage = 1; }; }; }" commanders ");"

static Tile goal_of(int index)
{
    return desk_world()->units.items[index].goal;
}

TEST_EACH(a_key_sends_the_commander_and_its_goal_shows, PALETTES)
{
    desk_play(CAMP_MAP(""));
    desk.display = (Display){80, 24, (Palette)_i, .unicode = _i == RICH};
    move_to(9, 5);
    ck_assert(tile_shows((Tile){5, 4}, '@'));
    press('y');
    ck_assert(tile_shows((Tile){9, 5}, '@'));
    assert_shows("Knight");
    press('n');
    move_to(20, 9);
    press('y');
    move_to(0, 9);
    ck_assert(tile_shows((Tile){9, 5}, '@'));
    ck_assert(tile_shows((Tile){20, 9}, '('));
}

TEST(the_ability_and_a_fall_count_down)
{
    desk_play(CAMP_MAP(""));
    move_to(5, 2);
    type("yY");
    assert_shows("only during a wave");
    assert_shows("Y Roar");
    type("nY");
    assert_shows("Y 10s");
    run_ticks(75);
    assert_shows("The knight has fallen, and returns in 3s.");
    assert_shows("@3s");
}

TEST(two_clicks_send_a_commander_or_soldiers)
{
    desk_play(CAMP_MAP(""));
    mouse_on_tile(INPUT_CLICK, (Tile){5, 4});
    mouse_on_tile(INPUT_CLICK, (Tile){12, 8});
    ck_assert(tile_equal(goal_of(0), (Tile){12, 8}));
    move_to(20, 4);
    type("1\nx");
    mouse_on_tile(INPUT_CLICK, (Tile){20, 2});
    mouse_on_tile(INPUT_CLICK, (Tile){21, 2});
    ck_assert(tile_equal(goal_of(3), (Tile){21, 2}));
}

TEST(the_target_key_moves_a_rally_point_within_range)
{
    desk_play(CAMP_MAP(""));
    move_to(20, 4);
    type("1\nx");
    assert_shows("&3");
    assert_shows("Move soldiers");
    type("tL");
    assert_shows("Too far");
    type("hhhhk\n");
    ck_assert(tile_equal(goal_of(1), (Tile){21, 3}));
}

TEST(a_choice_comes_first_only_if_the_map_has_one)
{
    desk_open();
    game_open_map(&desk, map_parse(CAMP_MAP(""), IGNORE_PROBLEMS), NORMAL);
    assert_hides("choose your commander");
    game_open_map(&desk, map_parse(CAMP_MAP(", \"witch\""), IGNORE_PROBLEMS),
                  HARD);
    assert_shows("Roar, every 10s");
    type("j\n");
    ck_assert_str_eq(world_commander(desk_world(), 0)->commander->name,
                     "witch");
    ck_assert_int_eq(desk_world()->difficulty, HARD);
}

TEST(a_newcomer_is_introduced_before_the_choice)
{
    desk_open();
    game_open_map(&desk, catalog_open("campaign:hurdles", IGNORE_PROBLEMS),
                  NORMAL);
    assert_shows("Wren. Ranger.");
    type("\033");
    assert_shows("choose your commander");
    type("j\n");
    assert_shows("Wave 0/");
}

TEST(the_player_who_opens_a_co_op_game_chooses_a_commander)
{
    desk_open();
    together_menu_open(&desk);
    type("\n\n\n");
    assert_shows("choose your commander");
    type("jj\n");
    assert_shows("ngineer");
}

TEST_EACH(no_commander_starts_on_the_word_keep, SEATS_MAX)
{
    desk_open();
    Map *map = hand_deal(catalog_open("classic", IGNORE_PROBLEMS),
                         (Deal){.commander = "marshal"}, IGNORE_PROBLEMS);
    map = hand_seat(map, _i + 1, IGNORE_PROBLEMS);
    game_open_trial(&desk, session_new(map, NORMAL, 1));
    desk.display = (Display){80, 24, MONO, .unicode = false};
    assert_shows("KEEP");
}

TEST(the_help_explains_every_mark_of_the_board)
{
    desk_play(CAMP_MAP(""));
    desk.display = (Display){80, 50, MONO, .unicode = false};
    type("?l");
    const char *signs = strstr(screen(), "Signs");
    for (Glyph glyph = 0; glyph < BOARD_MARKS; glyph++) {
        Phrase entry = phrase(" %c ", (char)look_glyph(desk.look, glyph));
        assert_contains(signs, entry.text);
    }
}

/* The third wave takes the top road, and 10 seconds later the bottom one. */
TEST(a_wave_shows_its_commander_the_road_of_the_next_group)
{
    desk_open();
    Session *session = session_new(
        catalog_open("campaign:ridge", IGNORE_PROBLEMS), NORMAL, 1);
    session_skip_to_wave(session, 3);
    game_open_trial(&desk, session);
    desk.display = (Display){80, 24, MONO, .unicode = false};
    press('n');
    run_ticks(2 * TICKS_PER_SECOND);
    ck_assert(!strstr(screen_row(2), ">>"));
    assert_contains(screen_row(18), ">>");
    press(' ');
    move_to(9, 17);
    press('y');
    assert_shows("The marshal marches to 9 17.");
    press(' ');
    run_ticks(9 * TICKS_PER_SECOND);
    ck_assert(!strstr(screen_row(18), ">>"));
}

/* A blow does 1, and so does the roar. */
TEST(the_chart_of_damage_counts_a_commander_and_its_ability)
{
    desk_play(CAMP_MAP(""));
    move_to(2, 2);
    type("yn");
    for (int i = 0; i < 99 && !desk_world()->dealt[DEALT_BY_COMMANDERS]; i++)
        run_ticks(1);
    press('Y');
    run_ticks(15);
    ck_assert_int_eq(desk_world()->dealt[DEALT_BY_COMMANDERS], 2);
    run_ticks(20 * TICKS_PER_SECOND);
    assert_contains(strstr(screen(), "Damage done"), "@ Knight");
}

TEST(a_commander_has_its_own_sprite_in_a_game_and_its_record)
{
    Map *map = map_parse(
        CAMP_MAP(
            ", \"marshal\", \"ranger\", \"engineer\", \"witch\","
            "{ name = \"elf\"; like = \"ranger\"; sprite = ( \"#w\" ); }"),
        IGNORE_PROBLEMS);
    char *text = map_write(map);
    Map *read = map_parse_whole(text, IGNORE_PROBLEMS);
    for (int i = 0; i < map->commanders.count; i++)
        for (int j = 0; j < map->commanders.count; j++)
            ck_assert_int_eq(!memcmp(&map->commanders.items[i].picture,
                                     &read->commanders.items[j].picture,
                                     sizeof(Sprite)),
                             i == j);
    free(text);
    map_free(read);
    map_free(map);
}
