/* sim, check and maps, run as a script would run them. */
#include "base/file.h"
#include "content/embedded.h"
#include "sim/scene.h"

#include <sys/wait.h>
#include <unistd.h>

/* It gives every number that could otherwise come from data/. */
static const char MAP[] =
    "format = 1; name = \"Lane\"; gold = 60; lives = 5;\n"
    "reward = 7; raise = 0; interest = 0;\n"
    "easy = { gold = 2; health = 1; lives = 1; };\n"
    "routes = ( { points = ([2, -1], [2, 2]); } );\n"
    "enemies = ( { name = \"imp\"; health = 5; speed = 15; bounty = 4; } );\n"
    "towers = ( { name = \"gun\"; cost = 50; range = 1; cooldown = 99;\n"
    "             shot = { damage = 9; speed = 30; reach = 3; }; } );\n"
    "waves = ( { groups = ( { enemy = \"imp\"; count = 2; gap = 9; } ); } "
    ");\n";

static char *output, *errors;

static void take(char **text, const char *name)
{
    Problems problems = {0};
    free(*text);
    *text = file_read(name, 1, &problems);
    ck_assert_ptr_nonnull(*text);
    unlink(name);
}

/* Runs glacis in a new folder that has lane.cfg, and `input` both as the
 * file `in` and as its standard input. Returns the exit status. */
