/* Units: how they walk, hold, fight, fall and return. The imp is at x = t /
 * 10 after tick t, so a knight at (10, 5) takes hold of it at tick 90. */
#include "sim/rules.h"
#include "sim/scene.h"
#include "sim/units/unit.h"

#define KNIGHT_AT(post, keys) \
    "format = 2; post = " post "; commanders = ( { name = \"knight\"; " keys \
    " } );"
#define KNIGHT(keys) KNIGHT_AT("[10, 5]", keys)
/* It strikes once at most, and for nothing. */
#define HARMLESS "cooldown = 99999; shot = { damage = 0; };"
#define BARRACKS "soldiers = { count = 3; health = 10; returns = 50; };"

/* A river with a bridge at the road, and an island in a lake. */
#define RIVER \
    "terrain = (\"....~.....\", \"..#.~..~~~\", \"..T.~..~.~\"," \
    "\"..^.~..~~~\", \"....~.....\", \"....~.....\");" \
    "routes = ( { points = ([0, 5], [9, 5]); } );"

static const Unit *knight(void)
{
    return world_commander(world, 0);
}

static void expect_at(const Unit *unit, int x, int y)
{
    ck_assert(unit->is_standing);
    ck_assert_int_eq(unit->tile.x, x);
    ck_assert_int_eq(unit->tile.y, y);
}

TEST(a_map_without_the_key_has_no_commander)
{
    PLAY(.script = "march 1 1|wave|ability");
    EXPECT("refused", "why", "unit unit");
    ck_assert_int_eq(world->units.count, 0);
}

TEST(the_usual_post_is_on_the_road_3_tiles_from_the_keep)
{
    PLAY(.map =
             "format = 2; commanders = ( { name = \"k\"; " HARMLESS "} );");
    expect_at(knight(), 26, 5);
}

/* Down 5, across 2 and up 5 are 12 tiles, at 10 ticks each. */
TEST(a_unit_walks_a_shortest_way_round_water_and_through_towers)
{
    PLAY(.map = RIVER KNIGHT_AT("[3, 0]", "blocks = 0;" HARMLESS),
         .imp = "speed = 0.001;",
         .script = "build aid 3 4|wave|march 5 0|wait 200");
    EXPECT("arrive", "tick x y", "120:5:0");
}

TEST(rock_forest_and_water_stop_it_and_hills_do_not)
{
    PLAY(.map = RIVER KNIGHT_AT("[3, 0]", HARMLESS),
         .script = "march 2 1|march 2 2|march 4 0|march 8 2|march 10 0|"
                   "march 2 3");
    EXPECT("refused", "why", "way way way way bounds");
    expect_at(knight(), 2, 3);
}

TEST(it_arrives_at_once_while_no_wave_runs)
{
    PLAY(.map = KNIGHT("speed = 0.1; blocks = 0;" HARMLESS), .waves = 2,
         .script = "march 3 9");
    expect_at(knight(), 3, 9);
    then("wave|march 20 15|wait 289");
    ck_assert(!knight()->is_standing);
    then("wait 1");
    expect_at(knight(), 20, 15);
}

TEST(it_turns_round_in_the_middle_of_a_step)
{
    PLAY(.map = KNIGHT_AT("[10, 9]", HARMLESS),
         .script = "wave|march 20 9|wait 13|march 10 9|wait 50");
    EXPECT("arrive", "tick", "26");
}

TEST(it_is_no_wall_in_a_maze)
{
    PLAY(.map =
             "entry = [0, 5]; exit = [29, 5];" KNIGHT("blocks = 0;" HARMLESS),
         .script = "wave|wait 1");
    ck_assert_int_eq(maze_steps(&world->maze, (Tile){0, 5}), 29);
    then("build aid 10 5");
    EXPECT("refused", "why", "");
}

TEST(it_holds_up_to_its_blocks_and_the_others_walk_past)
{
    PLAY(.map = KNIGHT("blocks = 2; health = 9999;" HARMLESS),
         .group = "count = 3; gap = 20;", .script = "wave|wait 400");
    EXPECT("hold", "tick unit enemy", "90:1:1 110:1:2");
    EXPECT("leak", "tick enemy", "330:3");
    ck_assert_int_eq(world->enemies.items[0].leg.along, 9 * TILE);
}

TEST(it_holds_from_beside_the_road_but_no_farther)
{
    PLAY(.map = KNIGHT_AT("[10, 6]", HARMLESS), .imp = "speed = 2.3;",
         .script = "wave|wait 200");
    ck_assert_int_eq(count_events("hold"), 1);
    PLAY(.map = KNIGHT_AT("[10, 7]", HARMLESS), .script = "wave|run");
    ck_assert_int_eq(count_events("hold"), 0);
}

