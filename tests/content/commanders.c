/* Commanders in map files, and the choice among them. */
#include "content/cards/hand.h"
#include "content/load.h"
#include "content/write.h"
#include "store/summary.h"
#include "support/games.h"

#define MAP(keys) \
    "format = 2; name = \"A\"; routes = ( { points = ([0, 5], [9, 5]); } );" \
    "\n" keys
#define TWO MAP("commanders = ( \"marshal\", \"witch\" );")

static Map *with(const char *text, const char *commander)
{
    return must_have(hand_deal(
        game_map_from(text), (Deal){.commander = commander}, &(Problems){0}));
}

static uint64_t terms_of(Map *map)
{
    uint64_t terms = map_terms(map, 0);
    map_free(map);
    return terms;
}

TEST(a_listed_commander_gives_an_ordinary_game_and_is_recorded)
{
    Map *map = with(TWO, "Witch");
    ck_assert(!summary_is_modified(map));
    char *text = map_write(map);
    Map *again = must_have(map_parse_whole(text, &(Problems){0}));
    ck_assert_int_eq(map_commander_of(again, 0), 1);
    ck_assert_uint_eq(terms_of(map), terms_of(with(TWO, NULL)));
    ck_assert_uint_eq(terms_of(with(MAP(""), "none")),
                      terms_of(with(MAP(""), NULL)));
    map_free(again);
    free(text);
}

TEST(any_other_is_ranked_apart)
{
    static const char *const GUESTS[] = {"ranger", "engineer", "none"};
    for (int i = 0; i < LENGTH(GUESTS); i++) {
        Map *map = with(TWO, GUESTS[i]);
        ck_assert(summary_is_modified(map));
        ck_assert_int_eq(map->commanders.count, i < 2);
        ck_assert_uint_ne(terms_of(map),
                          terms_of(with(TWO, i ? GUESTS[i - 1] : NULL)));
    }
}

TEST(a_map_gets_the_kinds_of_units_only_by_naming_them)
{
    Map *map = game_map_from(MAP(""));
    ck_assert_int_eq(map->commanders.count, 0);
    ck_assert_int_lt(map_find_tower(map, "barracks"), 0);
    ck_assert_int_lt(map_find_enemy(map, "reaver"), 0);
    map_free(map);
    map = game_map_from(MAP(
        "more_towers = ( \"barracks\" );"
        "waves = ( { groups = ( { enemy = \"reaver\"; count = 1; } ); } );"));
    ck_assert_int_eq(ARRAY_LAST(map->towers)->stats[0][0].soldiers.count, 3);
    ck_assert(ARRAY_LAST(map->enemies)->cleaves);
    map_free(map);
}

TEST(a_maps_own_kinds_with_those_names_take_nothing_from_them)
{
    Map *map = game_map_from(
        MAP("more_towers = ( { name = \"barracks\"; cost = 1; range = 1;"
            "boost = 2; } );"
            "enemies = ( { name = \"leaper\"; health = 1; speed = 1; } );"));
    ck_assert_int_eq(ARRAY_LAST(map->towers)->stats[0][0].soldiers.count, 0);
    ck_assert_int_eq(ARRAY_LAST(map->enemies)->leaps, 0);
    map_free(map);
}

static const char *const MISTAKES[][2] = {
    {MAP("commanders = ( \"marshall\" );"), "did you mean \"marshal\"?"},
    {MAP("commanders = ( \"witch\", \"witch\" );"), "twice"},
    {MAP("commanders = ( { name = \"k\"; } );"), "'shot'"},
    {MAP("commanders = ( { name = \"none\"; like = \"witch\"; } );"),
     "another name"},
    {MAP("commanders = ( { name = \"witch\"; shot = { count = 2; }; } );"),
     "hits its target at once"},
    {MAP("post = [40, 1];"), "off the board"},
    {MAP("more_towers = ( { name = \"c\"; cost = 1; range = 1; cooldown = 9;"
         "soldiers = { count = 1; }; } );"),
     "need a weapon"}};

TEST_EACH(a_mistake_is_named_with_its_line, LENGTH(MISTAKES))
{
    Problems problems = {.file = "map"};
    ck_assert_ptr_null(map_parse(MISTAKES[_i][0], &problems));
    assert_contains(problems.lines[0], "map:2: ");
    assert_contains(problems.lines[0], MISTAKES[_i][1]);
    problems_clear(&problems);
}
