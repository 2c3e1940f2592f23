/* Marked tiles: where they are, what lands there, and the answers. */
#include "content/load.h"
#include "sim/scene.h"

#define ATTACK(keys) \
    .map = "format = 2;", \
    .imp = "attack = { cooldown = 500; warning = 30; " keys " };"
#define OUT_OF_RANGE .posts = "imp 6 5", .gun = "range = 1;"

TEST(a_blow_lands_on_the_crowd_when_its_warning_is_over)
{
    PLAY(ATTACK("radius = 1; stun = 40;"), OUT_OF_RANGE,
         .script = "build gun 4 3|build gun 9 3|build gun 10 3|"
                   "build gun 11 3|build gun 20 3|wave|wait 40");
    EXPECT("mark", "tick x y ticks", "1:10:3:30");
    EXPECT("blow", "tick x y", "31:10:3");
    EXPECT("stun", "tower ticks", "4:40 3:40 2:40");
    then("wait 470");
    EXPECT("mark", "tick", "1 501");
}

TEST(a_second_mark_goes_to_other_towers)
{
    PLAY(ATTACK("radius = 1; stun = 40; count = 3;"), OUT_OF_RANGE,
         .script = "build gun 4 3|build gun 9 3|build gun 10 3|wave|wait 1");
    EXPECT("mark", "x", "9 4");
}

TEST(marks_ahead_follow_the_way_round_its_bends)
{
    PLAY(.map = "format = 2; routes = ({ points = ([0, 5], [3, 5], [3, 10]); "
                "});",
         .imp = "attack = { cooldown = 500; aim = \"ahead\"; range = 10; "
                "count = 5; stun = 1; };",
         .script = "wave|wait 1");
    EXPECT("mark", "x y", "2:5 3:6 3:8 3:10");
}

TEST(the_best_tower_is_razed_with_no_refund)
{
    PLAY(.map = "format = 2;", .posts = "imp 6 5", .gun = "range = 1;",
         .imp = "phase2 = { below = 0.99; attack = { cooldown = 500; "
                "aim = \"best\"; warning = 30; razes = true; }; };",
         .script = "build gun 4 3|build aid 5 5|wave|wait 60");
    EXPECT("raze", "tick kind x y", "42:aid:5:5");
    ck_assert_int_eq(world->towers.count, 1);
    ck_assert_int_eq(world->gold, 800);
}

TEST(a_tower_sold_in_time_is_not_lost)
{
    PLAY(ATTACK("razes = true;"), OUT_OF_RANGE,
         .script = "build gun 4 3|wave|wait 30|sell 4 3|wait 1");
    EXPECT("blow", "tick", "31");
    EXPECT("raze", "tick", "");
    ck_assert_int_eq(world->gold, 970);
}

TEST(a_shield_turns_a_razing_into_half_a_stun)
{
    PLAY(ATTACK("razes = true; stun = 40;"), OUT_OF_RANGE,
         .aid = "boost = 1; shields = true;",
         .script = "build gun 4 3|build aid 4 1|wave|wait 31");
    EXPECT("raze", "tick", "");
    EXPECT("stun", "tower ticks", "1:20");
}

TEST_EACH(an_attacker_that_is_hurt_enough_falters, 2)
{
    PLAY(ATTACK("stun = 40; falters = 0.2;"), .posts = "imp 6 5",
         .gun = "cooldown = 20;", .shot = _i ? "damage = 10;" : "damage = 9;",
         .script = "build gun 5 5|wave|wait 40");
    EXPECT("falter", "tick", _i ? "21" : "");
    EXPECT("blow", "tick", _i ? "" : "31");
}

TEST(marks_go_with_their_attacker)
{
    PLAY(ATTACK("stun = 40;"), .posts = "imp 6 5, orc 20 5",
         .shot = "damage = 50;", .script = "build gun 5 5|wave|wait 40");
    EXPECT("falter", "tick", "11");
    EXPECT("blow", "tick", "");
}

#define BOMBER \
    .map = "format = 2;", .shot = "damage = 100;", \
    .imp = "burst = { warning = 5; radius = 2; stun = 40; };"

TEST(a_burst_stuns_those_near_where_it_died)
{
    PLAY(BOMBER, .posts = "imp 6 5, orc 20 5",
         .script = "build gun 6 3|build gun 7 3|wave|wait 10");
    EXPECT("stun", "tick tower ticks", "7:1:40");
}

TEST(no_mark_outlasts_the_waves)
{
    PLAY(BOMBER, .posts = "imp 6 5", .script = "build gun 5 5|wave|run");
    ck_assert_int_eq(count_events("mark"), 1);
    ck_assert_int_eq(world->blows.count, 0);
}

static const struct {
    const char *keys, *says;
} FAULTS[] = {
    {"attack = { stun = 9; };", "'cooldown' is missing"},
    {"attack = { cooldown = 9; };", "'stun' is missing"},
    {"burst = { radius = 2; };", "'stun' is missing"},
    {"phase2 = { pace = 2; };", "'below' is missing"},
    {"phase2 = { below = 0.5; attack = {}; };", "'cooldown' is missing"},
    {"phase3 = { below = 0.5; };", "'phase3' comes after 'phase2'"},
    {"phase2 = { below = 0.5; calls = 2; };", "'brood' is missing"},
    {"brood = \"walker\"; phase2 = { below = 0.5; calls = 1; };",
     "are more than 200"},
};

TEST_EACH(half_a_trick_is_refused_with_its_line, LENGTH(FAULTS))
{
    char *text = text_format("format = 2; name = \"x\"; entry = [0, 0]; "
                             "exit = [0, 5];\n"
                             "enemies = ({ name = \"walker\"; %s });",
                             FAULTS[_i].keys);
    Problems problems = {.file = "x"};
    ck_assert_ptr_null(map_parse(text, &problems));
    ck_assert_msg(strstr(problems.lines[0], FAULTS[_i].says) &&
                      strstr(problems.lines[0], "x:2:"),
                  "%s", problems.lines[0]);
    problems_clear(&problems);
    free(text);
}

TEST(a_gunner_shoots_past_a_wall_at_a_tower)
{
    PLAY(.map = "format = 2;", OUT_OF_RANGE, .aid = "wall = true; range = 0;",
         .imp = "gun = { range = 5; cooldown = 20; shot = { speed = 30; "
                "reach = 9; }; };",
         .script = "build aid 6 4|wave|wait 30");
    ck_assert_int_eq(count_events("shoot"), 0);
    then("build gun 6 8|wait 1");
    EXPECT("shoot", "target", "2");
}
