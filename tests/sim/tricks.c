/* Enemies that dive, are carried, charge, harden, endure and cover. */
#include "sim/tricks.h"

#include "session/state.h"
#include "sim/scene.h"
#include "sim/tick.h"

#define SECOND "format = 2;"
#define ALL_ALONG .gun = "range = 40;", .shot = "speed = 600; reach = 40;"

static Enemy *imp(void)
{
    return &world->enemies.items[0];
}

TEST(a_diver_goes_under_when_hurt_and_must_rest_before_it_goes_again)
{
    PLAY(.map = SECOND, .imp = "dives = 5; rests = 3;",
         .gun = "range = 40; cooldown = 1;",
         .shot = "speed = 600; reach = 40;",
         .script = "build gun 8 4|wave|wait 120");
    EXPECT("dive", "x", "0 8");
    EXPECT("surface", "x", "5");
    then("wait 1");
    int64_t health = imp()->health;
    then("wait 3");
    ck_assert_int_eq(imp()->health, health);
    ck_assert_int_lt(health, 80);
}

TEST(splash_misses_one_under_the_ground_but_its_burn_goes_on)
{
    PLAY(.map = SECOND, .posts = "imp 6 5, orc 7 5",
         .orc = "carried = 1; speed = 0.001;", .shot = "splash = 3;",
         .script = "build gun 5 5|wave|wait 11");
    EXPECT("hit", "enemy", "1 1");
    PLAY(.map = SECOND, .imp = "dives = 20;", .shot = "burn = 5;",
         .script = "build gun 0 4|wave|wait 100");
    EXPECT("burn", "health", "94 89 84");
    ck_assert_int_eq(count_events("hit"), 1);
}

TEST(nobody_is_out_of_reach_on_the_last_stretch)
{
    PLAY(.map = SECOND, .imp = "dives = 1000;", ALL_ALONG,
         .script = "build gun 0 4|wave|run");
    EXPECT("dive", "x", "0");
    EXPECT("surface", "x", "26");
    PLAY(.map = SECOND, .imp = "carried = 1;", .script = "wave|run");
    EXPECT("drop", "x", "26");
}

TEST_EACH(one_that_is_carried_is_first_shot_where_it_drops, 2)
{
    PLAY(.map = _i ? SECOND " entry = [0, 5]; exit = [29, 5];" : SECOND,
         .imp = "carried = 0.5;", ALL_ALONG,
         .script = "build gun 14 3|wave|wait 140");
    EXPECT("drop", "tick x", "135:14");
    EXPECT("fire", "tick", "135");
}

TEST(one_that_tunnels_is_in_reach_only_at_the_ends_of_its_way)
{
    PLAY(.map = SECOND, .imp = "tunnels = 0.3;",
         .script = "build gun 17 4|wave|run");
    EXPECT("dive", "x", "9");
    EXPECT("surface", "x", "26");
    EXPECT("fire", "tick", "");
}

TEST(a_charger_gains_speed_until_it_is_hurt)
{
    PLAY(.map = SECOND, .imp = "charges = 0.25;", .script = "wave|wait 5");
    ck_assert_int_eq(imp()->speed, 3750);
    then("wait 60");
    ck_assert_int_eq(imp()->haste, CHARGE_MAX);
    PLAY(.map = SECOND, .imp = "charges = 0.25; health = 1000;",
         .gun = "range = 40; cooldown = 1;",
         .shot = "speed = 600; reach = 40;",
         .script = "build gun 8 4|wave|run");
    EXPECT("leak", "tick", "290");
}

TEST(one_that_hardens_is_beaten_by_two_types_in_turn)
{
    PLAY(.map = SECOND, .posts = "imp 6 5", .imp = "hardens = 0.75;",
         .shot = "damage = 8;", .aid_shot = "damage = 8; type = \"blast\";",
         .script = "build gun 5 5|wave|wait 21");
    EXPECT("hit", "damage", "8 2 2");
    then("build aid 7 4|wait 11");
    EXPECT("hit", "damage", "8 2 2 8 8 8");
}

