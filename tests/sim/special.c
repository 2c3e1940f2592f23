/* Towers' special rules: see sim/special/. */
#include "sim/scene.h"
#include "sim/special/places.h"

#define SECOND "format = 2;"
#define ONCE "cooldown = 999;"
#define SPECIAL(keys) "special = { " keys " };"
#define OPEN_MAP SECOND "entry = [0, 5]; exit = [29, 5];"

TEST(a_shot_bounces_off_the_edge_at_an_enemy_so_many_times)
{
    PLAY(.map = SECOND, .posts = "imp 2 5", .shot = "pierce = 2;",
         .gun = ONCE SPECIAL("bounces = 1;"),
         .script = "build gun 5 5|wave|wait 4");
    scene_expect_resumable(30);
    EXPECT("special", "rule tower shot x y", "bounce:1:2:0:5");
    EXPECT("hit", "shot", "1 2");
    ck_assert_int_eq(world->towers.items[0].dealt, 2);
}

TEST(a_shot_with_no_enemy_near_leaves_rock_as_from_a_mirror)
{
    PLAY(.map = SECOND "terrain = [\"..########\", \"..........\", "
                       "\"..........\", \"..........\", \"..........\", "
                       "\"..........\", \"..........\"];",
         .posts = "imp 0 5", .shot = "reach = 5;",
         .gun = ONCE "range = 9; facing = 45;" SPECIAL("bounces = 1;"),
         .script = "build gun 4 3|wave|wait 5");
    EXPECT("special", "rule x y", "bounce:6:1");
    ck_assert_int_eq(world->shots.count, 1);
    ck_assert_int_eq(angle_sector(world->shots.items[0].angle, 8), 7);
}

TEST(a_shot_with_pierce_left_returns_once_and_hits_again)
{
    PLAY(.map = SECOND, .posts = "imp 7 5", .shot = "pierce = 2; reach = 4;",
         .gun = ONCE SPECIAL("returns = true;"),
         .script = "build gun 5 5|wave|wait 5");
    scene_expect_resumable(30);
    EXPECT("hit", "shot", "1 2");
    EXPECT("expire", "tick shot", "4:1 8:2");
    PLAY(.map = SECOND, .posts = "imp 7 5",
         .gun = ONCE SPECIAL("returns = true;"),
         .script = "build gun 5 5|wave|wait 30");
    EXPECT("special", "rule", "");
}

#define MISSES \
    .map = SECOND, .shot = "damage = 7; reach = 2; count = 2;", \
    .gun = ONCE "range = 9; facing = 270;" SPECIAL("mines = 1.2;")

TEST(missed_shots_wait_on_the_road_one_to_a_tile)
{
    PLAY(MISSES, .script = "build gun 8 3|wave|wait 20");
    EXPECT("special", "rule x y", "lay:8:5 lay:7:5");
    scene_expect_resumable(100);
    EXPECT("hit", "tick damage", "65:7 75:7");
    ck_assert_int_eq(world->mines.count, 0);
    ck_assert_int_eq(world->towers.items[0].dealt, 14);
}

TEST(mines_ignore_flyers_and_go_with_their_tower)
{
    PLAY(MISSES, .imp = "flies = true;",
         .script = "build gun 8 3|wave|wait 120");
    ck_assert_int_eq(world->mines.count, 2);
    then("sell 8 3");
    ck_assert_int_eq(world->mines.count, 0);
}

TEST(a_shot_that_has_hit_leaves_no_mine)
{
    PLAY(.map = SECOND, .posts = "imp 7 5", .shot = "pierce = 2; reach = 3;",
         .gun = ONCE SPECIAL("mines = 3;"),
         .script = "build gun 5 5|wave|wait 20");
    EXPECT("hit", "shot", "1");
    EXPECT("special", "rule", "");
}

TEST(a_shot_over_another_gun_hits_again_with_its_effects)
{
    PLAY(.map = SECOND, .posts = "imp 8 5, orc 9 5", .shot = "damage = 10;",
         .gun = ONCE SPECIAL("prism = 0.5;"), .aid = "range = 1;",
         .aid_shot = "damage = 90; splash = 1.5; slow = 0.5;",
         .script = "build gun 5 5|build aid 6 5|wave|wait 2");
    scene_expect_resumable(10);
    EXPECT("hit", "enemy damage", "1:10 1:5 2:5");
    ck_assert_int_eq(world->enemies.items[1].slow_count, 1);
    ck_assert_int_eq(world->towers.items[0].dealt, 20);
}

TEST(a_hit_throws_a_walker_back_round_a_corner)
{
    PLAY(.map =
             SECOND "routes = ( { points = ([0, 5], [6, 5], [6, 15]); } );",
         .gun = ONCE "range = 1;" SPECIAL("throws = 3;"),
         .script = "build gun 7 6|wave|wait 75");
    EXPECT("special", "rule x y", "throw:4:5");
    scene_expect_resumable(200);
    EXPECT("leak", "tick", "190");
}

