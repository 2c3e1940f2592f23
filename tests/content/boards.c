/* Reading and writing powers, gates and changes, and the standard ones. */
#include "content/load.h"
#include "content/write.h"
#include "sim/scene.h"

#define ROADS \
    "routes = ({ points = ([-1, 10], [30, 10]); }," \
    "{ points = ([0, 2], [9, 2]); });\n"
#define OPEN_MAP \
    "entry = [0, 0]; exit = [3, 0]; terrain = (\"....\", \"#^.T\");\n"

static Map *parse(int format, const char *keys, Problems *problems)
{
    char *text = text_format("format = %d; name = \"M\"; %s", format, keys);
    Map *map = map_parse(text, problems);
    free(text);
    return map;
}

static Map *good(const char *keys)
{
    Problems problems = {0};
    Map *map = parse(2, keys, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    return map;
}

TEST(a_standard_name_starts_from_the_standard_power)
{
    Map *usual = good(ROADS);
    Map *map = good(ROADS "powers = (\"Flare\", { name = \"barrage\";"
                          "radius = 5; });");
    ck_assert_int_eq(usual->powers.count, POWERS_MAX);
    ck_assert_int_eq(map->powers.count, 2);
    ck_assert(map->powers.items[0].reveals);
    ck_assert_int_eq(map->powers.items[1].radius, 5L * TILE);
    ck_assert_int_eq(map->powers.items[1].shot.damage,
                     usual->powers.items[0].shot.damage);
    map_free(usual);
    map_free(map);
}

TEST(only_an_open_map_has_the_wall)
{
    Map *roads = good(ROADS);
    ck_assert_int_eq(map_find_tower(roads, "wall"), -1);
    map_free(roads);
    scene_begin(good(OPEN_MAP), NORMAL, 1);
    then("build wall 2 1|build wall 2 0");
    EXPECT("build", "kind", "wall");
    EXPECT("refused", "why", "seal");
}

TEST(the_standard_game_of_format_2_has_no_free_reload)
{
    scene_begin(good(ROADS
                     "gold = 1000; waves = ({ groups = ("
                     "{ enemy = \"titan\"; count = 1; route = 1; }); });"),
                NORMAL, 1);
    then(
        "wave|wait 100|build rail 2 6|wait 1|sell 2 6|build rail 2 6|wait 1");
    EXPECT("build", "kind", "rail rail");
    EXPECT("fire", "tick", "");
}

TEST(what_is_written_reads_back_the_same)
{
    Map *map = good(
        OPEN_MAP "more_entries = ([0, 1]); more_exits = ([2, 1]);"
                 "powers = (\"blaze\", \"barricade\", \"ward\"); changes = ("
                 "{ wave = 4; closes = 1; about = \"Shut.\"; },"
                 "{ wave = 2; opens = 2; area = ([1, 1], [0, 1]);"
                 "becomes = \"ground\"; });");
    char *text = map_write(map);
    Map *again = whole_map(text);
    char *text_again = map_write(again);
    ck_assert_str_eq(text, text_again);
    ck_assert_int_eq(again->powers.count, 3);
    ck_assert_int_eq(again->more_exits.count, 1);
    ck_assert_int_eq(again->changes.items[0].tiles.count, 2);
    ck_assert(map_way_is_closed(again, 1, 1) &&
              map_way_is_closed(again, 0, 4));
    ck_assert_int_eq(again->terrain[1][3], FOREST);
    free(text);
    free(text_again);
    map_free(map);
    map_free(again);
}

/* Each fault is on line 2. */
static const struct {
    int format;
    const char *keys, *says;
} FAULTS[] = {
    {1, ROADS "powers = ();", "'powers' needs format 2"},
    {1, ROADS "terrain = (\"^\");", "a hill needs format 2"},
    {2, ROADS "terrain = (\"t\");", "T for forest"},
    {2, ROADS "powers = (\"frots\");", "did you mean \"frost\""},
    {2, ROADS "powers = (\"frost\", \"frost\");", "twice"},
    {2, ROADS "powers = (\"frost\", \"flare\", \"ward\", \"blaze\");",
     "from 0 to 3"},
    {2, ROADS "powers = (7);", "needs a group"},
    {2, ROADS "powers = ({ name = \"x\"; radius = 1; });", "'cooldown'"},
    {2, ROADS "powers = ({ name = \"x\"; radius = 1; cooldown = 1; });",
     "'shot' is missing"},
    {2, ROADS "powers = ({ name = \"frost\"; shot = { radius = 2; }; });",
     "has no 'radius'"},
    {2, ROADS "more_entries = ([0, 0]);", "is for an open map"},
    {2, OPEN_MAP "more_exits = ([3, 1]);", "not in forest"},
    {2, OPEN_MAP "more_entries = ([0, 1]);", "entry [0, 1] has no path"},
    {2, OPEN_MAP "more_entries = ([3, 0]);", "is on an exit"},
    {2, ROADS "changes = ({ wave = 2; });", "does nothing"},
    {2, ROADS "changes = ({ opens = 1; });", "'wave' is missing"},
    {2, ROADS "changes = ({ wave = 1; opens = 1; });", "from 2 to"},
    {2, ROADS "changes = ({ wave = 99; opens = 1; });", "the last wave is"},
    {2, ROADS "changes = ({ wave = 2; opens = 3; });", "from 1 to 2"},
    {2, ROADS "changes = ({ wave = 2; opens = 1; closes = 1; });", "both"},
    {2, ROADS "changes = ({ wave = 2; closes = [1, 2]; });",
     "at wave 2 every route or entry is closed"},
    {2, ROADS "changes = ({ wave = 2; becomes = \"rock\"; });",
     "'tiles' is missing"},
    {2,
     ROADS "changes = ({ wave = 2; tiles = ([1, 1]); becomes = \"road\"; });",
     "tiles can't become road"},
    {2,
     OPEN_MAP "changes = ({ wave = 3; area = ([2, 0], [2, 1]);"
              "becomes = \"rock\"; });",
     "at wave 3 the entry [0, 0] has no path"},
    {2,
     ROADS "changes = ({ wave = 2; opens = 2; }); waves = ("
           "{ groups = ({ enemy = \"walker\"; count = 1; route = 2; }); },"
           "{ groups = ({ enemy = \"walker\"; count = 1; }); });",
     "wave 1 has route = 2, which is closed"},
};

TEST(each_fault_names_its_line_and_cause)
{
    for (int i = 0; i < LENGTH(FAULTS); i++) {
        Problems problems = {.file = "m"};
        ck_assert_ptr_null(
            parse(FAULTS[i].format, FAULTS[i].keys, &problems));
        ck_assert_msg(strstr(problems.lines[0], FAULTS[i].says) &&
                          strstr(problems.lines[0], "m:2:"),
                      "%s gave %s", FAULTS[i].keys, problems.lines[0]);
        problems_clear(&problems);
    }
}
