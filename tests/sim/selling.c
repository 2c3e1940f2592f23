/* Selling and rebuilding never beats leaving a tower standing. */
#include "sim/scene.h"

#define STRICT "format = 2; strict_sales = true;"

/* A wall across the board, with a door at the top and one at the bottom. */
#define DOORS \
    STRICT "entry = [0, 1]; exit = [8, 1];" \
           "terrain = (\".........\", \"....#....\", \".........\");"

TEST(one_built_during_a_wave_starts_with_its_whole_cooldown)
{
    PLAY(.map = STRICT, .posts = "imp 7 5",
         .script = "build gun 7 4|wave|build gun 7 6|wait 5|build gun 6 4|"
                   "wait 10");
    EXPECT("fire", "tick tower", "1:1 10:2 11:1 15:3");
}

TEST(format_1_keeps_its_loaded_guns)
{
    PLAY(.posts = "imp 7 5", .script = "wave|wait 5|build gun 7 4|wait 1");
    EXPECT("fire", "tick", "6");
}

#define SLOWER \
    "upgrades = { a = ( { name = \"Big\"; cost = 1;" \
    "adds = { cooldown = 20; }; } ); };"

TEST(no_rhythm_of_rebuilding_fires_more_than_standing_does)
{
    for (int upgrades = 0; upgrades <= 1; upgrades++) {
        const char *buy =
            upgrades ? "build gun 7 4|upgrade 7 4 a" : "build gun 7 4";
        Scene scene = {.map = STRICT "gold = 100000;",
                       .posts = "imp 7 5",
                       .imp = "health = 9999;",
                       .gun = SLOWER};
        scene_play(scene);
        then("%s|wave|wait 120", buy);
        int standing = count_events("fire");
        for (int every = 1; every <= 40; every++) {
            scene_play(scene);
            then("%s|wave", buy);
            for (int i = 0; i < 120 / every; i++)
                then("wait %d|sell 7 4|%s", every, buy);
            EXPECT("refused", "why", "");
            ck_assert_int_le(count_events("fire"), standing);
        }
    }
}

TEST(a_stun_can_not_be_sold_off)
{
    PLAY(.map = STRICT, .posts = "imp 7 5",
         .imp = "gun = { range = 3; cooldown = 99;"
                "shot = { speed = 30; reach = 3; stun = 20; }; };",
         .script = "build gun 7 4|wave|wait 20|sell 7 4|wait 1|sell 7 4");
    EXPECT("refused", "tick why", "20:stunned");
    EXPECT("sell", "tick", "21");
}

TEST(nor_can_a_shot_be_dodged)
{
    PLAY(.map = STRICT, .posts = "imp 7 5",
         .imp = "gun = { range = 3; cooldown = 99;"
                "shot = { speed = 3; reach = 3; stun = 20; }; };",
         .script = "build gun 7 3|build gun 1 1|wave|wait 5|sell 7 3|"
                   "sell 1 1|wait 20");
    EXPECT("refused", "tick why", "5:stunned");
    EXPECT("sell", "tower", "2");
    EXPECT("stun", "tower", "1");
}

#define MARKS(keys) \
    .map = STRICT, .posts = "imp 6 5", .gun = "range = 1;", \
    .imp = "attack = { cooldown = 500; warning = 30; stun = 40; " keys " };"

TEST(a_tower_that_is_shielded_has_no_shot_to_dodge)
{
    PLAY(.map = STRICT, .posts = "imp 7 5", .aid = "shields = true;",
         .imp = "gun = { range = 3; cooldown = 99;"
                "shot = { speed = 3; reach = 3; stun = 20; }; };",
         .script = "build gun 7 3|build aid 7 1|wave|wait 5");
    ck_assert_int_gt(count_events("shoot"), 0);
    then("sell 7 3");
    EXPECT("sell", "tower", "1");
}

TEST(nor_a_blow_by_any_tower_that_it_covers)
{
    PLAY(MARKS("radius = 1;"),
         .script = "build gun 4 3|build gun 5 3|build gun 9 3|wave|wait 30|"
                   "sell 4 3|sell 5 3|sell 9 3|wait 1");
    EXPECT("refused", "why", "stunned stunned");
    EXPECT("sell", "tower", "3");
    EXPECT("stun", "tower", "2 1");
}

TEST(one_that_would_not_be_left_standing_can_be_sold)
{
    PLAY(MARKS("razes = true;"),
         .script = "build gun 4 3|wave|wait 30|sell 4 3");
    EXPECT("sell", "tower", "1");
}

#define WEARING \
    "uses = 4; renews = true; upgrades = { a = ( { name = \"Endless\";" \
    "cost = 50; adds = { uses = -4; }; } ); };"

TEST(the_refund_shrinks_with_the_uses_and_no_free_upgrade_hides_that)
{
    Scene scene = {.map = STRICT,
                   .posts = "imp 7 5",
                   .gun = WEARING,
                   .script = "build gun 7 4|wave|wait 12"};
    scene_play(scene);
    then("sell 7 4");
    EXPECT("sell", "refund", "35");
    scene_play(scene);
    then("upgrade 7 4 a|sell 7 4");
    EXPECT("sell", "refund", "85");
}

