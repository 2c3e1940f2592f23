/* Making what only format 2 has. */
#include "base/file.h"
#include "content/catalog.h"
#include "content/write.h"
#include "edit/author.h"
#include "screens/edit/new_map.h"
#include "sim/land.h"

static const char *text_now(void)
{
    return draft_text(&author_editor()->document.draft);
}

static Terrain terrain_at(int wave, int x, int y)
{
    Land land = land_at_wave(author_map(), wave, NULL);
    return land_terrain(&land, (Tile){x, y});
}

TEST(format_1_stays_until_its_author_asks)
{
    author_open(SMALL_MAP);
    press('^');
    mark(3, 0);
    assert_shows("that needs format 2");
    ck_assert_str_eq(text_now(), SMALL_MAP);
    type("\t\t");
    click("Format");
    type("+^");
    mark(3, 0);
    press('f');
    mark(4, 0);
    assert_contains(text_now(), "format = 2;");
    assert_contains(text_now(), "\"...^T.......\"");
}

TEST(gates_are_added_moved_and_erased_with_their_groups)
{
    author_open(NULL);
    press('i');
    mark(5, 0);
    mark(9, 0);
    press('o');
    mark(5, 19);
    press('2');
    mark(9, 0);
    mark(12, 0);
    assert_contains(text_now(), "more_entries = ([5, 0], [12, 0]);");
    assert_contains(text_now(), "more_exits = ([5, 19]);");
    type("\tlllll\n3\n3");
    mark(5, 0);
    assert_contains(text_now(), "more_entries = ([12, 0]);");
    ck_assert_int_eq(author_map()->waves.items[0].groups.items[0].route, 2);
}

TEST(painting_a_later_wave_makes_a_change_and_painting_back_takes_it_away)
{
    author_open(NULL);
    type(">>5");
    mark(4, 4);
    assert_shows("from wave 3 on");
    ck_assert_int_eq(terrain_at(2, 4, 4), GROUND);
    ck_assert_int_eq(terrain_at(3, 4, 4), WATER);
    press('4');
    mark(4, 4);
    ck_assert_ptr_null(strstr(text_now(), "changes"));
}

TEST(a_way_opens_and_closes_but_never_the_last)
{
    author_open(NULL);
    press('i');
    mark(5, 0);
    type(">>O>>C");
    for (int wave = 1; wave <= 6; wave++)
        ck_assert_int_eq(map_way_is_closed(author_map(), 1, wave),
                         wave < 3 || wave >= 5);
    walk_to(0, 10);
    press('C');
    assert_shows("Not done: at wave 5 every route or entry is closed");
}

TEST(the_theme_and_the_powers_are_chosen)
{
    author_open(NULL);
    type("\t\t");
    click("Theme");
    press('\n');
    click("ember");
    assert_contains(text_now(), "theme = \"ember\";");
    int had = author_map()->powers.count;
    click("Power 1");
    press('\n');
    click("none");
    ck_assert_int_eq(author_map()->powers.count, MAX(had - 1, 0));
    type("\nj\n");
    ck_assert_int_ge(author_map()->powers.count, 1);
    assert_contains(text_now(), author_map()->powers.items[0].name);
}

TEST(a_new_tower_joins_the_others_and_its_model_stays_as_it_was)
{
    author_open(NULL);
    int had = author_map()->towers.count;
    TowerDef first = author_map()->towers.items[0];
    type("\t\t\ta\nsling\n\n77\nlll\n9\n");
    ck_assert_int_eq(author_map()->towers.count, had + 1);
    const TowerDef *sling = ARRAY_LAST(author_map()->towers);
    ck_assert_str_eq(sling->name, "sling");
    ck_assert_int_eq(sling->cost, 77);
    ck_assert_int_eq(sling->stats[0][0].gun.shot.damage, 9);
    ck_assert_int_eq(sling->tiers[0], first.tiers[0]);
    ck_assert_int_eq(author_map()->towers.items[0].cost, first.cost);

    click(first.name);
    press('d');
    ck_assert_int_lt(map_find_tower(author_map(), first.name), 0);
    ck_assert_int_eq(author_map()->towers.count, had);
    press('a');
    click(first.name);
    ck_assert_int_ge(map_find_tower(author_map(), first.name), 0);
}