TEST_EACH(throws_end_after_ten_on_a_road_and_in_a_maze, 2)
{
    PLAY(.map = _i ? OPEN_MAP : SECOND, .imp = "health = 9999;",
         .gun = SPECIAL("throws = 5;"), .script = "build gun 9 3|wave");
    for (int i = 0; i < 120; i++)
        scene_expect_resumable(7);
    ck_assert_int_eq(count_events("special"), 10);
    ck_assert_int_eq(count_events("leak"), 1);
}
END_TEST

TEST_EACH(bosses_flyers_and_mice_are_not_thrown, 3)
{
    const char *kinds[] = {"boss = true;", "flies = true;",
                           "explores = true;"};
    PLAY(.map = OPEN_MAP, .imp = kinds[_i], .gun = SPECIAL("throws = 1;"),
         .script = "build gun 4 3|wave|wait 60");
    ck_assert_int_gt(count_events("hit"), 0);
    EXPECT("special", "rule", "");
}
END_TEST

TEST(overkill_is_tripled_once_and_goes_on_within_its_range)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, imp 9 5, imp 11 5, imp 14 5",
         .shot = "damage = 190;", .gun = ONCE SPECIAL("overkill = 2.5;"),
         .script = "build gun 7 4|wave|wait 5");
    EXPECT("hit", "enemy damage", "1:190 2:270 3:170");
    ck_assert_int_eq(world->towers.items[0].kills, 3);
}

/* Four share a spot, and one of those flies. */
TEST(overkill_goes_to_the_nearest_and_then_to_the_oldest)
{
    PLAY(.map = SECOND, .orc = "flies = true;",
         .posts =
             "imp 7 5, imp 7 6, imp 7 8, imp 7 6, orc 7 6, imp 7 6, imp 7 7",
         .shot = "damage = 400; air = false;",
         .gun = ONCE SPECIAL("overkill = 2.5;"),
         .script = "build gun 7 4|wave|wait 5");
    EXPECT("hit", "enemy", "1 2 4 6 7 3");
}

TEST(those_that_fire_has_passed_over_can_still_be_found)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, imp 7 5",
         .shot = "burn = 4; splash = 1;",
         .gun = "cooldown = 30;" SPECIAL("spreads = 2;"),
         .script = "build gun 7 4|wave|wait 70");
    EXPECT("hit", "enemy", "1 2 1 2 1 2");
}

TEST(fire_spreads_back_along_a_column_and_never_forward)
{
    PLAY(.map = SECOND, .group = "count = 3; gap = 15;", .shot = "burn = 4;",
         .gun = ONCE SPECIAL("spreads = 2;"),
         .script = "build gun 7 4|wave|wait 280");
    EXPECT("special", "rule enemy", "spread:2 spread:3");
    ck_assert_int_eq(world->towers.items[0].dealt, 1 + 3 * 3 * 4);
}

TEST_EACH(only_a_burning_enemy_bursts_into_its_killers_shots, 2)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, orc 4 5, orc 10 5",
         .imp = "health = 9;",
         .shot = _i ? "damage = 9; burn = 1;" : "damage = 9;",
         .gun = ONCE SPECIAL("sparks = 2;"),
         .script = "build gun 7 4|wave|wait 2");
    scene_expect_resumable(10);
    EXPECT("hit", "enemy damage", _i ? "1:9 2:9 3:9" : "1:9");
}
END_TEST

TEST_EACH(only_a_slowed_enemy_freezes_those_near_it, 2)
{
    PLAY(.map = SECOND, .group = "count = 3; gap = 15;",
         .shot = _i ? "damage = 100; slow = 0.5;" : "damage = 100;",
         .gun = ONCE SPECIAL("freezes = 40;"),
         .script = "build gun 9 4|wave|wait 400");
    EXPECT("leak", "enemy tick", _i ? "3:320 2:345" : "2:305 3:320");
}
END_TEST

/* Otherwise the cost would be the dead times the living. */
TEST(a_tick_has_only_so_many_freezes)
{
    PLAY(.map = SECOND, .imp = "health = 1;",
         .group = "count = 1000; gap = 0;", .shot = "slow = 0.5; splash = 1;",
         .gun = ONCE SPECIAL("freezes = 40;"),
         .script = "build gun 9 4|wave|wait 5");
    for (int i = 0; i < 900; i++)
        world->enemies.items[i].health = world->enemies.items[i].full_health =
            99;
    then("wait 70");
    ck_assert_int_eq(count_events("kill"), 100);
    ck_assert_int_eq(count_events("special"), 64 * 900);
}

TEST(a_boss_is_not_frozen)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, orc 8 5, imp 7 6",
         .orc = "boss = true;", .shot = "damage = 100; slow = 0.5;",
         .gun = ONCE SPECIAL("freezes = 40;"),
         .script = "build gun 7 4|wave|wait 9");
    EXPECT("special", "rule enemy", "freeze:3");
}

/* Their range is too short for them to fire. */
#define WIRES \
    .map = SECOND, .shot = "damage = 5;", .aid_shot = "damage = 8;", \
    .gun = "range = 0.5;" SPECIAL("wire = 4;"), \
    .aid = "range = 0.5; cost = 200;" SPECIAL("wire = 4;")