TEST(a_marching_unit_holds_nothing)
{
    PLAY(.map = KNIGHT("speed = 0.5;" HARMLESS),
         .script = "wave|march 0 5|run");
    EXPECT("hold", "tick", "");
}

static const char *const NEVER_HELD[] = {"boss = true;", "flies = true;",
                                         "carried = 0.6;", "tunnels = 0.1;",
                                         "leaps = 3;"};

TEST_EACH(some_enemies_are_never_held, LENGTH(NEVER_HELD))
{
    PLAY(.map = KNIGHT(HARMLESS), .imp = NEVER_HELD[_i],
         .script = "wave|run");
    EXPECT("hold", "tick", "");
    EXPECT("leak", "tick", "290");
}

TEST(a_leaper_is_out_of_reach_until_it_has_passed)
{
    PLAY(.map = KNIGHT("range = 1; shot = { damage = 5; };"),
         .imp = "leaps = 3;", .script = "wave|run");
    EXPECT("leap", "tick x", "90:9");
    EXPECT("drop", "x", "12");
    EXPECT("hit", "tick", "");
}

TEST(an_enemy_that_digs_in_is_let_go)
{
    PLAY(.map = KNIGHT("range = 1; shot = { damage = 5; };"),
         .imp = "dives = 5; rests = 9;", .script = "wave|run");
    EXPECT("hold", "tick", "90");
    EXPECT("leak", "tick", "290");
}

TEST(a_unit_that_is_sent_elsewhere_lets_go)
{
    PLAY(.map = KNIGHT(HARMLESS),
         .script = "wave|wait 100|march 10 5|wait 10|march 10 9|run");
    EXPECT("leak", "tick", "310");
}

TEST(they_trade_blows_and_a_units_blows_are_hits)
{
    PLAY(.map = KNIGHT("range = 1; cooldown = 25; shot = { damage = 30; };"),
         .imp = "melee = 10; bounty = 3;", .script = "wave|run");
    EXPECT("hit", "tick damage unit", "90:30:1 115:30:1 140:30:1 165:30:1");
    EXPECT("wound", "tick damage health", "119:10:90 149:11:79");
    EXPECT("kill", "tick bounty", "165:3");
}

TEST(melee_has_a_default_above_zero)
{
    PLAY(.map = KNIGHT(HARMLESS), .imp = "health = 1;",
         .script = "wave|wait 120");
    EXPECT("wound", "damage", "1");
}

TEST(a_fall_costs_no_life_and_it_returns_to_its_post)
{
    PLAY(.map = KNIGHT_AT("[3, 9]", "returns = 45;" HARMLESS),
         .imp = "melee = 100;",
         .script = "march 10 5|wave|wait 130|march 1 1|wait 60");
    EXPECT("fall", "tick unit", "119:1");
    EXPECT("refused", "why", "fallen");
    EXPECT("rise", "tick unit", "164:1");
    ck_assert_int_eq(world->lives, 20);
    ck_assert_int_eq(unit_health(knight()), 100);
    expect_at(knight(), 3, 9);
}

TEST(it_returns_when_no_wave_runs)
{
    PLAY(.map = KNIGHT("returns = 9000;" HARMLESS), .imp = "melee = 100;",
         .waves = 2, .script = "wave|run");
    EXPECT("clear", "tick", "319");
    EXPECT("rise", "tick", "319");
}

TEST(it_is_healed_between_waves_and_not_before)
{
    PLAY(.map = KNIGHT(HARMLESS), .imp = "melee = 10;", .waves = 2,
         .script = "wave|wait 125|march 10 9|wait 100");
    ck_assert_int_eq(unit_health(knight()), 90);
    then("run");
    ck_assert_int_eq(unit_health(knight()), 100);
    ck_assert(world_is_quiet(world));
}

TEST(every_hold_ends_even_if_it_is_passed_from_hand_to_hand)
{
    PLAY(.map = KNIGHT("speed = 30;" HARMLESS), .imp = "melee = 0;",
         .script = "wave|wait 389|march 15 5|run");
    ck_assert_int_eq(count_events("hold"), 2);
    ck_assert_int_eq(count_events("break"), 1);
    EXPECT("leak", "tick", "888");
}

#define WALL(keys) \
    "format = 2; powers = ( { name = \"p\"; cooldown = 1; radius = 1; " \
    "holds = 1000000; } );" keys

TEST(so_does_a_barricades_if_the_map_says_so)
{
    PLAY(.map = WALL("holds_end = true;"),
         .script = "wave|power p 10 5|wait 2000");
    EXPECT("leak", "tick", "890");
    PLAY(.map = WALL(""), .script = "wave|power p 10 5|wait 2000");
    EXPECT("leak", "tick", "");
}

