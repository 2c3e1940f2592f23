/* The rules of building, gold, powers, leaks and the commander that only some
 * maps have. The imp is at x = t / 10 after tick t. */
#include "sim/defence/levels.h"
#include "sim/tower.h"
/* This comes last, since it names a global that the others would shadow. */
#include "sim/scene.h"

#define TWO "format = 2;"
#define KNIGHT(post, keys) \
    TWO "post = " post \
        "; commanders = ( { name = \"knight\"; blocks = 0;" keys "} );"
#define HARMLESS "cooldown = 99999; shot = { damage = 0; };"
#define DEADLY "range = 1; cooldown = 99999; shot = { damage = 100; };"
#define BOMB \
    "powers = ( { name = \"bomb\"; cooldown = 900; radius = 1; shot = { " \
    "damage = 7; }; } );"
#define FIELD "entry = [0, 5]; exit = [29, 5]; strict_sales = true;"

static const Tower *tower_at(int x, int y)
{
    return world_tower_at(world, (Tile){x, y});
}

TEST(without_the_keys_the_old_rules_hold)
{
    PLAY(.map = TWO,
         .script = "build gun 3 3|relocate 3 3 4 4|build gun 9 5");
    EXPECT("refused", "why", "fixed terrain");
}

TEST(a_moved_tower_is_the_same_tower_and_costs_nothing)
{
    PLAY(.map = TWO "move_time = 25;", .gun = "clearance = 1;",
         .script = "build gun 3 3|build aid 9 9|target 3 3 weak|"
                   "relocate 3 3 3 3|relocate 3 3 3 5|relocate 3 3 9 9|"
                   "relocate 3 3 8 8|relocate 3 3 30 3|relocate 1 1 2 2|"
                   "relocate 3 3 4 3");
    EXPECT("refused", "why",
           "occupied terrain occupied clearance bounds empty");
    ck_assert_ptr_null(tower_at(3, 3));
    ck_assert_int_eq(tower_at(4, 3)->id, 1);
    ck_assert_int_eq(tower_at(4, 3)->targeting, WEAK);
    ck_assert_int_eq(tower_at(4, 3)->cooldown, 0);
    ck_assert_int_eq(world->gold, 800);
    then("undo");
    ck_assert_ptr_nonnull(tower_at(3, 3));
}

TEST(a_tower_that_moves_in_a_wave_waits_before_it_fires)
{
    PLAY(.map = TWO "move_time = 25;",
         .script = "build gun 20 15|wave|wait 10|relocate 20 15 3 4|wait 36");
    EXPECT("fire", "tick", "35 45");
    scene_expect_resumable(50);
}

TEST_EACH(a_wall_may_move_into_a_gap_unless_it_leaves_rubble, 2)
{
    PLAY(.map = TWO FIELD "move_time = 1;", .gun = "cost = 1;");
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (y != 4)
            then("build gun 9 %d", y);
    then(_i ? "wave|wait 5" : "wait 5");
    then("relocate 9 5 9 4");
    EXPECT("refused", "why", _i ? "seal" : "");
}

TEST(soldiers_follow_their_barracks)
{
    PLAY(.map = TWO "move_time = 1;", .aid = "soldiers = { count = 1; };",
         .script = "build aid 3 4|relocate 3 4 20 6");
    ck_assert(tile_equal(world->units.items[0].tile, (Tile){20, 5}));
}

TEST(a_wall_that_moves_in_a_wave_leaves_rubble)
{
    PLAY(.map = TWO FIELD "move_time = 1;",
         .script = "build gun 9 5|relocate 9 5 10 5|wave|wait 5|relocate 10 "
                   "5 20 9");
    EXPECT("rubble", "x y", "10:5");
    scene_expect_resumable(50);
}

