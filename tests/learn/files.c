/* A teacher's own lesson file: what is forgiven, and what is explained. */
#include "screens/learn/load.h"
#include "screens/learn/page.h"
#include "ui/desk.h"

#define HEAD "format = 1; name = \"Mine\";\n"
#define PAGE(keys) \
    HEAD "pages = ( { title = \"One\"; text = \"Look.\";\n" keys " } );"
#define CHOICE(keys) \
    PAGE("knobs = ( { name = \"K\"; choices = ( { label = \"a\"; },\n" \
         "{ label = \"b\"; " keys " } ); } );")
#define LINE "\"Twenty-six letters of text, and then twenty-six more of it\""
#define LINES LINE "," LINE "," LINE "," LINE "," LINE

static const struct {
    const char *text, *message;
} FAULTS[] = {
    {"", "mine:1: 'pages' is missing"},
    {"format = 3; pages = ();", "mine:1: format 3 is from a newer glacis"},
    {HEAD "pages = ( 3 );", "mine:2: 'pages' needs a group"},
    {HEAD "pages = ( { title = \"One\"; } );", "mine:2: 'text' is missing"},
    {PAGE("tsak = \"x\";"),
     "mine:3: unknown key 'tsak'; did you mean 'task'"},
    {PAGE("lab = \"wlak\";"), "did you mean \"walk\""},
    {PAGE("task = 7;"), "mine:3: 'task' must be text"},
    {PAGE("task = \"\x1b[2J\";"), "mine:3: 'task' contains the control"},
    {PAGE("task = (" LINES "," LINES "," LINES ");"), "split the page"},
    {PAGE("scene = 1;"), "mine:3: 'scene' needs a group"},
    {PAGE("scene = { show = \"trials\"; };"), "did you mean \"trails\""},
    {PAGE("scene = { speed = 9; };"), "mine:3: 'speed' is 9; it must be"},
    {PAGE("scene = { show = \"flood\"; };"),
     "mine:3: \"flood\" needs an open"},
    {PAGE("scene = { show = \"twins\"; };"), "of 20 by 5 at most"},
    {PAGE("scene = { map = \"classic\"; };"), "mine:3: 'map' needs a group"},
    {PAGE("scene = { map = { gould = 1; }; };"), "did you mean 'gold'"},
    {PAGE("scene = { script = (\"wave\",\n\"biuld\"); };"),
     "mine:4: unknown command 'biuld'"},
    {PAGE("scene = { script = (3); };"), "mine:3: a script's commands must"},
    {PAGE("scene = { script = (\"undo\", \"wave\", \"undo\"); }; code = ();"
          "knobs = ( { name = \"K\"; } );"),
     "mine:3: 'choices' is missing"},
    {CHOICE("script = \"build drat 1 1\";"), "mine:4: unknown tower 'drat'"},
    {CHOICE("map = { terrain = (\"...\"); };"),
     "mine:4: the enemies have no way"},
    {CHOICE("map = { routes = ( { points = ([0, 0], [25, 0]); } ); };"),
     "mine:4: [25, 0] is off the board"},
};

TEST_EACH(a_fault_is_named_with_its_line, LENGTH(FAULTS))
{
    Problems problems = {.file = "mine"};
    ck_assert_ptr_null(lesson_parse(FAULTS[_i].text, &problems));
    assert_contains(problems.lines[0], FAULTS[_i].message);
    problems_clear(&problems);
}
END_TEST

static void teach(const char *text)
{
    Problems problems = {.file = "mine"};
    Lesson *lesson = lesson_parse(through_a_file(text), &problems);
    ck_assert_msg(lesson, "%s", problems.lines[0]);
    desk_open();
    lesson_page_open(&desk, lesson, -1, 0);
}

TEST(a_file_is_read_as_people_type_it)
{
    teach("\ufeffFormat = 1\r\nNAME = \"100% mine\"\r\n"
          "pages = ( { Title = \"%s\"; text = ( \"One,\", \"two.\", );\r\n"
          "scene = { show = \"ENEMY\"; speed = 1; }; }, ) # no newline");
    run_ticks(40);
    assert_shows("100% mine");
    assert_shows("%s ");
    assert_shows("One, two.");
    assert_shows("Next waypoint");
}
END_TEST

TEST(each_layer_changes_only_the_keys_that_it_gives)
{
    teach(HEAD
          "scene = { show = \"tower\"; script = \"build dart 1 1\";\n"
          "  map = { towers = ( { name = \"dart\"; range = 2;\n"
          "                       cooldown = 77; } ); }; };\n"
          "pages = ( { title = \"One\"; text = \"Look.\";\n"
          "  knobs = ( { name = \"K\"; choices = ( { label = \"a\"; },\n"
          "    { label = \"b\"; map = { towers = ( { name = \"dart\";\n"
          "                             range = 6.25; } ); }; } ); } );\n"
          "} );");
    assert_shows("2.00");
    type("1");
    assert_shows("6.25");
    assert_shows("0 of 77");
}
END_TEST

TEST(a_refused_command_is_shown_and_a_finished_scene_starts_again)
{
    teach(PAGE("scene = { script = (\"build dart 4 3\", \"wait 10\"); };"));
    assert_shows("can't stand on road");
    run_ticks(10 + 3 * TICKS_PER_SECOND);
    assert_shows(" 10 \n");
    run_ticks(2);
    assert_shows(" 1 \n");
}
END_TEST

/* Functions get renamed, and that must not break a teacher's file. */
TEST(a_function_that_is_gone_costs_only_its_listing)
{
    teach(PAGE("code = (\"no_such_thing\", \"sim_tick\");"));
    type("c");
    assert_shows("no function named no_such_thing");
    assert_shows("void sim_tick");
}
END_TEST
