/* Maps as people type them: each either means what a clean one does, or
 * gets its line, the cause and the fix. */
#include "content/load.h"
#include "content/write.h"
#include "sim/scene.h"

#include <ctype.h>

static const char CLEAN[] =
    /*  1 */
    "format = 1;\n"
    /*  2 */ "name = \"Lane\";\n"
    /*  3 */ "gold = 80;\n"
    /*  4 */ "terrain = (\"..~#\",\n"
    /*  5 */ "           \"....\");\n"
    /*  6 */ "routes = ({ points = ([-1, 1], [2, 1], [4, 1]); });\n"
    /*  7 */ "enemies = ({ name = \"imp\"; health = 25; speed = 3.0;\n"
    /*  8 */ "             resists = [\"fire\"]; flies = true; });\n"
    /*  9 */ "towers = ({ name = \"gun\"; cost = 5; range = 2; cooldown = "
    "9;\n"
    /* 10 */ "            shot = { damage = 1; speed = 9; reach = 3; }; });\n"
    /* 11 */ "waves = ({ groups = ({ enemy = \"imp\"; count = 10; }); });\n";

/* The map written back, or else its problems. */
static char *reading_of(const char *text)
{
    Problems problems = {.file = "m"};
    Map *map = map_parse(through_a_file(text), &problems);
    ck_assert_int_eq(map == NULL, problems.count > 0);
    Writer writer;
    problems_print(&problems, writer_open(&writer));
    char *answer = writer_close(&writer);
    if (map) {
        free(answer);
        answer = map_write(map);
    }
    problems_clear(&problems);
    map_free(map);
    return answer;
}

/* With every `old` in it changed. */
static char *changed(const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        fprintf(out, "%.*s%s", (int)(at - text), text, new);
    fputs(text, out);
    return writer_close(&writer);
}

/* Frees the text. */
static void assert_means_the_same(char *text)
{
    char *wanted = reading_of(CLEAN);
    char *got = reading_of(text);
    assert_contains(wanted, "gold = 80;");
    ck_assert_msg(strcmp(got, wanted) == 0, "%.300s", got);
    free(got);
    free(wanted);
    free(text);
}

static const struct {
    const char *old, *new;
} HARMLESS[] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", " # a \" in a comment\n\n"},
    {"\n", " // and /* another\n"},
    {"\n", "/* @include \"x\"\n */"},
    {"format", "\ufeffformat"},
    {" ", "\t"},
    {" ", "\u00a0"},
    {" = ", ":"},
    {";", ""},
    {";", ","},
    {";", ";;"},
    {")", ",)"},
    {"]", ", ]"},
    {"[", "[ /**/"},
    {"10; }); });\n", "10; }); }); # no newline"},
    {"25", "25.0"},
    {"25", "+2.5e1"},
    {"25", "25L"},
    {"3.0", "3"},
    {"10", "010"},
    {"80", "080"},
    {"[2, 1]", "(2, 1)"},
    {"[2, 1]", "[2,1.0]"},
    {"[\"fire\"]", "\"fire\""},
    {"[\"fire\"]", "(\"fire\", \"Fire\")"},
};

TEST_EACH(an_untidy_map_means_the_same, LENGTH(HARMLESS))
{
    assert_means_the_same(changed(CLEAN, HARMLESS[_i].old, HARMLESS[_i].new));
}

