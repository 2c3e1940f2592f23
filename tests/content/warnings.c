/* What `check` warns of, and what only format 2 refuses. */
#include "base/phrase.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/load.h"
#include "sim/scene.h"

#define ROAD "name = \"M\"; routes = ({ points = ([-1, 5], [30, 5]); });\n"
#define GUN(keys, shot) \
    "towers = ({ name = \"gun\"; cost = 5; range = 3; " keys \
    " shot = { damage = 1; " shot " }; });"

typedef struct {
    bool loads;
    char text[2000];
} Verdict;

/* `keys` are on line 2. */
static Verdict verdict_on(int format, const char *keys)
{
    Problems warnings = {0};
    Problems problems = {.file = "m", .warnings = &warnings};
    char *text = text_format("format = %d; " ROAD "%s", format, keys);
    Map *map = map_parse(text, &problems);
    Verdict verdict = {map != NULL, ""};
    FILE *out = must_have(fmemopen(verdict.text, sizeof verdict.text, "w"));
    problems_print(&problems, out);
    problems_print(&warnings, out);
    fclose(out);
    problems_clear(&problems);
    problems_clear(&warnings);
    map_free(map);
    free(text);
    return verdict;
}

/* Each with the least change that makes it right. */
static const struct {
    const char *wrong, *said, *right;
} DOUBTS[] = {
    {GUN("cooldown = 9;", "speed = 9; reach = 2;"),
     "\"gun\" has a range of 3, and its shots stop at a reach of 2",
     GUN("cooldown = 9;", "speed = 9; reach = 2.5;")},
    {GUN("cooldown = 9; upgrades = { b = ({ name = \"Far\"; cost = 1; adds = "
         "{ range = 2; }; }); };",
         "speed = 9; reach = 3;"),
     "\"gun\" with \"Far\" has a range of 5",
     GUN("cooldown = 9; upgrades = { b = ({ name = \"Far\"; cost = 1; adds = "
         "{ range = 2; }; }); };",
         "speed = 9; reach = 5;")},
    {"towers = ({ name = \"dart\"; }, { name = \"boat\"; });",
     "\"boat\" can't be built on any tile; add water",
     "towers = ({ name = \"dart\"; });"},
    {"gold = 1;", "1 gold is not enough for any tower", "gold = 100;"},
    {"enemies = ({ name = \"wolf\"; glyph = \"@\"; health = 1; speed = 1; }, "
     "{ name = \"walker\"; glyph = \"@\"; });"
     "waves = ({ groups = ({ enemy = \"wolf\"; count = 1; }, { enemy = "
     "\"walker\"; count = 1; }); });",
     "\"wolf\" and \"walker\" are both shown as @",
     "enemies = ({ name = \"wolf\"; glyph = \"@\"; health = 1; speed = 1; }, "
     "{ name = \"walker\"; glyph = \"@\"; });"
     "waves = ({ groups = ({ enemy = \"wolf\"; count = 1; }); });"},
    {GUN("cooldown = 9;", "speed = 9; reach = 3; air = false;"),
     "\"flyer\" flies, and no tower can hit flyers",
     GUN("cooldown = 9;", "speed = 9; reach = 3;")},
};

TEST_EACH(what_is_surely_wrong_draws_a_warning_and_loads, 2 * LENGTH(DOUBTS))
{
    Verdict verdict = verdict_on(1 + _i % 2, DOUBTS[_i / 2].wrong);
    ck_assert(verdict.loads);
    assert_contains(verdict.text,
                    phrase("m:2: warning: %s", DOUBTS[_i / 2].said).text);
    verdict = verdict_on(1 + _i % 2, DOUBTS[_i / 2].right);
    ck_assert_str_eq(verdict.text, "");
}

TEST(water_that_comes_later_is_a_place_for_a_boat)
{
    Verdict verdict =
        verdict_on(2, "towers = (\"dart\", \"boat\"); changes = ({ wave = 3; "
                      "tiles = ([1, 1]); becomes = \"water\"; });");
    ck_assert_str_eq(verdict.text, "");
}

static const struct {
    const char *keys, *said;
} FAULTS[] = {
    {"gold = 100.000;", "'gold' is 100.000, which could mean 100 or 100000"},
    {"enemies = ({ name = \"walker\"; health = 2.000; });",
     "'health' is 2.000"},
    {GUN("cooldown = 1;", "speed = 0.5; reach = 100; count = 360;"),
     "the shots of \"gun\" would check"},
    {GUN("cooldown = 1;", "speed = 50; reach = 3; jumps = 100; leap = 100;"),
     "the shots of \"gun\" would check"},
    {GUN("cooldown = 1;",
         "speed = 50; reach = 3; pierce = 999; splash = 30;"),
     "the shots of \"gun\" would check"},
    {GUN("cooldown = 1; grows = 1; most = 360;", "speed = 9; reach = 3;"),
     "the shots of \"gun\" would check"},
    {GUN("cooldown = 1; upgrades = { a = ({ name = \"U\"; cost = 1; adds = { "
         "shot = { count = 359; }; }; }); };",
         "speed = 9; reach = 3;"),
     "the shots of \"gun\" would check"},
    {"enemies = ({ name = \"gunner\"; gun = { cooldown = 1; shot = { count = "
     "360; }; }; });",
     "the shots of \"gunner\" would check"},
};

TEST_EACH(format_2_refuses_what_format_1_must_still_open, LENGTH(FAULTS))
{
    Verdict old = verdict_on(1, FAULTS[_i].keys);
    ck_assert(old.loads);
    assert_contains(old.text,
                    phrase("m:2: warning: %s", FAULTS[_i].said).text);
    Verdict new = verdict_on(2, FAULTS[_i].keys);
    ck_assert(!new.loads);
    assert_contains(new.text, phrase("m:2: %s", FAULTS[_i].said).text);
}

TEST(a_number_that_can_mean_only_one_thing_passes)
{
    Verdict verdict = verdict_on(
        2, "gold = 1000.000; lives = 20.0; toughness = 1.000; raise = "
           "0.000;" GUN("cooldown = 9;",
                        "speed = 9.000; reach = 3; jumps = 2.000;"));
    ck_assert_str_eq(verdict.text, "");
}

static void assert_draws_no_warning(const char *name)
{
    Problems warnings = {0};
    map_free(
        must_have(catalog_open(name, &(Problems){.warnings = &warnings})));
    ck_assert_msg(warnings.count == 0, "%s", warnings.lines[0]);
}

TEST(no_built_in_map_draws_a_warning)
{
    static const char *const PACKS[] = {"campaign", "coop", "versus"};
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        assert_draws_no_warning(file->name);
    for (int i = 0; i < LENGTH(PACKS); i++) {
        Pack *pack = must_have(pack_open(PACKS[i], &(Problems){0}));
        for (int place = 1; place <= pack->maps.count; place++)
            assert_draws_no_warning(phrase("%s:%d", PACKS[i], place).text);
        pack_free(pack);
    }
}