static int glacis(const char *arguments, const char *input)
{
    char folder[] = "/tmp/glacis-test-XXXXXX";
    Problems problems = {0};
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    ck_assert(file_replace("lane.cfg", MAP, &problems) &&
              file_replace("in", input, &problems));
    char *command =
        text_format("\"$GLACIS\" --dir kept %s <in >out 2>err", arguments);
    int status = system(command);
    free(command);
    take(&output, "out");
    take(&errors, "err");
    unlink("lane.cfg");
    unlink("in");
    ck_assert_msg(rmdir(folder) == 0, "it stored something unasked");
    ck_assert(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void assert_ends_with_hash(const char *before)
{
    size_t length = MIN(strlen(before), strlen(output));
    ck_assert_uint_eq(strspn(output + length, "0123456789abcdef"), 16);
    ck_assert_str_eq(output + length + 16, "\n");
    output[length] = '\0';
    ck_assert_str_eq(output, before);
    ck_assert_str_eq(errors, "");
}

#define SCRIPT "build gun 3 1\nbuild gun 1 1\nwave\nrun\nwait 5\n"

TEST(sim_traces_every_event_in_the_documented_form)
{
    ck_assert_int_eq(glacis("sim lane.cfg --trace --script in", SCRIPT), 0);
    assert_ends_with_hash(
        "tick=0 event=build tower=1 kind=gun x=3 y=1\n"
        "tick=0 event=refused why=gold command=build\n"
        "tick=0 event=wave wave=1 bonus=0\n"
        "tick=1 event=spawn enemy=1 kind=imp route=1 x=2 y=-1\n"
        "tick=1 event=step enemy=1 x=2 y=0\n"
        "tick=3 event=step enemy=1 x=2 y=1\n"
        "tick=4 event=fire tower=1 shot=1 target=1 angle=180\n"
        "tick=4 event=hit shot=1 enemy=1 damage=9 health=0 how=direct\n"
        "tick=4 event=expire shot=1 why=pierce\n"
        "tick=4 event=kill enemy=1 bounty=4\n"
        "tick=10 event=spawn enemy=2 kind=imp route=1 x=2 y=-1\n"
        "tick=10 event=step enemy=2 x=2 y=0\n"
        "tick=12 event=step enemy=2 x=2 y=1\n"
        "tick=14 event=step enemy=2 x=2 y=2\n"
        "tick=15 event=leak enemy=2 lives=4 kind=imp health=5\n"
        "tick=15 event=clear wave=1 reward=7 interest=0\n"
        "tick=15 event=win stars=2\n"
        "tick=15 event=end outcome=won wave=1 lives=4 gold=21 score=440 "
        "hash=");
}

TEST(without_trace_it_prints_only_refusals_and_the_end)
{
    ck_assert_int_eq(glacis("sim lane.cfg --script -", SCRIPT), 0);
    assert_ends_with_hash("tick=0 event=refused why=gold command=build\n"
                          "tick=15 event=end outcome=won wave=1 lives=4 "
                          "gold=21 score=440 hash=");
}

TEST(sim_stops_with_its_script_and_time_passes_between_waves)
{
    ck_assert_int_eq(
        glacis("sim lane.cfg --difficulty EASY --script -", "wait 999999999"),
        0);
    assert_ends_with_hash("tick=999999999 event=end outcome=open wave=0 "
                          "lives=5 gold=120 score=0 hash=");
}

TEST(the_seed_is_one_unless_given)
{
    glacis("sim lane.cfg", "");
    char *plain = strdup(output);
    glacis("sim lane.cfg --seed 1", "");
    ck_assert_str_eq(output, plain);
    glacis("sim lane.cfg --seed 2", "");
    ck_assert_str_ne(output, plain);
    free(plain);
}

TEST(a_lost_game_is_no_failure)
{
    ck_assert_int_eq(
        glacis("sim lane.cfg --script -", "endless\nauto on\nwave\nrun"), 0);
    assert_contains(output, "outcome=lost wave=3 lives=0");
}

static const struct {
    const char *arguments, *input;
    int status;
    const char *error;
} FAILURES[] = {
    {"sim lane.cfg --script in", "wave\nwaev", 1, "in:2: unknown command"},
    {"sim lane.cfg --script -", "\nwait", 1, "standard input:2: too few"},
    {"sim lane.cfg --script none", "", 1, "none: can't open it"},
    {"sim ./in", "format = 1;\nname = 3", 1, "./in:2: 'name' must be text"},
    {"check ./in", "format = 1; format = 1;", 1, "./in:1: 'format' is given"},
    {"check /", "", 1, "/: this is a folder"},
    {"check", "", 2, "check needs FILE"},
    {"sim", "", 2, "sim needs MAP"},
    {"sim lane.cfg --seed x", "", 2, "--seed can't be 'x'"},
    {"sim lane.cfg --trcae", "", 2, "did you mean '--trace'?"},
};

TEST_EACH(a_failure_has_its_status_and_prints_no_result, LENGTH(FAILURES))
{
    ck_assert_int_eq(glacis(FAILURES[_i].arguments, FAILURES[_i].input),
                     FAILURES[_i].status);
    assert_contains(errors, FAILURES[_i].error);
    ck_assert_str_eq(output, "");
}

TEST(check_goes_on_past_a_bad_file)
{
    ck_assert_int_eq(glacis("check lane.cfg", ""), 0);
    ck_assert_int_eq(glacis("check ./in lane.cfg", ""), 1);
    assert_contains(errors, "./in:1: the file is empty");
    ck_assert_str_eq(output, "lane.cfg: ok\n");
}

TEST(maps_lists_one_a_line_with_the_name_first)
{
    ck_assert_int_eq(glacis("maps", ""), 0);
    const char *line = output;
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++) {
        ck_assert_uint_eq(strcspn(line, " "), strlen(file->name));
        ck_assert(strncmp(line, file->name, strlen(file->name)) == 0);
        line = strchr(line, '\n') + 1;
    }
    ck_assert_str_eq(line, "");
    assert_contains(output, "classic ");
}

TEST(sim_plays_co_op_with_a_purse_for_each_seat)
{
    ck_assert_int_eq(
        glacis("sim lane.cfg --seats 2 --script in",
               "as 2 give 1 45\nsay over to you # really\nbuild gun 1 0\n"
               "as 2 sell 1 0\n"),
        0);
    assert_contains(output, "event=refused why=owner command=sell seat=2\n");
    assert_contains(output, " gold=55 ");
    assert_contains(output, " purses=55,15\n");
}

TEST(seats_are_refused_where_there_can_be_no_such_number)
{
    static const struct {
        const char *arguments, *message;
    } CASES[] = {{"sim lane.cfg --seats 5", "from 1 to 4"},
                 {"sim sortie --seats 2", "always for one"},
                 {"sim versus:1 --seats 3", "always for two"},
                 {"solve versus:1", "a map for two sides"}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        ck_assert_int_ne(glacis(CASES[i].arguments, ""), 0);
        assert_contains(errors, CASES[i].message);
    }
}