TEST(a_tower_and_an_enemy_of_format_1_change_and_it_stays_format_1)
{
    author_open("format = 1; name = \"M\"; entry = [0, 3]; exit = [29, 3];");
    int had = author_map()->towers.count;
    type("\t\t\tj\n31\n\t\n44\nl+");
    ck_assert_int_eq(author_map()->format, 1);
    ck_assert_int_eq(author_map()->towers.count, had);
    ck_assert_int_eq(author_map()->towers.items[1].cost, 31);
    ck_assert_int_eq(author_map()->enemies.items[0].health, 44);
    press('d');
    ck_assert_ptr_null(strstr(text_now(), "enemies"));
}

TEST(changing_a_number_keeps_all_else_that_the_file_says_of_the_kind)
{
    author_open("format = 2; name = \"M\"; entry = [0, 3]; exit = [29, 3];\n"
                "towers = ({ name = \"bow\"; like = \"dart\"; about = \"a "
                "\\\"b\\\"\"; on = [\"ground\", \"water\"]; sees = true;"
                "shot = { slow = 0.125; }; upgrades = { a = ({ name = \"U\"; "
                "cost = 1; adds = { loot = 2; }; }); }; });");
    char *before = map_write(author_map());
    type("\t\t\tlll+");
    ck_assert_ptr_nonnull(strstr(text_now(), "damage"));
    press('-');
    char *after = map_write(author_map());
    ck_assert(strcmp(before, after) == 0);
    free(before);
    free(after);
}

TEST(a_trial_starts_at_any_wave_with_the_gold_of_those_before)
{
    author_open("format = 2; name = \"M\"; entry = [0, 3]; exit = [29, 3];"
                "gold = 100; reward = 10; raise = 1; enemies = ({ name = "
                "\"walker\"; bounty = 2; });"
                "waves = ({ groups = ({ enemy = \"walker\"; count = 5; }); "
                "}, { groups = ({ enemy = \"walker\"; count = 7; }); },"
                "{ groups = ({ enemy = \"walker\"; count = 1; }); });");
    type("\tjjP");
    assert_shows("Gold 147");
    type("1\nzn");
    assert_shows("Wave 3/3");
    run_wave();
    assert_shows("Victory");
}

TEST(a_versus_map_is_copied_from_its_pack_and_edited_as_one_half)
{
    char *text =
        must_have(new_map_text("versus:yard", "Mine", &(Problems){0}));
    author_open(text);
    free(text);
    ck_assert_int_eq(author_map()->width, SIDE_WIDTH);
    press('5');
    mark(2, 2);
    press('s');
    Map *map = must_have(catalog_open(path_of("map.cfg"), &(Problems){0}));
    ck_assert(map_is_versus(map));
    ck_assert_int_eq(map_terrain(map, (Tile){2 + SIDE_WIDTH, 2}), WATER);
    map_free(map);
}

TEST(a_map_in_a_packs_folder_has_what_the_pack_shares)
{
    ck_assert(
        file_replace(path_of("pack.cfg"),
                     "format = 2; name = \"P\"; maps = (\"map\"); "
                     "more_towers = ({ name = \"bow\"; like = \"dart\"; });",
                     &(Problems){0}));
    author_open("format = 2; name = \"M\"; entry = [0, 3]; exit = [29, 3]; "
                "towers = (\"bow\");");
    type("\t\t\t\n12\n");
    assert_shows("This changes only this map.");
    type("q");
    assert_contains(file_text("map.cfg"), "{ name = \"bow\"; cost = 12; }");
}

TEST(a_post_brings_the_standard_commanders_and_can_be_taken_away)
{
    author_open(NULL);
    press('@');
    mark(5, 4);
    assert_contains(text_now(), "post = [5, 4];");
    ck_assert_int_eq(author_map()->commanders.count, 4);
    mark(5, 4);
    assert_lacks(text_now(), "post =");
}
