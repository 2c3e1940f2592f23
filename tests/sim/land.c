/* Hills, forest, several gates, and boards that change between waves. */
#include "words/land.h"

#include "sim/defence/change.h"
#include "sim/scene.h"
#include "words/refusals.h"

#define HILLY "format = 2; terrain = (\"^.........\", \"..........\");"

TEST(a_tower_on_a_hill_has_one_tile_more_range_and_reach)
{
    Scene scene = {.map = HILLY,
                   .posts = "imp 4 1",
                   .gun = "range = 3.2;",
                   .shot = "reach = 3.2;",
                   .script = "build gun 0 0|build gun 0 1|wave|wait 1"};
    scene_play(scene);
    ck_assert_int_eq(world->towers.items[0].range, TILE * 42L / 10);
    ck_assert_int_eq(world->towers.items[1].range, TILE * 32L / 10);
    ck_assert_int_eq(world->shots.items[0].reach, TILE * 42L / 10);
    then("wait 5");
    EXPECT("fire", "tower", "1");
    EXPECT("hit", "enemy", "1");
}

TEST(a_hill_adds_to_help_given_and_to_help_received)
{
    const char *aid = "range = 2; boost = 1; extend = 0.5;";
    PLAY(.map = HILLY, .posts = "imp 8 1", .aid = aid,
         .script = "build aid 0 0|build gun 3 0");
    ck_assert_int_eq(world->towers.items[1].range, TILE * 45L / 10);
    then("undo|undo|build gun 0 0|build aid 1 0");
    ck_assert_int_eq(world->towers.items[0].range, TILE * 55L / 10);
}

#define WOOD \
    "format = 2; gold = 150; felling = 40; entry = [0, 0]; exit = [4, 0];" \
    "terrain = (\"..T..\", \".TT..\", \"..^..\");"

static int way_out(void)
{
    return maze_steps(&world->maze, world->map->entry);
}

TEST(forest_is_a_wall_and_no_site_until_it_is_cleared_for_gold)
{
    PLAY(.map = WOOD, .script = "build gun 2 0");
    ck_assert_int_eq(way_out(), 8);
    then("clear 2 0");
    ck_assert_int_eq(way_out(), 4);
    then("clear 2 0|clear 9 9|build gun 2 0|clear 2 1");
    EXPECT("fell", "x y cost", "2:0:40");
    EXPECT("refused", "why", "terrain terrain bounds gold");
    ck_assert_int_eq(world->gold, 10);
    scene_expect_resumable(1);
}

TEST(clearing_is_undone_like_a_build)
{
    PLAY(.map = WOOD, .script = "clear 2 0|undo");
    ck_assert_int_eq(world->gold, 150);
    ck_assert_int_eq(way_out(), 8);
    ck_assert_int_eq(game->marks & 1 << MARK_REWOUND, 0);
}

#define FIELD(keys) \
    "format = 2; entry = [0, 0]; exit = [6, 0];" keys \
    "terrain = (\".......\", \".......\", \".......\", \".......\");"
#define GATES FIELD("more_entries = ([3, 3]); more_exits = ([6, 3]);")

TEST(a_group_names_its_entry_and_walks_to_the_nearest_exit)
{
    PLAY(.map = GATES, .group = "route = 2;", .script = "wave|run");
    EXPECT("spawn", "route x y", "2:3:3");
    EXPECT("step", "x y", "4:3 5:3 6:3");
    EXPECT("leak", "tick", "30");
}

TEST(the_others_draw_an_entry)
{
    PLAY(.map = GATES, .group = "count = 12; gap = 1;",
         .script = "wave|wait 15");
    ck_assert(strstr(events("spawn", "x y"), "0:0"));
    ck_assert(strstr(events("spawn", "x y"), "3:3"));
    scene_expect_resumable(99);
}

TEST(no_entry_and_no_exit_can_be_walled_off)
{
    PLAY(.map = GATES,
         .script = "build gun 3 3|build gun 6 3|build gun 5 3|build gun 6 2|"
                   "build gun 2 3|build gun 4 3|build gun 3 2");
    EXPECT("build", "x y", "5:3 2:3 4:3");
    EXPECT("refused", "why", "seal seal seal seal");
}

/* The ford of route 1 gives way to route 2 for wave 2, and then is back. */
#define TIDE \
    "format = 2; terrain = (\"..~..\", \".....\", \".....\");" \
    "routes = ({ points = ([0, 0], [4, 0]); }," \
    "{ points = ([0, 2], [4, 2]); });" \
    "changes = ({ wave = 3; opens = 1; closes = 2; }," \
    "{ wave = 2; closes = [1]; opens = [2]; about = \"Tide.\"; });"

TEST(the_board_changes_as_the_wave_before_ends)
{
    PLAY(.map = TIDE, .waves = 3, .group = "count = 3; gap = 0;",
         .script = "wave|wait 39");
    ck_assert_int_eq(land_terrain(&world->land, (Tile){2, 0}), ROAD);
    then("wait 1");
    ck_assert_int_eq(land_terrain(&world->land, (Tile){2, 0}), WATER);
    scene_expect_resumable(0);
    then("wave|run|wave|run");
    EXPECT("change", "tick wave", "40:2 80:3");
    EXPECT("spawn", "route", "1 1 1 2 2 2 1 1 1");
}