TEST(rebuilding_earns_no_more_income)
{
    PLAY(.map = STRICT, .aid = "boost = 1; income = 9;",
         .script = "build aid 1 1|wave|wait 289|sell 1 1|build aid 1 1|run");
    EXPECT("clear", "reward", "9");
    ck_assert_int_eq(world->gold, 1000 - 100 - 30 + 9);
}

TEST(a_wall_sold_in_a_wave_is_rubble_until_no_wave_runs)
{
    PLAY(.map = DOORS, .waves = 3, .gun = "range = 0;",
         .script = "build gun 4 0|wave|wait 5|sell 4 0|build gun 4 2|wait 60|"
                   "wave|wait 60");
    EXPECT("rubble", "x y", "4:0");
    EXPECT("refused", "why", "seal");
    EXPECT("clear", "wave", "1");
    ck_assert_int_eq(maze_steps(&world->maze, (Tile){4, 0}), MAZE_WALL);
    scene_expect_resumable(0);
    then("run|build gun 4 2");
    EXPECT("build", "y", "0 2");
    ck_assert_ptr_null(strstr(events("step", "x y"), "4:0"));
}

TEST(a_sale_that_is_refunded_in_full_leaves_none)
{
    PLAY(.map = DOORS, .script =
                           "build gun 4 0|wave|sell 4 0|wait 5|build gun 4 2|"
                           "sell 4 2");
    EXPECT("sell", "refund", "100 100");
    EXPECT("rubble", "x", "");
}

TEST(nor_does_one_between_waves_on_a_road_map_or_of_what_was_no_wall)
{
    PLAY(.map = DOORS, .waves = 2, .aid = "on = \"road\";",
         .script = "build gun 4 0|build aid 4 2|wave|wait 1|sell 4 2|run|"
                   "sell 4 0");
    EXPECT("sell", "refund", "70 70");
    EXPECT("rubble", "x", "");
    PLAY(.map = STRICT, .script = "build gun 4 0|wave|wait 1|sell 4 0");
    EXPECT("rubble", "x", "");
}

TEST(a_sale_in_the_tick_of_the_call_goes_by_which_came_first)
{
    PLAY(.map = DOORS, .waves = 2,
         .script = "build gun 4 0|build gun 2 0|wave|run|sell 2 0|wave|"
                   "sell 4 0");
    EXPECT("rubble", "x", "4");
}

TEST(rubble_stays_under_what_is_built_on_it)
{
    PLAY(.map = DOORS, .script =
                           "build gun 4 0|wave|wait 1|sell 4 0|build gun 4 0|"
                           "sell 4 0|build gun 4 2");
    EXPECT("sell", "refund", "70 100");
    EXPECT("refused", "why", "seal");
}

TEST(a_free_wall_is_no_door)
{
    PLAY(.map = DOORS, .gun = "cost = 0;",
         .script = "build gun 4 0|wave|wait 1|sell 4 0|build gun 4 2");
    EXPECT("refused", "why", "seal");
}

/* After tick 12 the imp has left the centre of 1 1 for 2 1. */
TEST(a_wall_that_has_turned_an_enemy_is_not_refunded_in_full)
{
    PLAY(.map = DOORS, .script = "wave|wait 12|build gun 2 1|sell 2 1");
    EXPECT("sell", "refund", "70");
    EXPECT("rubble", "x y", "2:1");
}

TEST(nor_is_one_that_has_made_a_mouse_forget)
{
    PLAY(.map = DOORS, .imp = "explores = true;",
         .script = "wave|wait 28|build gun 1 1|sell 1 1");
    EXPECT("sell", "refund", "70");
}

TEST(undoing_a_sale_gives_back_the_tower_as_it_was)
{
    PLAY(.map = DOORS, .script = "build gun 4 0|wave|wait 25");
    int cooldown = world->towers.items[0].cooldown;
    ck_assert_int_gt(cooldown, 0);
    then("sell 4 0|undo");
    ck_assert_int_eq(world->towers.items[0].cooldown, cooldown);
    ck_assert(!world->land.rubble[0][4]);
}

TEST(a_map_sets_the_refund_or_forbids_selling)
{
    const char *script = "build gun 1 1|wave|wait 1|sell 1 1";
    PLAY(.map = "format = 2; resale = 0.25;", .script = script);
    EXPECT("sell", "refund", "25");
    PLAY(.map = "format = 2; sells = false;", .script = script);
    EXPECT("refused", "why", "unsold");
}

TEST(a_map_of_format_1_has_strict_sales_only_if_it_asks)
{
    const char *script =
        "wave|wait 1|build gun 5 5|wait 1|sell 5 5|build gun 5 5|wait 11";
    PLAY(.posts = "imp 6 5", .script = script);
    EXPECT("fire", "tick", "2 3 13");
    PLAY(.map = "strict_sales = true;", .posts = "imp 6 5", .script = script);
    EXPECT("fire", "tick", "12");
}
