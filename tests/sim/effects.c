/* Damage, slows, burns, healing and offspring. */
#include "sim/scene.h"

#define ONCE "cooldown = 1000;"

/* The gun hits the enemy in the tick that it fires: 1, 11, 21... */
#define POINT_BLANK .posts = "imp 6 5", .script = "build gun 5 5|wave"

static const struct {
    const char *imp, *shot, *damage;
} BLOWS[] = {
    {"armour = 3;", "damage = 10;", "7 7"},
    {"armour = 3;", "damage = 3;", "1 1"},
    {"armour = 3;", "damage = 0;", "0 0"},
    {"armour = 3;", "damage = 10; type = \"blast\";", "10 10"},
    {"armour = 3;", "damage = 10; type = \"energy\";", "10 10"},
    {"armour = 3;", "damage = 10; type = \"fire\";", "10 10"},
    {"resists = [\"fire\"];", "damage = 7; type = \"fire\";", "4 4"},
    {"resists = [\"blast\"];", "damage = 1; type = \"blast\";", "1 1"},
    {"resists = [\"fire\", \"blast\"];", "damage = 7;", "7 7"},
    {"armour = 3; resists = [\"sharp\"];", "damage = 10;", "4 4"},
    {"armour = 3;", "damage = 10; breaks = 2;", "7 9"},
    {"armour = 3;", "damage = 10; breaks = 50;", "7 10"},
    {"", "damage = 10; expose = 1.5;", "10 15"},
    {"", "damage = 30; finish = 0.41;", "30 70"},
    {"", "damage = 30; finish = 0.4;", "30 30"},
    {"boss = true;", "damage = 30; finish = 0.9;", "30 30"},
};

TEST_EACH(armour_resistance_and_the_rest_shape_a_hit, LENGTH(BLOWS))
{
    PLAY(POINT_BLANK, .imp = BLOWS[_i].imp, .shot = BLOWS[_i].shot);
    then("wait 11");
    EXPECT("hit", "damage", BLOWS[_i].damage);
}

TEST_EACH(an_enemy_may_resist_more_or_less_than_half, 2)
{
    PLAY(POINT_BLANK, .map = "format = 2; exact_damage = true;",
         .shot = "damage = 10;",
         .imp = _i ? "resists = [\"sharp\"]; resistance = 1;"
                   : "resists = [\"sharp\"]; resistance = 0.2;");
    then("wait 11");
    EXPECT("hit", "damage", _i ? "0 0" : "8 8");
}

/* How far the enemy goes in the next ticks, in thousandths of a tile. */
static int walks(int ticks)
{
    int before = world->enemies.items[0].leg.along;
    then("wait %d", ticks);
    return (world->enemies.items[0].leg.along - before) * WHOLE / TILE;
}

#define SLOWED .script = "build gun 0 4|build aid 0 6|wave|wait 1"

TEST(slowing_multiplies_speed_once_however_often_it_hits)
{
    PLAY(SLOWED, .shot = "slow = 0.7;", .aid_shot = "slow = 0.7;");
    ck_assert_int_eq(walks(40), 40 * 70);
    ck_assert_int_gt(count_events("hit"), 4);
    then("sell 0 4|sell 0 6");
    ck_assert_int_eq(walks(300), 300 * 70); /* and it is for good */
}

TEST_EACH(the_strongest_slow_applies_and_each_has_its_own_clock, 2)
{
    const char *shots[] = {"slow = 0.5; lasts = 10;",
                           "slow = 0.8; lasts = 25;"};
    PLAY(SLOWED, .gun = ONCE, .aid = ONCE, .shot = shots[_i],
         .aid_shot = shots[1 - _i]);
    ck_assert_int_eq(walks(10), 10 * 50);
    ck_assert_int_eq(walks(15), 15 * 80);
    ck_assert_int_eq(walks(1), 100);
}

TEST(a_weak_slow_does_not_prolong_a_strong_one)
{
    PLAY(SLOWED, .gun = ONCE, .shot = "slow = 0.5; lasts = 15;",
         .aid_shot = "slow = 0.9; lasts = 15;");
    ck_assert_int_eq(walks(15), 15 * 50);
    ck_assert_int_eq(walks(15), 15 * 90);
}

TEST_EACH(a_short_slow_does_not_cut_an_equal_one_short, 2)
{
    PLAY(SLOWED, .gun = ONCE, .aid = ONCE,
         .shot = _i ? "slow = 0.5; lasts = 40;" : "slow = 0.5;",
         .aid_shot = "slow = 0.5; lasts = 5;");
    ck_assert_int_eq(walks(40), 40 * 50);
    ck_assert_int_eq(walks(1), _i ? 100 : 50);
}