TEST(a_wire_needs_two_towers_near_enough_and_a_road_between)
{
    PLAY(WIRES, .script = "build gun 5 3|build gun 8 3|build gun 5 8");
    ck_assert_int_eq(world->wires.count, 0);
    then("build gun 5 7|wave|wait 20");
    scene_expect_resumable(100);
    EXPECT("hit", "tick damage", "45:15");
    then("sell 5 3");
    ck_assert_int_eq(world->wires.count, 0);
}

TEST(a_tile_of_wire_hits_once_for_the_tower_that_cost_most)
{
    PLAY(WIRES, .script = "build gun 5 4|build gun 5 6|build aid 5 7|wave|"
                          "wait 100");
    EXPECT("hit", "damage", "24");
    ck_assert_int_eq(world->towers.items[2].dealt, 24);
}

TEST(a_stunned_tower_gives_its_wire_no_power)
{
    PLAY(WIRES, .script = "build gun 5 4|build aid 5 6|wave");
    world->towers.items[1].stunned = 200;
    then("wait 100");
    EXPECT("hit", "damage", "");
}

TEST(a_duet_is_two_kinds_with_no_third_neighbour)
{
    const char *scripts[] = {"build aid 8 3", "build gun 8 3",
                             "build aid 8 3|build aid 10 3"};
    const int64_t dealt[] = {18, 9, 9};
    for (int i = 0; i < LENGTH(scripts); i++) {
        PLAY(.map = SECOND, .posts = "imp 7 5", .shot = "damage = 9;",
             .gun = ONCE SPECIAL("duet = true;"), .aid = "range = 1;");
        then("build gun 7 3|%s|wave|wait 9", scripts[i]);
        ck_assert_int_eq(world->towers.items[0].dealt, dealt[i]);
    }
}

TEST(a_stunned_partner_fires_no_duet)
{
    PLAY(.map = SECOND, .posts = "imp 7 5", .shot = "damage = 9;",
         .gun = ONCE SPECIAL("duet = true;"), .aid = "range = 1;",
         .script = "build gun 7 3|build aid 8 3|wave");
    world->towers.items[1].stunned = 200;
    then("wait 9");
    ck_assert_int_eq(world->towers.items[0].dealt, 9);
}

TEST(a_tower_that_waits_in_a_wave_saves_up_volleys)
{
    PLAY(.map = SECOND, .gun = "cooldown = 13;" SPECIAL("stores = 2;"),
         .script = "build gun 14 4|wait 1");
    ck_assert_int_eq(world->towers.items[0].stored, 0);
    then("wave|wait 50");
    ck_assert_int_eq(special_stored_volleys(world->towers.items), 2);
    scene_expect_resumable(80);
    EXPECT("fire", "tick", "103 106 109 116 129");
    then("run");
    ck_assert_int_eq(world->towers.items[0].stored, 0);
}

TEST(a_lone_tower_hits_from_across_the_board)
{
    PLAY(.map = SECOND, .gun = ONCE SPECIAL("lone = 5;"),
         .script = "build gun 15 19|wave|wait 40");
    ck_assert_int_eq(count_events("hit"), 1);
    then("build aid 21 19");
    ck_assert_int_eq(world->towers.items[0].range, LONE_RANGE);
    then("build aid 10 19");
    ck_assert_int_eq(world->towers.items[0].range, 4 * TILE);
}

TEST(the_longest_shot_can_be_saved)
{
    PLAY(.map = SECOND "terrain = [\"^......\", \".......\"];",
         .posts = "imp 3 1", .shot = "reach = 100;",
         .aid = "range = 1; extend = 100;",
         .script = "build gun 0 0|build aid 1 0|wave|wait 2");
    ck_assert_int_gt(world->shots.items[0].reach, 200 * TILE);
    scene_expect_resumable(10);
}

#define EVERY_RULE \
    SPECIAL( \
        "bounces = 5; returns = true; mines = 3; prism = 2; throws = 5; " \
        "overkill = 9; spreads = 5; sparks = 12; freezes = 300; " \
        "wire = 6; duet = true; stores = 9; lone = 3;")

TEST_EACH(with_every_rule_a_wave_ends_and_any_tick_can_be_saved, 4)
{
    PLAY(.map = _i % 2 ? OPEN_MAP : SECOND, .gun = EVERY_RULE,
         .aid = EVERY_RULE, .group = "count = 15; gap = 7;",
         .imp = "health = 400;", .shot = "pierce = 3; burn = 2; reach = 5;",
         .aid_shot = "slow = 0.5; lasts = 20; splash = 1;");
    Random random = {(uint64_t)_i};
    then("wave");
    for (int i = 0; i < 100 && world_in_wave(world); i++) {
        if (i < 8)
            then("build %s %d %d", i % 2 ? "gun" : "aid",
                 random_below(&random, 9), random_below(&random, 9));
        scene_expect_resumable(29);
    }
    ck_assert(!world_in_wave(world));
}
END_TEST