/* It is stopped from tick 91. Its blows grow by a tenth after the second. */
TEST(a_walker_stops_at_a_tower_on_the_road_until_it_breaks)
{
    PLAY(.map = TWO, .gun = "road_health = 0.4; range = 0;",
         .imp = "melee = 10;", .script = "build gun 10 5|wave|run");
    EXPECT("dent", "tick damage health",
           "120:10:30 150:11:19 180:12:7 210:13:0");
    EXPECT("raze", "tick", "210");
    EXPECT("leak", "tick", "410");
}

TEST(a_flyer_passes_over_a_roadblock)
{
    PLAY(.map = TWO, .gun = "road_health = 1; range = 0;",
         .imp = "flies = true;", .script = "build gun 10 5|wave|run");
    EXPECT("leak", "tick", "290");
}

TEST(no_roadblock_holds_for_ever_and_it_is_repaired_after_the_wave)
{
    PLAY(.map = TWO "strict_sales = true;",
         .gun = "road_health = 100; range = 0;", .imp = "melee = 100;",
         .waves = 2, .script = "build gun 10 5|wave|wait 160");
    ck_assert_int_eq(tower_health(tower_at(10, 5)), 9790);
    ck_assert_int_eq(tower_refund(world, tower_at(10, 5)), 68);
    scene_expect_resumable(50);
    then("run");
    EXPECT("leak", "tick", "890");
    ck_assert_int_eq(tower_health(tower_at(10, 5)), 10000);
}

TEST(a_sold_tower_explodes_for_the_gold_that_is_lost)
{
    PLAY(.map = TWO, .gun = "explodes = 2; range = 0;",
         .posts = "imp 7 5, imp 9 5",
         .script = "build gun 5 4|build gun 5 5|sell 5 4|wave|wait 5|sell 5 "
                   "5|wait 5");
    scene_expect_resumable(2);
    then("wait 20");
    EXPECT("explode", "tick x y damage", "15:5:5:60");
    EXPECT("hit", "enemy damage", "1:60");
}

TEST(a_full_refund_buys_no_explosion)
{
    PLAY(.map = TWO, .gun = "explodes = 2;",
         .script = "wave|wait 50|build gun 5 4|sell 5 4|wait 20");
    EXPECT("explode", "tick", "");
    ck_assert_int_eq(world->gold, 1000);
}

TEST(a_broken_tower_explodes_for_all_that_it_cost)
{
    PLAY(.map = TWO, .gun = "explodes = 2; road_health = 0.01; range = 0;",
         .script = "build gun 10 5|wave|run");
    EXPECT("explode", "tick damage", "130:200");
    EXPECT("kill", "tick", "130");
}

TEST(the_limit_counts_the_towers_that_stand)
{
    PLAY(.map = TWO "tower_limit = 2;",
         .script = "build gun 1 1|build aid 2 1|build gun 3 1|sell 1 1|build "
                   "gun 3 1");
    EXPECT("refused", "why", "limit");
    ck_assert_ptr_nonnull(tower_at(3, 1));
}

TEST(walls_are_outside_the_limit)
{
    PLAY(.map = TWO "tower_limit = 1;", .aid = "wall = true;",
         .script = "build aid 1 1|build gun 2 1|build aid 3 1");
    ck_assert_int_eq(world->towers.count, 3);
}

#define TIER "{ name = \"t\"; cost = 1; adds = { range = 1; }; }"
#define BRANCH "(" TIER "," TIER "," TIER ")"

TEST(both_branches_can_reach_the_top)
{
    PLAY(.map = TWO,
         .gun = "both_branches = true; upgrades = { a = " BRANCH
                "; b = " BRANCH "; };",
         .script = "build gun 1 1");
    for (int i = 0; i < 2 * TIERS + 1; i++)
        then("upgrade 1 1 %c", 'a' + i % 2);
    EXPECT("refused", "why", "maxed");
    ck_assert_int_eq(tower_at(1, 1)->range, 10 * TILE);
}