TEST(letter_case_matters_only_in_the_title)
{
    char *loud = strdup(CLEAN);
    for (char *at = loud; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    assert_means_the_same(changed(loud, "LANE", "Lane"));
    free(loud);
}

TEST(names_may_have_accents_and_wide_characters)
{
    char *first = changed(CLEAN, "Lane", "Caf\u00e9 \\\"\u57ce\\\" \\\\ %s");
    char *second = changed(first, "gun", "\u00c9p\u00e9e");
    char *third = changed(second, "imp", "\u9b3c");
    Problems problems = {0};
    scene_begin(map_parse(third, &problems), NORMAL, 1);
    ck_assert_str_eq(game->map->name, "Caf\u00e9 \"\u57ce\" \\ %s");
    char *written = map_write(game->map);
    assert_contains(written, "\"Caf\u00e9 \\\"\u57ce\\\" \\\\ %s\"");
    free(written);
    then("build \u00c9P\u00c9E 0 0|wave|wait 1");
    EXPECT("build", "kind", "\u00e9p\u00e9e");
    EXPECT("spawn", "kind", "\u9b3c");
    ck_assert_int_eq(game->map->towers.items[0].glyph, 0xc9);
    ck_assert_int_eq(wcwidth(ARRAY_LAST(game->map->enemies)->glyph), 1);
    free(first);
    free(second);
    free(third);
}

#define ROUTES "routes = ({ points = ([-1, 1], [2, 1], [4, 1]); });"
#define GUN "range = 2; cooldown = 9;"

static const struct {
    const char *old, *new, *message;
} WRONG[] = {
    /* Words */
    {"gold", "glod", "m:3: unknown key 'glod'; did you mean 'gold'?"},
    {"reach", "raech", "m:10: unknown key 'raech'; did you mean 'reach'?"},
    {"enemy = \"imp\"", "enemy = \"ipm\"",
     "m:11: unknown enemy \"ipm\"; did you mean \"imp\"?"},
    {"cost = 5;", "cost = 5; damage = 3;",
     "m:9: unknown key 'damage'; put it inside shot = { }"},
    {"health", "hp", "m:7: unknown key 'hp'; the choices are name, "},
    {"fire", "acid",
     "m:8: 'resists' can't be \"acid\"; the choices are sharp, "},
    {"fire", "ice",
     "m:8: 'resists' can't be \"ice\"; the choices are sharp, "},
    {"health = 25", "health = 25; armor = 3",
     "m:7: unknown key 'armor'; did you mean 'armour'?"},
    {"health = 25", "health = 25; vigour = 3",
     "m:7: unknown key 'vigour'; the choices are name, "},
    {"enemy = \"imp\"", "enemy = \"dragon\"",
     "m:11: unknown enemy \"dragon\"; the choices are walker, "},
    {"fire", "fier",
     "m:8: 'resists' can't be \"fier\"; did you mean \"fire\"?"},
    {"\"imp\"; health = 25;", "\"walkr\";", "did you mean \"walker\"?"},
    {"\"gun\"; cost = 5;", "\"drat\";", "did you mean \"dart\"?"},
    {"\"gun\"", "\"big gun\"", "m:9: 'name' must be one word"},
    {"true", "yes", "m:8: 'yes' is not a value; put text in quotes"},
    {"true", "1", "m:8: 'flies' must be true or false"},
    {"gold = 80", "gold = 80; Gold = 9",
     "m:3: 'gold' is given on line 3 too"},
    /* Numbers */
    {"3.0", "2,5",
     "m:7: a number can't contain a comma; write a decimal point"},
    {"80", "4294967346",
     "m:3: 'gold' is 4294967346; it must be from 0 to 1000000000"},
    {"80", "5000000000L", "m:3: 'gold' is 5000000000; it must be from"},
    {"80", "-5", "m:3: 'gold' is -5; it must be from 0"},
    {"80", "1e999", "m:3: this number is far too large"},
    {"80", "80.5", "m:3: 'gold' is 80.5; it must be a whole number"},
    {"80", "80g", "m:3: '80g' is not a number"},
    {"80", "\"80\"", "m:3: 'gold' must be a number, with no quotes"},
    {"80", "1 000", "m:3: this value has no key"},
    {"range = 2", "range = 0.0001",
     "m:9: 'range' is 0.0001, which would round to 0"},
    {"3.0", "601", "m:7: 'speed' is 601; it must be from 0.001 to 600"},
    /* Text */
    {"\"Lane\"", "\u201cLane\u201d",
     "m:2: curly or single quotes can't mark text; use straight"},
    {"\"Lane\"", "'Lane'", "m:2: curly or single quotes"},
    {"\"Lane\"", "\"Lane", "m:2: this text never ends; close it"},
    {"\"Lane\"", "\"\"",
     "m:2: 'name' has 0 characters; it needs from 1 to 60"},
    {"Lane", "\\x1b[2J", "m:2: text can't contain control characters"},
    {"Lane", "\x1b[2J",
     "m:2: 'name' contains the control character U+001B; remove it"},
    {"Lane", "a\u202eb\u202c",
     "m:2: 'name' contains the control character U+202E"},
    {"Lane", "Caf\xe9", "m:2: 'name' is not UTF-8; save the file as UTF-8"},
    {"gold", "\xe9", "m:3: this is not UTF-8"},
    {"gold", "\x1b", "m:3: the character ? (U+001B) has no meaning here"},
    {"cost", "glyph = \"\u57ce\"; cost",
     "m:9: 'glyph' must be one character, one column wide"},
    /* Punctuation */
    {"gold", "/* gold", "m:3: this comment never ends; close it with */"},
    {"gold", "@include \"/\"\ngold", "m:3: @include is not allowed"},
    {"#\",", "#\"", "m:5: a comma is missing before this item; add one"},
    {"({ enemy = \"imp\"; count = 10; })",
     "[{ enemy = \"imp\"; count = 10; }]",
     "m:11: groups can't go in square brackets; write ("},
    {"gold = 80", "gold 80", "m:3: an = is missing"},
    {"gold = 80", "start gold = 80", "m:3: an = is missing before 'gold'"},
    {"gold = 80", "gold = ", "m:3: this key has no value"},
    {"gold = 80;", "gold =", "m:3: this key has no value"},
    {"\"Lane\"", "\u57ce", "remove it, or put text in quotes"},
    {"gold = 80", "= 80", "m:3: there is no key before this ="},
    {"gold = 80", "gold = 80 }", "m:3: this } closes nothing"},
    {"\"....\");", "\"....\";", "m:5: a ; inside the list opened on line 4"},
    {"\"....\");", "\"....\"",
     "m:6: 'routes' is inside the list opened on line 4"},
    {"[2, 1]", "[2, 1)", "m:6: this ) doesn't match the [ on line 6"},
    {"[2, 1]", "[2,, 1]", "m:6: there is nothing before this comma"},
    {"10; }); });", "10; }); }", "m:11: this ( is never closed; add its )"},
    /* The board */
    {"\"....\"", "\"...\"", "m:5: this row has 3 tiles and the first has 4"},
    {"\"....\"", "\"..x.\"", "m:5: character 3 of this row is not terrain"},
    {"\"....\"", "4", "m:5: a row of 'terrain' must be text"},
    {"..~#", "...............................",
     "m:4: this row has 31 tiles; it needs from 1 to 30"},
    {"[2, 1]", "[2, 2]",
     "m:6: [2, 2] is off the board, which runs from [0, 0] to [3, 1]"},
    {"[4, 1]", "[5, 1]", "m:6: [5, 1] is off the board"},
    {"[2, 1]", "[2]", "m:6: a point is two whole numbers"},
    {"[2, 1], [4, 1]", "[-1, 0]",
     "m:6: this route never moves across the board"},
    {"{ points", "{ weight = 0; points", "m:6: every route has weight 0"},
    {ROUTES, "", "m:1: the enemies have no path; add 'routes'"},
    {ROUTES, "routes = 3;", "m:6: 'routes' must be a list"},
    {ROUTES, "routes = ([0, 0], [1, 1]);",
     "m:6: 'routes' needs a group here"},
    {ROUTES, "entry = [0, 0]; " ROUTES,
     "m:6: a map has 'routes' or an 'entry' and 'exit', not both"},
    {ROUTES, "entry = [0, 0];", "'exit' is missing; add it"},
    {ROUTES, "entry = [0, 0]; exit = [0, 0];",
     "m:6: the exit is on the entry"},
    {ROUTES, "entry = [0, 0]; exit = [2, 0];",
     "m:6: the exit must be on ground"},
    {"\"....\");\n" ROUTES, "\"..#.\");\nentry = [0, 0]; exit = [3, 1];",
     "m:6: there is no path from the entry to the exit; make one"},
    {");\n" ROUTES, ", \"....\");\nentry = [1, 1]; exit = [3, 1];",
     "m:6: the entry must be on the board's border"},
    /* Definitions */
    {"format = 1", "format = 3; warp = 9",
     "m:1: format 3 is from a newer glacis"},
    {"format = 1;", "",
     "m:1: 'format' is missing; add it, as in format = 1;"},
    {"count = 10;", "", "m:11: 'count' is missing"},
    {"count = 10;", "count = 1; route = 2;",
     "m:11: there is no route 2; this map has 1"},
    {"enemy = \"imp\"", "enemy = 1",
     "m:11: this must be the name of an enemy"},
    {"reach = 3;", "", "m:10: 'reach' is missing"},
    {"cost", "on = []; cost", "m:9: 'on' is empty; add one"},
    {"flies = true;", "splits = 2;", "m:7: 'brood' is missing"},
    {"flies = true;", "splits = 1; brood = \"imp\";",
     "m:7: one imp and its offspring are more than 200"},
    {"true;",
     "true; splits = 1; brood = \"egg\"; }, { name = \"egg\"; health = 1; "
     "speed = 1;",
     "m:7: imp and its 'brood' must both fly, or both walk"},
    {"true;", "true; gun = { range = 2; };", "m:8: 'shot' is missing"},
    {"true;", "true; }, { name = \"IMP\";",
     "m:8: \"IMP\" is defined on line 7 too"},
    {"3; }; }", "3; }; }, { name = \"Gun\"; }",
     "m:10: \"Gun\" is in the toolbox twice"},
    {GUN, GUN " upgrades = { a = ({ name = \"x\"; cost = 1; }); };",
     "m:9: 'adds' is missing"},
    {GUN,
     "range = 2; income = 1; upgrades = { b = ({ name = \"x\"; cost = 1; "
     "adds = { cooldown = 5; }; }); }; }, { name = \"b\"; cost = 1; " GUN,
     "m:9: an upgrade gives gun a cooldown but no complete shot"},
};

TEST_EACH(a_wrong_map_gets_the_line_the_cause_and_the_fix, LENGTH(WRONG))
{
    char *text = changed(CLEAN, WRONG[_i].old, WRONG[_i].new);
    char *said = reading_of(text);
    assert_contains(said, WRONG[_i].message);
    ck_assert_ptr_null(strchr(said, '\x1b'));
    free(said);
    free(text);
}

TEST_EACH(lines_are_counted_whatever_ends_them, 2)
{
    char *text = changed(CLEAN, "\n", _i ? "\r\n" : "\r");
    char *wrong = changed(text, "count", "/*\r\n*/ cuont");
    char *said = reading_of(wrong);
    assert_contains(said, "m:12: unknown key 'cuont'");
    free(said);
    free(wrong);
    free(text);
}

TEST(one_run_reports_every_problem_that_it_can_find)
{
    char *said = reading_of("format = 1; name = \u201cLane\u201d;\n"
                            "glod = 5;\n"
                            "lives = -1;\n"
                            "toughness = 1,5;\n"
                            "terrain = (\"..\" \"..\");\n"
                            "routes = [{ points = ([0, 0], [1, 1]); }];\n"
                            "air = ([0, 0], [9, 9]);\n"
                            "waves = ({ groups = ({ count = 1; }); });\n");
    for (char line[] = "m:1: "; line[2] <= '8'; line[2]++)
        assert_contains(said, line);
    free(said);
}
