/* Themes, colours and sprites in a map. */
#include "content/catalog.h"
#include "content/load.h"
#include "content/write.h"
#include "support/test.h"

static Problems problems;

static Map *parse(int format, const char *keys)
{
    char *text = text_format("format = %d; name = \"Test\";\n"
                             "routes = ({ points = ([0, 0], [9, 0]); });\n%s",
                             format, keys);
    problems_clear(&problems);
    Map *map = map_parse(text, &problems);
    free(text);
    return map;
}

static const char *const ARTS[] = {
    "theme = \"ember\";",
    "theme = { like = \"dunes\"; shore = \"#000000\"; tree = (\"+#\");"
    "          road = [\"102030 17\", \"A0B0C0\"]; };",
    "enemies = ({ name = \"walker\"; colour = \"teal\";"
    "             sprite = (\"+w k.\", \"-# ..\"); });",
    "enemies = ({ name = \"queen\"; sprite = (); });"};

static bool look_alike(const Map *a, const Map *b)
{
    for (int i = 0; i < a->enemies.count; i++) {
        const EnemyDef *one = &a->enemies.items[i];
        const EnemyDef *other = &b->enemies.items[i];
        if (one->colour != other->colour ||
            memcmp(&one->picture, &other->picture, sizeof(Sprite)) != 0)
            return false;
    }
    return !memcmp(a->theme.shades, b->theme.shades,
                   sizeof a->theme.shades) &&
           !memcmp(&a->theme.tree, &b->theme.tree, sizeof(Sprite));
}

TEST_EACH(art_is_kept_in_a_record_and_left_out_of_the_terms, 2 * LENGTH(ARTS))
{
    Map *bare = parse(1 + _i % 2, "");
    Map *map = parse(1 + _i % 2, ARTS[_i / 2]);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    ck_assert(!look_alike(map, bare));
    ck_assert(map_terms(map, 1) == map_terms(bare, 1));
    char *text = map_write(map);
    Map *again = map_parse_whole(text, &problems);
    ck_assert_msg(again != NULL, "%s", problems.lines[0]);
    ck_assert(look_alike(map, again));
    free(text);
    map_free(again);
    map_free(map);
    map_free(bare);
}
END_TEST

TEST(a_record_that_says_nothing_of_art_gets_the_standard)
{
    Map *map = catalog_open("eyrie", &problems);
    Map *frost = parse(1, "theme = \"frost\";");
    char *text = map_write(map);
    ck_assert(!strstr(text, "theme") && !strstr(text, "sprite"));
    Map *again = map_parse_whole(text, &problems);
    ck_assert(look_alike(frost, again));
    ck_assert_int_gt(again->towers.items[0].picture.height, 0);
    free(text);
    map_free(again);
    map_free(frost);
    map_free(map);
}
END_TEST

#define SPRITE(rows) "enemies = ({ name = \"walker\"; sprite = " rows "; });"

static const struct {
    const char *keys, *complaint;
} MISTAKES[] = {
    {"theme = \"frots\";", "did you mean \"frost\"?"},
    {"theme = 3;", "must be text"},
    {"theme = { grond = \"102030\"; };", "did you mean 'ground'?"},
    {"theme = { ground = (\"102030\"); };", "has 1 items"},
    {"theme = { shore = \"12345\"; };", "six hex digits"},
    {"theme = { shore = \"123456 7\"; };", "from 16 to 255"},
    {"theme = { shore = 5; };", "six hex digits"},
    {SPRITE("(\"#?\")"), "made of"},
    {SPRITE("(\"##\", \"#\")"), "must match"},
    {SPRITE("(\"# # #\")"), "must match"},
    {SPRITE("(\"###########\")"), "from 1 to 10 pixels"},
    {SPRITE("\"##\""), "must be a list"},
};

TEST_EACH(a_mistake_is_named_with_its_line, LENGTH(MISTAKES))
{
    ck_assert_ptr_null(parse(1, MISTAKES[_i].keys));
    assert_contains(problems.lines[0], ":3: ");
    assert_contains(problems.lines[0], MISTAKES[_i].complaint);
}
END_TEST
