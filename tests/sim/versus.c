/* Versus: the halves, the clock, sends, and how a match ends. */
#include "sim/defence/versus.h"

#include "content/load.h"
#include "content/write.h"
#include "session/trace.h"
#include "sim/scene.h"

#define ROW "\"...............\","
#define TERRAIN "terrain = (" ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ");"
#define ROAD(x) "{ points = ([" #x ", 0], [" #x ", 9]); },"
#define SENDS \
    "versus = { interval = 200; growth = 2; sends = (" \
    "{ enemy = \"orc\"; count = 2; delay = 40; gap = 5; cost = 30;" \
    "income = 4; restock = 20; }," \
    "{ enemy = \"imp\"; count = 1; cost = 600; opens = 2; } ); };"

/* An enemy is down the road in 90 ticks. */
#define HALF(roads) "format = 2;" TERRAIN "routes = (" roads ");" SENDS
#define BY_THE_MIDDLE HALF(ROAD(14))
#define BOMB \
    "powers = ( { name = \"p\"; cooldown = 50; radius = 20;" \
    "shot = { damage = 10; }; } );"

static const char *end_line(void)
{
    static char *line;
    free(line);
    Writer writer;
    trace_end(writer_open(&writer), world);
    return line = writer_close(&writer);
}

TEST(the_second_half_is_the_first_moved_15_to_the_right)
{
    PLAY(.map = HALF(ROAD(3)), .script = "wave|wait 1");
    ck_assert_int_eq(world->map->width, 30);
    EXPECT("spawn", "x y seat", "3:0:1 18:0:2");
    ck_assert_int_eq(land_terrain(&world->land, (Tile){18, 4}), ROAD);
    ck_assert_int_eq(world->enemies.items[1].health, 100);
}

TEST(side_comes_before_any_other_refusal)
{
    PLAY(.map = BY_THE_MIDDLE BOMB "gold = 100;",
         .script = "as 2 build gun 15 0|build gun 0 0|"
                   "build gun 15 0|build gun 29 3|build gun 30 0|"
                   "as 2 build gun 14 99|upgrade 15 0 a|sell 16 0|"
                   "target 15 0 last|power p 15 0|as 2 clear 3 3");
    EXPECT("build", "x seat", "15:2 0:1");
    EXPECT("refused", "why", "side side side side side side side side side");
    then("wave|run");
    ck_assert_int_eq(
        command_check(world, (Command){COMMAND_SELL, .tile = {15, 0}}),
        REFUSED_SIDE);
}

/* Seat 2's tower is beside seat 1's road, and out of range of its own. */
TEST(a_tower_touches_only_the_enemies_on_its_half)
{
    PLAY(.map = BY_THE_MIDDLE, .script = "as 2 build gun 15 4|wave|wait 95");
    ck_assert_int_eq(count_events("fire"), 0);
    PLAY(.map = BY_THE_MIDDLE, .gun = "range = 20;",
         .shot =
             "radius = 3; count = 3; spread = 120; reach = 20; splash = 20;"
             "jumps = 3; leap = 20;",
         .script = "as 2 build gun 15 4|wave|wait 95");
    ck_assert_int_gt(count_events("hit"), 0);
    ck_assert_ptr_null(strstr(events("hit", "enemy"), "1"));
}

TEST(a_power_touches_only_the_enemies_on_its_half)
{
    PLAY(.map = BY_THE_MIDDLE BOMB,
         .script =
             "wave|wait 9|as 2 power p 15 1|wait 2|power p 14 1|wait 2");
    EXPECT("hit", "tick enemy", "10:2 12:1");
}

TEST(towers_neither_help_nor_crowd_those_of_the_other_half)
{
    PLAY(.map = HALF(ROAD(3)), .aid = "boost = 2; clearance = 1;",
         .script = "build aid 14 4|as 2 build gun 15 4|build gun 12 4");
    ck_assert_int_eq(world_tower_at(world, (Tile){15, 4})->reload, 10);
    ck_assert_int_eq(world_tower_at(world, (Tile){12, 4})->reload, 5);
}

TEST(waves_come_by_the_clock_from_the_first_call)
{
    PLAY(.map = HALF(ROAD(3)) "reward = 10; raise = 1; early = 1;",
         .script = "wait 500|as 2 wave|wave|wait 450");
    EXPECT("refused", "why", "waves");
    EXPECT("wave", "tick wave bonus", "500:1:0 700:2:0 900:3:0");
    EXPECT("pay", "tick seat reward", "700:1:11 700:2:11 900:1:12 900:2:12");
    ck_assert_int_eq(count_events("clear") + count_events("win"), 0);
    ck_assert_int_eq(versus_ticks_to_wave(world), 150);
}

TEST(a_bounty_goes_to_the_side_of_the_kill)
{
    PLAY(.map = HALF(ROAD(3)), .imp = "health = 1; bounty = 7;",
         .script = "as 2 build gun 19 3|wave|wait 99");
    EXPECT("kill", "bounty seat", "7:2");
    EXPECT("leak", "lives seat", "19:1");
    assert_contains(end_line(), " purses=1000,907 winner=0 sides=19,20\n");
}

TEST(a_send_is_announced_and_then_comes_down_the_others_road)
{
    PLAY(.map = HALF(ROAD(3)), .script = "wave|wait 10|send orc|wait 39");
    EXPECT("send", "tick kind count ticks seat", "10:orc:2:40:1");
    ck_assert_int_eq(count_events("spawn"), 2);
    ck_assert_int_eq(world->coming_sends.items[0].side, 1);
    scene_expect_resumable(9);
    EXPECT("spawn", "tick kind x", "1:imp:3 1:imp:18 50:orc:18 55:orc:18");
    scene_expect_resumable(300);
}