TEST(one_that_endures_takes_as_many_tiles_however_hard_it_is_hit)
{
    PLAY(.map = SECOND, .imp = "endures = 0.1; health = 95;",
         .gun = "range = 40; cooldown = 1;",
         .shot = "speed = 600; reach = 40; damage = 500; burn = 500; "
                 "finish = 1;",
         .script = "build gun 5 4|wave|run");
    EXPECT("step", "x", "1 2 3 4 5 6 7 8 9");
    ck_assert_int_eq(count_events("kill"), 1);
}

TEST(a_shield_covers_neighbours_but_not_other_bearers)
{
    PLAY(.map = SECOND, .posts = "imp 6 5, orc 7 5, orc 8 5, imp 11 5",
         .orc = "covers = 0.6; health = 10;",
         .shot = "damage = 10; splash = 9;",
         .script = "build gun 5 5|wave|wait 11");
    EXPECT("hit", "enemy damage", "1:4 2:10 3:10 4:10 1:10 4:10");
}

TEST(phases_begin_once_each_and_in_order)
{
    PLAY(.map = SECOND, .posts = "imp 6 5",
         .imp = "brood = \"orc\"; speed = 0.002; "
                "phase2 = { below = 0.8; calls = 2; armour = 50; }; "
                "phase3 = { below = 0.5; calls = 1; pace = 2; };",
         .gun = "cooldown = 1000;", .shot = "damage = 60;",
         .script = "build gun 5 5|wave|wait 20");
    EXPECT("phase", "tick phase", "1:2 1:3");
    EXPECT("spawn", "kind", "imp orc orc orc");
    ck_assert_int_eq(imp()->armour, 50);
    ck_assert_int_eq(imp()->speed, 4);
    ck_assert_int_eq(imp()->def->family, 4);
}

/* Every trick at once, on a road and in a maze. */
TEST_EACH(a_game_of_tricks_goes_on_alike_from_any_saved_state, 2)
{
    PLAY(.map = _i ? SECOND " entry = [0, 5]; exit = [29, 5];" : SECOND,
         .imp = "health = 400; carried = 0.1; tunnels = 0.7; dives = 2; "
                "rests = 3; "
                "charges = 0.1; hardens = 0.5; endures = 0.2; "
                "brood = \"orc\"; phase2 = { below = 0.9; calls = 1; "
                "attack = { cooldown = 40; aim = \"ahead\"; count = 2; "
                "radius = 1; warning = 20; stun = 9; falters = 0.1; }; };",
         .orc = "covers = 0.5; burst = { radius = 2; warning = 9; stun = 9; "
                "}; attack = { cooldown = 90; warning = 60; razes = true; };",
         .group = "count = 4;", .shot = "damage = 30; burn = 3;",
         .script = "build gun 4 4|build gun 9 6|build gun 12 4|"
                   "build gun 15 6|build gun 20 4|wave");
    while (world_in_wave(world)) {
        World copy;
        char *text = state_write(world);
        ck_assert_ptr_null(state_read(&copy, game->map, text));
        sim_tick(&copy);
        then("wait 1");
        ck_assert_uint_eq(state_hash(&copy), state_hash(world));
        world_free(&copy);
        free(text);
    }
    ck_assert_int_gt(count_events("blow"), 0);
    ck_assert_int_gt(count_events("dive"), 0);
}

TEST(one_that_was_carried_needs_no_rest_before_it_dives)
{
    PLAY(.map = SECOND, .imp = "carried = 0.3; dives = 2; rests = 9;",
         ALL_ALONG, .script = "build gun 8 4|wave|wait 90");
    EXPECT("drop", "x", "8");
    EXPECT("dive", "x", "8");
}

TEST(under_two_shields_the_better_counts)
{
    PLAY(.map = SECOND, .posts = "imp 6 5, orc 7 5, orc 8 5",
         .orc = "covers = 0.6;", .script = "wave|wait 2");
    EnemyDef weaker = *world->enemies.items[2].def;
    weaker.covers = 200;
    world->enemies.items[2].def = &weaker;
    tricks_cover(world);
    ck_assert_int_eq(imp()->covered, 600);
}