TEST(a_paid_power_needs_gold_and_no_time)
{
    PLAY(.map = TWO BOMB "gold = 100; power_price = 1.5;",
         .script = "wave|wait 50|power bomb 5 5|power bomb 5 5|power bomb 5 "
                   "5|wait 1");
    EXPECT("refused", "why", "gold");
    EXPECT("hit", "damage", "7 7");
    ck_assert_int_eq(world->gold, 10);
}

TEST(unspent_gold_adds_damage_up_to_a_limit)
{
    PLAY(.map = TWO "gold = 600; hoard = 0.1;", .shot = "damage = 10;",
         .posts = "imp 7 5",
         .script = "build gun 5 5|wave|wait 5|build aid 25 15|wait 10");
    EXPECT("hit", "damage", "15 14");
    world->gold = AMOUNT_MAX;
    ck_assert_int_eq(hoard_bonus(world, 0), 3 * WHOLE);
}

TEST(the_first_leak_of_each_wave_starts_again_stronger)
{
    PLAY(.map = TWO "laps = 1;", .group = "count = 2; gap = 20;", .waves = 2,
         .script = "wave|wait 295");
    scene_expect_resumable(50);
    then("run");
    EXPECT("lap", "tick enemy health", "290:3:125");
    EXPECT("leak", "tick enemy health", "310:2:100 580:3:125");
    then("wave|run");
    ck_assert_int_eq(count_events("lap"), 2);
    ck_assert_int_eq(world->lives, 16);
}

TEST(a_second_lap_brings_no_more_offspring)
{
    PLAY(.map = TWO "laps = 1;", .imp = "sheds = 3; brood = \"orc\";",
         .orc = "lives = 0; speed = 0.5;",
         .gun = "uses = 2; cooldown = 280; range = 1.2;",
         .shot = "damage = 40;", .script = "build gun 10 4|wave|wait 450");
    EXPECT("lap", "kind health", "imp:75");
    EXPECT("hit", "enemy", "1 3");
    EXPECT("spawn", "kind", "imp orc imp orc");
}

TEST(what_the_commander_kills_walks_back_and_fights)
{
    PLAY(.map = KNIGHT("[20, 5]", DEADLY "turns = 0.8;"),
         .group = "count = 2; gap = 100;", .script = "wave|wait 210");
    EXPECT("turn", "tick enemy x health", "190:1:19:80");
    ck_assert_int_eq(world->turncoats.items[0].tile.x, 17);
    scene_expect_resumable(10);
    then("run");
    EXPECT("hit", "enemy damage", "1:100 2:40");
    ck_assert_int_eq(world->turncoats.count, 0);
}

TEST(a_flyer_makes_no_turncoat)
{
    PLAY(.map = KNIGHT("[20, 5]", "turns = 1; range = 2; shot = { damage = "
                                  "100; air = true; };"),
         .imp = "flies = true;", .script = "wave|run");
    EXPECT("kill", "enemy", "1");
    EXPECT("turn", "enemy", "");
}

#define SIDE_ROAD "{ points = ([0, 0], [29, 0]); weight = 0; },"
#define FOUR_SIDE_ROADS SIDE_ROAD SIDE_ROAD SIDE_ROAD SIDE_ROAD

TEST(a_turncoat_finds_the_gate_of_a_ninth_route)
{
    PLAY(.map =
             KNIGHT("[20, 5]", DEADLY
                    "turns = 1;") "routes = (" FOUR_SIDE_ROADS FOUR_SIDE_ROADS
                                  "{ points = ([0, 5], [29, 5]); } );",
         .group = "count = 2; gap = 100;", .script = "wave|wait 210");
    ck_assert_int_eq(world->turncoats.items[0].tile.x, 17);
}

TEST(a_kill_by_a_tower_makes_no_turncoat_and_one_by_the_ability_does)
{
    PLAY(.map = KNIGHT("[20, 5]", HARMLESS
                       "turns = 1; ability = { name = \"roar\"; cooldown = 9;"
                       "radius = 2; shot = { damage = 100; }; };"),
         .shot = "damage = 100;", .posts = "imp 7 5, imp 21 5",
         .script = "build gun 5 5|wave|wait 20|ability|wait 2");
    EXPECT("kill", "enemy", "1 2");
    EXPECT("turn", "enemy", "2");
}