TEST(two_barricades_hold_for_as_long_as_one)
{
    PLAY(.map = WALL("holds_end = true;"),
         .script = "wave|power p 10 5|wait 5|power p 10 5|wait 2000");
    EXPECT("power", "x", "10 10");
    EXPECT("leak", "tick", "890");
}

TEST(gunners_shoot_at_units)
{
    PLAY(.map = KNIGHT_AT("[10, 7]", HARMLESS), .posts = "imp 10 5",
         .imp = "melee = 7; gun = { range = 3; cooldown = 900;"
                "shot = { speed = 3; reach = 4; homing = 5; }; };",
         .script = "build aid 13 5|wave|wait 5");
    EXPECT("shoot", "target unit", "0:1");
    scene_expect_resumable(30);
    EXPECT("wound", "enemy damage", "1:7");
}

#define MARKER \
    "boss = true; melee = 10;" \
    "attack = { cooldown = 900; warning = 20; radius = 1; stun = 50; };"

TEST(marks_hit_units_unless_they_move_away)
{
    PLAY(.map = KNIGHT_AT("[10, 8]", HARMLESS), .posts = "imp 10 5",
         .imp = MARKER, .script = "build aid 10 7|wave|wait 30");
    EXPECT("wound", "tick damage", "21:30");
    PLAY(.map = KNIGHT_AT("[10, 8]", HARMLESS), .posts = "imp 10 5",
         .imp = MARKER, .script = "build aid 10 7|wave|march 10 9|wait 30");
    EXPECT("wound", "tick", "");
}

TEST(a_taunt_draws_the_marks_away_from_towers)
{
    PLAY(.map = KNIGHT_AT("[13, 5]", "taunts = true;" HARMLESS),
         .posts = "imp 10 5", .imp = MARKER,
         .script = "build aid 10 7|wave|wait 30");
    EXPECT("mark", "x y", "13:5");
    EXPECT("stun", "tower", "");
}

/* The shots are slow and thin, so one that is led wrongly misses. */
TEST(towers_hit_a_walker_that_is_held_or_about_to_be)
{
    PLAY(.map = KNIGHT("health = 9999;" HARMLESS), .gun = "range = 6;",
         .shot = "speed = 4; radius = 0.2;",
         .script = "build gun 9 9|wave|wait 200|sell 9 9|wait 100");
    ck_assert_int_gt(count_events("fire"), 12);
    ck_assert_int_eq(count_events("hit"), count_events("fire") + 1);
}

TEST(and_one_that_will_find_the_unit_busy)
{
    PLAY(.map = KNIGHT("health = 9999;" HARMLESS),
         .gun = "range = 9; cooldown = 900;",
         .shot = "speed = 4; radius = 0.2;", .group = "count = 2; gap = 15;",
         .script = "wave|wait 88|build gun 12 9|target 12 9 last|wait 99");
    EXPECT("hit", "enemy damage", "1:0 2:1");
}

TEST(a_barracks_keeps_three_soldiers_at_the_nearest_road)
{
    PLAY(.map = "format = 2;", .gun = BARRACKS, .imp = "melee = 0;",
         .group = "count = 4; gap = 5;",
         .script = "build gun 10 7|wave|wait 110");
    EXPECT("enlist", "unit x y", "1:10:5 2:10:5 3:10:5");
    EXPECT("hold", "unit enemy", "1:1 2:2 3:3");
    EXPECT("fire", "tick", "");
    ck_assert_int_eq(world->towers.items[0].dealt, count_events("hit"));
    then("sell 10 7|wait 1");
    ck_assert_int_eq(world->units.count, 0);
    ck_assert_int_gt(world->enemies.items[0].speed, 0);
}

TEST(a_rally_point_must_be_in_range_and_have_a_way)
{
    PLAY(.map = "format = 2;" RIVER, .gun = BARRACKS,
         .script = "build gun 3 1|build aid 0 0|rally 3 1 9 5|rally 3 1 2 1|"
                   "rally 0 0 1 1|rally 1 1 1 2|rally 3 1 5 1");
    EXPECT("refused", "why", "range way unit empty");
    expect_at(&world->units.items[2], 5, 1);
}

TEST(a_fallen_soldier_comes_from_the_barracks_and_walks_back)
{
    PLAY(.map = "format = 2;", .gun = BARRACKS,
         .imp = "melee = 10; cleaves = true;",
         .script = "build gun 10 7|wave|wait 200");
    EXPECT("fall", "tick", "119 119 119");
    EXPECT("rise", "tick", "169 169 169");
    EXPECT("arrive", "tick x y", "188:10:5 188:10:5 188:10:5");
}