TEST(that_wave_can_not_be_called_early_and_others_can)
{
    PLAY(.map = TIDE, .waves = 4,
         .script = "wave|wave|run|wave|run|wave|wave");
    EXPECT("refused", "tick why", "0:change");
    EXPECT("wave", "tick", "0 40 80 80");
}

TEST(the_forecast_tells_what_will_change_and_when)
{
    PLAY(.map = TIDE, .waves = 3, .script = "wave");
    Forecast next = world->forecast;
    ck_assert_int_eq(next.wave, 2);
    ck_assert_int_eq(land_terrain(&next.land, (Tile){2, 2}), ROAD);
    ck_assert_str_eq(phrase_change(world->map, 2).text, "Tide.");
    const TowerDef *gun = world->map->towers.items;
    ck_assert_int_eq(change_evicts_at(world, gun, (Tile){2, 2}), 2);
    ck_assert_int_eq(change_evicts_at(world, gun, (Tile){2, 1}), 0);
    then("run");
    ck_assert_int_eq(world->forecast.wave, 3);
    then("wave|run");
    ck_assert_int_eq(world->forecast.wave, 0);
}

TEST(a_tower_that_loses_its_ground_is_refunded_in_full)
{
    PLAY(.map = TIDE, .waves = 3, .aid = "on = \"road\";",
         .gun = "upgrades = { a = ({ name = \"A\"; cost = 55;"
                "adds = { range = 1; }; }); };",
         .script = "build gun 2 2|upgrade 2 2 a|build gun 2 1|build aid 2 0|"
                   "wave|run");
    EXPECT("evict", "tower refund", "1:155 3:100");
    ck_assert_int_eq(world->gold, 900);
    ck_assert_int_eq(world->towers.count, 1);
    then("rewind 1");
    ck_assert_int_eq(world->towers.count, 3);
    ck_assert_int_eq(land_terrain(&world->land, (Tile){2, 0}), ROAD);
}

TEST(in_endless_play_a_group_whose_route_is_gone_takes_another)
{
    PLAY(.map = "format = 2; routes = ({ points = ([0, 0], [4, 0]); },"
                "{ points = ([0, 2], [4, 2]); });"
                "changes = ({ wave = 2; closes = 1; }); waves = ("
                "{ groups = ({ enemy = \"imp\"; count = 1; route = 1; }); },"
                "{ groups = ({ enemy = \"imp\"; count = 1; }); });",
         .script = "endless|wave|run|wave|run|wave|run");
    EXPECT("spawn", "route", "1 2 2");
}

#define FLOOD \
    FIELD("more_entries = ([0, 3]); changes = (" \
          "{ wave = 2; area = ([3, 0], [3, 2]); becomes = \"water\"; }," \
          "{ wave = 3; opens = 2; });")

TEST(a_build_that_would_seal_a_later_board_is_refused)
{
    PLAY(.map = FLOOD, .waves = 3, .script = "build gun 3 3|build gun 0 3");
    EXPECT("refused", "why", "seal seal");
    Command build = {COMMAND_BUILD, .tile = {0, 3}};
    ck_assert_str_eq(
        phrase_refusal(world, build, REFUSED_SEAL).text,
        "That would block the path when the board changes at wave 3.");
}

TEST(a_tower_that_will_be_gone_by_then_seals_nothing)
{
    PLAY(.map =
             FIELD("changes = ("
                   "{ wave = 2; tiles = ([3, 0]); becomes = \"water\"; },"
                   "{ wave = 3; tiles = ([3, 0]); becomes = \"ground\"; },"
                   "{ wave = 3; tiles = ([3, 3]); becomes = \"rock\"; });"),
         .waves = 3, .gun = "range = 0;",
         .script = "build gun 3 0|build gun 3 1|build gun 3 2|wave|run|wave|"
                   "run|wave|run");
    EXPECT("refused", "why", "");
    EXPECT("leak", "enemy", "1 2 3");
}

/* Whatever is built, sold and cleared, every wave finds its way out. */
TEST(random_play_never_leaves_a_board_that_does_not_load)
{
    static const char *const VERBS[] = {"build gun", "build gun", "build gun",
                                        "sell", "clear"};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        PLAY(.map = "format = 2; strict_sales = true; gold = 99999;"
                    "lives = 99; entry = [0, 0]; exit = [6, 0];"
                    "more_entries = ([0, 3]); more_exits = ([6, 3]);"
                    "terrain = (\"..T....\", \"..^..T.\", \".T.....\","
                    "\"#.....#\"); changes = ("
                    "{ wave = 2; area = ([3, 0], [3, 1]); becomes = "
                    "\"water\"; },"
                    "{ wave = 3; tiles = ([0, 3], [6, 3]); opens = 2;"
                    "becomes = \"ground\"; });",
             .waves = 4, .seed = seed, .gun = "range = 0;",
             .imp = seed % 2 ? "explores = true;" : "",
             .group = "count = 3;");
        Random dice = {seed};
        for (int i = 0; i < 120; i++) {
            const char *verb = VERBS[random_below(&dice, LENGTH(VERBS))];
            int x = random_below(&dice, 7);
            then("%s %d %d|wait 7%s", verb, x, random_below(&dice, 4),
                 i % 20 ? "" : "|wave");
            scene_expect_resumable(0);
        }
        then("run|wave|run|wave|run|wave|run");
        ck_assert_int_eq(world->outcome, WON);
    }
}