/* The imp is twice as tough as its kind, so the fire is twice as hot. */
TEST(a_marching_commander_leaves_fire_for_four_seconds)
{
    PLAY(.map = KNIGHT("[7, 3]", HARMLESS "range = 0; trail = 3;"),
         .imp = "health = 500;", .posts = "imp 7 5, imp 8 5",
         .script = "march 7 8|march 7 3|wave|wait 30");
    ck_assert_int_eq(world->drops.count, 0);
    world->enemies.items[0].health = world->enemies.items[0].full_health =
        1000;
    then("march 7 8|wait 30");
    scene_expect_resumable(10);
    then("wait 300");
    EXPECT("hit", "enemy damage", "1:6 1:6 1:6 1:6 1:6 1:6 1:6 1:6 1:6");
    ck_assert_int_gt(count_events("burn"), 0);
    ck_assert_int_eq(world->drops.count, 0);
}

#define COINS(orders) \
    PLAY(.map = KNIGHT("[7, 10]", HARMLESS "range = 0; coins = 1;"), \
         .imp = "bounty = 9;", .shot = "damage = 100;", \
         .posts = "imp 7 5, orc 25 5", \
         .script = "build gun 5 5|wave|wait 10|" orders)

TEST(the_commander_collects_coins)
{
    COINS("march 7 6|wait 100");
    EXPECT("coins", "x y gold", "7:5:9");
    EXPECT("collect", "x y gold", "7:5:9");
    ck_assert_int_eq(world->gold, 918);
}

TEST(coins_that_lie_for_six_seconds_are_lost)
{
    COINS("wait 180|march 7 5|wait 100");
    ck_assert_int_eq(world->gold, 909);
}

TEST(the_end_of_a_wave_collects_the_coins_so_stalling_earns_nothing)
{
    COINS("build gun 24 4|run");
    ck_assert_int_eq(world->gold, 818);
    ck_assert_int_eq(world->drops.count, 0);
}

TEST(a_power_also_lands_on_the_commander)
{
    PLAY(.map = KNIGHT("[20, 5]", HARMLESS "range = 0; echoes = true;") BOMB,
         .posts = "imp 7 5, imp 20 5, imp 14 5",
         .script = "wave|wait 5|power bomb 7 5|wait 2");
    EXPECT("hit", "enemy damage", "1:7 2:7");
}

TEST(no_power_lands_on_a_commander_that_has_fallen)
{
    PLAY(.map = KNIGHT("[20, 5]", HARMLESS "range = 0; echoes = true;") BOMB,
         .posts = "imp 7 5, imp 20 5", .script = "wave|wait 5");
    world_commander(world, 0)->absent = 100;
    then("power bomb 7 5|wait 2");
    EXPECT("hit", "enemy damage", "1:7");
}

TEST(an_idle_tower_fires_from_the_commander_at_a_lower_rate)
{
    PLAY(.map = KNIGHT("[20, 7]", HARMLESS "range = 0; relays = 0.5;"),
         .posts = "imp 20 5", .script = "build gun 2 15|wave|wait 50");
    EXPECT("fire", "tick angle", "1:90 21:90 41:90");
    ck_assert_int_eq(count_events("hit"), 3);
    scene_expect_resumable(5);
    then("march 20 19|wait 200");
    ck_assert_int_eq(count_events("fire"), 3);
}

TEST(a_tower_with_a_target_of_its_own_is_not_relayed)
{
    PLAY(.map = KNIGHT("[20, 7]", HARMLESS "range = 0; relays = 0.5;"),
         .posts = "imp 20 5, imp 3 5",
         .script = "build gun 2 4|wave|wait 25");
    EXPECT("fire", "tick target", "1:2 11:2 21:2");
}