TEST(a_send_raises_the_senders_income_for_good)
{
    PLAY(.map = HALF(ROAD(3)) "reward = 10;",
         .script = "wave|as 2 send orc|wait 20|as 2 send orc|wait 380");
    EXPECT("send", "income", "14 18");
    EXPECT("pay", "seat reward", "1:10 2:18 1:10 2:18");
    assert_contains(end_line(), " purses=1020,976 ");
}

TEST(those_sent_and_their_offspring_pay_no_bounty)
{
    PLAY(.map = HALF(ROAD(3)), .imp = "health = 1; bounty = 7;",
         .orc = "health = 1; bounty = 9; brood = \"imp\"; splits = 1;",
         .script = "as 2 build gun 19 3|wave|send orc|wait 150");
    EXPECT("kill", "bounty", "7 0 0 0 0");
}

TEST(sends_open_restock_and_grow_as_the_match_goes_on)
{
    PLAY(.map = HALF(ROAD(3)) "gold = 650;",
         .script = "send orc|wave|send imp|send orc|wait 19|send orc|"
                   "as 2 send orc|wait 1|send orc|wait 180|send imp|"
                   "as 2 send imp|wait 1");
    EXPECT("refused", "tick why", "0:calm 0:locked 19:cooldown 200:gold");
    ck_assert_int_eq(ARRAY_LAST(world->enemies)->health, 200);
}

TEST(sends_on_their_way_count_toward_the_crowd)
{
    PLAY(.map = "format = 2;" TERRAIN
                "routes = (" ROAD(3) ");"
                                     "versus = { sends = ({ enemy = \"orc\"; "
                                     "count = 900; delay = 90;"
                                     "cost = 1; restock = 1; }); };",
         .script = "wave|send orc|wait 1|send orc|wait 1|send orc");
    EXPECT("refused", "tick why", "2:crowd");
}

TEST(nothing_goes_back_or_is_given_in_versus_nor_sent_outside_it)
{
    PLAY(.map = HALF(ROAD(3)), .script = "build gun 1 1|undo|wave|rewind 1|"
                                         "auto on|endless|give 2 5");
    EXPECT("refused", "why", "game game game game game");
    PLAY(.seats = 2, .script = "wave|send imp");
    EXPECT("refused", "why", "game");
}

TEST(the_first_to_have_no_lives_loses)
{
    PLAY(.map = HALF(ROAD(3)) "lives = 2;", .script = "wave|send orc|run");
    assert_contains(end_line(), "tick=129 event=end outcome=won ");
    assert_contains(end_line(), " winner=1 sides=1,0\n");
    PLAY(.map = HALF(ROAD(3)) "lives = 2;",
         .script = "wave|as 2 send orc|run");
    assert_contains(end_line(), " outcome=lost ");
    assert_contains(end_line(), " winner=2 sides=0,1\n");
    scene_expect_resumable(0);
}

TEST(both_in_one_tick_is_a_draw)
{
    PLAY(.map = HALF(ROAD(3)) "lives = 2;", .script = "wave|run");
    assert_contains(end_line(), "tick=290 event=end outcome=drawn ");
    assert_contains(end_line(), " winner=0 sides=0,0\n");
    ck_assert_int_eq(command_check(world, (Command){.type = COMMAND_WAVE}),
                     REFUSED_OVER);
    scene_expect_resumable(0);
}

TEST(even_waves_that_never_grow_are_over_in_15_minutes)
{
    PLAY(.map = HALF(ROAD(3)), .imp = "lives = 0;",
         .script = "wave|send orc|run");
    assert_contains(end_line(), "tick=27000 event=end outcome=won ");
    assert_contains(end_line(), " winner=1 sides=2,0\n");
}

TEST(a_map_is_written_as_the_half_that_it_gave)
{
    PLAY(.map = HALF(ROAD(3) ROAD(9)));
    char *text = map_write(game->map);
    Map *read = whole_map(text);
    ck_assert_int_eq(read->routes.count, 4);
    ck_assert_mem_eq(&read->versus, &game->map->versus, sizeof(Versus));
    map_free(read);
    free(text);
}

#define SEND(keys) "{ enemy = \"walker\"; count = 1; " keys " },"
#define MENU(sends) "versus = { sends = (" sends "); };"
#define FAIR MENU(SEND("cost = 1;"))
#define ROUTED TERRAIN "routes = (" ROAD(3) ");"

static const struct {
    const char *keys, *message;
} UNFIT[] = {
    {FAIR "routes = (" ROAD(3) ");", "its rows need 15 tiles"},
    {FAIR TERRAIN "routes = ( { points = ([0, 1], [15, 1]); } );",
     "at the top or the bottom"},
    {FAIR TERRAIN "entry = [3, 0]; exit = [3, 9];", "of its last column"},
    {FAIR ROUTED "air = ([0, 0], [5, 5]);", "no 'air' or 'changes'"},
    {ROUTED "versus = { interval = 300; };", "'sends' is missing"},
    {ROUTED MENU(SEND("")), "'cost' is missing"},
    {ROUTED MENU(SEND("cost = 1;") SEND("cost = 2;")), "the sends twice"},
};

TEST_EACH(a_map_that_cannot_be_a_half_is_told_why, LENGTH(UNFIT))
{
    char *text = text_format("format = 2; name = \"x\";%s", UNFIT[_i].keys);
    Problems problems = {0};
    ck_assert_ptr_null(map_parse(text, &problems));
    assert_contains(problems.lines[0], UNFIT[_i].message);
    problems_clear(&problems);
    free(text);
}