TEST(an_ability_is_centred_where_the_commander_stands)
{
    PLAY(.map = KNIGHT_AT("[7, 8]",
                          HARMLESS "range = 0;"
                                   "ability = { cooldown = 50; radius = 3.5;"
                                   "shot = { damage = 9; }; };"),
         .posts = "imp 7 5, orc 12 5",
         .script = "ability|wave|wait 1|ability|wait 49|ability|march 12 8|"
                   "wait 50|ability");
    scene_expect_resumable(5);
    EXPECT("refused", "why", "calm cooldown");
    EXPECT("hit", "tick enemy", "2:1 101:2");
}

TEST(it_gains_five_levels_from_what_dies_near_it)
{
    PLAY(.map = KNIGHT("level_cost = 2; shot = { damage = 100; };"),
         .imp = "bounty = 2;", .group = "count = 20; gap = 40;",
         .script = "wave|run");
    EXPECT("promote", "level", "1 2 3 4 5");
    ck_assert_int_eq(knight()->experience, 30);
    ck_assert_int_eq(knight()->full_health, 225);
    PLAY(.map = KNIGHT_AT("[20, 9]", HARMLESS), .imp = "health = 1;",
         .script = "build gun 2 6|wave|run");
    ck_assert_int_eq(knight()->experience, 0);
}

TEST(an_enemy_with_no_bounty_still_teaches_it)
{
    PLAY(.map = KNIGHT("shot = { damage = 100; };"), .imp = "bounty = 0;",
         .script = "wave|run");
    ck_assert_int_eq(knight()->experience, 1);
}

TEST(an_aura_helps_towers_only_while_the_commander_stands)
{
    PLAY(.map = KNIGHT_AT("[10, 8]", "boost = 2; shields = true;" HARMLESS),
         .posts = "imp 10 5", .imp = MARKER,
         .script = "build gun 10 7|wave|wait 21");
    const Tower *tower = &world->towers.items[0];
    ck_assert_int_eq(tower->reload, 5);
    EXPECT("stun", "tick", "21");
    ck_assert_int_eq(tower->stunned, 0);
    then("march 11 7");
    ck_assert_int_eq(tower->reload, 10);
    then("wait 20");
    ck_assert_int_eq(tower->reload, 5);
}

TEST(the_dead_rise_up_to_a_limit_and_go_when_the_wave_ends)
{
    PLAY(.map = KNIGHT("blocks = 0; aura = 9; raises = { count = 2; };"
                       "shot = { damage = 100; };"),
         .group = "count = 5; gap = 40;", .waves = 2,
         .script = "wave|wait 200");
    scene_expect_resumable(1);
    EXPECT("enlist", "unit", "2 3");
    then("run");
    ck_assert_int_eq(world->units.count, 1);
}

TEST_EACH(bosses_and_flyers_do_not_rise, 2)
{
    PLAY(.map = KNIGHT("aura = 9; raises = { count = 2; };" HARMLESS),
         .imp = _i ? "boss = true;" : "flies = true;",
         .shot = "damage = 100;", .script = "build gun 8 4|wave|run");
    EXPECT("kill", "enemy", "1");
    EXPECT("enlist", "unit", "");
}

TEST(a_unit_goes_home_if_the_board_changes_under_it)
{
    PLAY(.map = KNIGHT_AT(
             "[3, 9]",
             HARMLESS) "changes = ( { wave = 2;"
                       "tiles = ([8, 9]); becomes = \"water\"; } );",
         .waves = 2, .script = "march 8 9|wave|run");
    expect_at(knight(), 3, 9);
}

TEST(partners_have_different_commanders_and_posts)
{
    PLAY(.map = KNIGHT(HARMLESS), .seats = 4, .script = "as 2 march 1 1");
    for (int seat = 0; seat < 4; seat++)
        ck_assert_int_eq(world_commander(world, seat)->kind, seat);
    expect_at(knight(), 10, 5);
    expect_at(world_commander(world, 1), 1, 1);
    expect_at(world_commander(world, 2), 11, 5);
}

TEST(a_lean_defence_scores_more_and_sales_add_nothing)
{
    static const struct {
        const char *script;
        int unspent;
    } CASES[] = {{"wave|run", 1000},
                 {"build aid 9 15|wave|run", 900},
                 {"build aid 9 15|sell 9 15|wave|run", 1000},
                 {"build aid 9 15|wave|wait 9|sell 9 15|run", 900},
                 {"wait 9000|wave|run", 1000}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        PLAY(.map = "format = 2; thrift = 2;", .imp = "lives = 0;",
             .script = CASES[i].script);
        ck_assert_int_eq(world->score, 2000 + 2 * CASES[i].unspent);
    }
}