TEST_EACH(rage_sets_in_below_half_health, 2)
{
    PLAY(SLOWED, .imp = "rage = 2;", .gun = ONCE, .aid = "range = 0;",
         .shot = _i ? "damage = 51;" : "damage = 50;");
    ck_assert_int_eq(walks(10), _i ? 2000 : 1000);
}

/* However the ticks are grouped, which is all that game speed changes. */
TEST_EACH(a_burn_strikes_each_second_at_any_game_speed, 3)
{
    PLAY(POINT_BLANK, .gun = ONCE, .imp = "armour = 9;",
         .shot = "damage = 0; burn = 5; burn_lasts = 90;");
    int stride = (int[]){1, 16, 160}[_i];
    for (int tick = 0; tick < 160; tick += stride)
        then("wait %d", stride);
    EXPECT("burn", "tick damage health", "31:5:95 61:5:90 91:5:85");
}

TEST(burns_do_not_stack_and_rapid_fire_does_not_put_one_off)
{
    PLAY(.posts = "imp 6 5", .shot = "damage = 0; burn = 8;",
         .aid_shot = "damage = 0; burn = 3;", .imp = "resists = [\"fire\"];",
         .script = "build gun 5 5|build aid 6 4|wave|wait 61");
    EXPECT("burn", "tick damage", "31:4 61:4");
}

TEST(a_burn_that_kills_pays_and_credits_its_tower)
{
    PLAY(POINT_BLANK, .gun = ONCE " loot = 2;", .imp = "bounty = 3;",
         .shot = "burn = 99;");
    then("run");
    EXPECT("kill", "tick bounty", "31:5");
    ck_assert_int_eq(world->towers.items[0].kills, 1);
}

TEST(a_troll_heals_each_second_up_to_its_full_health)
{
    PLAY(POINT_BLANK, .gun = ONCE, .imp = "regen = 0.1;",
         .shot = "damage = 25;");
    then("wait 200");
    EXPECT("heal", "tick amount health", "30:10:85 60:10:95 90:5:100");
}

/* A hit at tick 1 covers ticks 1 to 30, and one at tick 30 up to 59. */
TEST_EACH(fire_stops_healing_for_a_second, 2)
{
    PLAY(.posts = "imp 6 5", .gun = ONCE, .imp = "regen = 0.1;",
         .shot = "damage = 10; type = \"fire\";");
    then("wave|wait %d|build gun 5 5|wait 90", _i ? 29 : 0);
    EXPECT("heal", "tick", "60");
}

TEST(burning_stops_healing)
{
    PLAY(POINT_BLANK, .gun = ONCE, .imp = "regen = 1;",
         .shot = "burn = 1; burn_lasts = 60;");
    then("wait 200");
    EXPECT("heal", "tick amount", "120:3");
}

TEST_EACH(a_healer_mends_its_neighbours_but_not_itself_or_a_boss, 2)
{
    PLAY(.posts = "orc 6 5, imp 6 7, imp 6 8", .orc = "heals = 0.2;",
         .imp = _i ? "boss = true;" : "health = 200;", .gun = ONCE,
         .shot = "damage = 50; splash = 9;",
         .script = "build gun 5 5|wave|wait 30");
    EXPECT("heal", "enemy amount", _i ? "" : "2:40");
}

#define SPLITTER "bounty = 5; brood = \"orc\"; splits = 3;"

TEST(a_splitter_breaks_where_it_dies_and_the_wave_waits_for_its_brood)
{
    PLAY(.imp = SPLITTER, .orc = "health = 10;", .group = "toughness = 2;",
         .gun = ONCE, .shot = "damage = 200;",
         .script = "wave|wait 99|build gun 10 4|run");
    EXPECT("spawn", "tick kind x",
           "1:imp:0 100:orc:10 100:orc:10 100:orc:10");
    EXPECT("leak", "tick health", "290:20 295:20 300:20");
    EXPECT("clear", "tick", "300");
}

TEST(a_splitter_that_leaks_leaves_no_brood)
{
    PLAY(.imp = SPLITTER, .script = "wave|run");
    EXPECT("spawn", "kind", "imp");
}

TEST(offspring_pay_gold_but_no_score)
{
    PLAY(.posts = "imp 6 5, orc 20 5", .imp = SPLITTER, .orc = "bounty = 2;",
         .shot = "damage = 100;", .script = "build gun 5 5|wave|wait 50");
    EXPECT("kill", "bounty", "5 2 2 2");
    ck_assert_int_eq(world->score, 50);
}

TEST(shedding_goes_by_health_lost_so_healing_breeds_no_more)
{
    PLAY(POINT_BLANK, .imp = "brood = \"orc\"; sheds = 4; regen = 1;",
         .gun = "cooldown = 40;", .shot = "damage = 60;");
    then("target 5 5 first|wait 200");
    EXPECT("spawn", "tick kind", "1:imp 1:orc 1:orc");
}
