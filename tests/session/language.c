/* The command language, and scripts as people type them. */
#include "session/language.h"

#include "sim/scene.h"
#include "words/refusals.h"

/* The script's commands written back, or else its problems. */
static const char *reading_of(const char *text)
{
    static char *answer;
    PLAY(.script = "");
    Script script = {0};
    Problems problems = {.file = "s"};
    bool parsed =
        script_parse(game->map, through_a_file(text), 1, &script, &problems);
    ck_assert_int_eq(parsed, problems.count == 0);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; parsed && i < script.count; i++)
        command_write(game->map, script.items[i], out);
    problems_print(&problems, out);
    problems_clear(&problems);
    ARRAY_FREE(script);
    free(answer);
    answer = writer_close(&writer);
    return answer;
}

TEST(every_command_reads_and_writes_back)
{
    const char *all =
        "build aid 3 -5\nupgrade 1 2 a\nupgrade 1 2 b\n"
        "target 4 5 nearest\ntarget 4 5 first\ntarget 4 5 last\n"
        "target 4 5 strong\ntarget 4 5 weak\nsell 6 7\nwave\n"
        "auto off\nendless\n";
    ck_assert_str_eq(reading_of(all), all);
}

static const char *const UNTIDY[] = {
    "build gun 3 5\r\nwait 10\r\n",
    "build gun 3 5\rwait 10",
    "\ufeffbuild gun 3 5\nwait 10",
    "BUILD Gun 3 5\nWait 10\n",
    "\tbuild\tgun  3\t5 \n\n\n  wait 10\t\n",
    "# a plan\nbuild gun 3 5 # here\nwait 10# no newline",
    "build gun 03 +5\nwait 010\n",
    "build gun 3.0 5.00\nwait 10.\n",
    "build gun 3.000 5.000\nwait 10.0000\n",
    "build gun (3, 5)\nwait 10;\n",
    "build gun [3, 5]\nwait 10\n",
    "build\u00a0gun 3 5\nwait 10\u00a0\n",
};

TEST_EACH(an_untidy_script_means_the_same, LENGTH(UNTIDY))
{
    ck_assert_str_eq(reading_of(UNTIDY[_i]), "build gun 3 5\nwait 10\n");
}

static const struct {
    const char *text, *message;
} WRONG[] = {
    {"wave\n\nbiuld gun 1 1", "s:3: unknown command 'biuld'; did you mean "
                              "'build'?"},
    {"wave\r\nbuild gnu 1 1",
     "s:2: unknown tower 'gnu'; did you mean 'gun'?"},
    {"build gun 1", "s:1: too few words; write build TOWER X Y"},
    {"wave 2", "s:1: too many words; write wave"},
    {"wave; run", "s:1: too many words"},
    {"upgrade 1 1 c", "s:1: 'c' is not a choice here; write upgrade X Y a|b"},
    {"wait 2.5", "s:1: '2.5' must be a whole number"},
    {"wait 1,000", "s:1: a number can't contain a comma"},
    {"wait 1.000", "s:1: '1.000' could mean 1 or 1000; write one of those"},
    {"give 2 +250.000", "could mean 250 or 250000"},
    {"wait -1", "from 0 to 1000000000"},
    {"wait 4294967346", "from 0 to 1000000000"},
    {"wait 99999999999999999999999", "from 0 to 1000000000"},
    {"wait soon", "'soon' must be a whole number"},
    {"\x1b[2Jwave", "unknown command '?'"},
    {"as 2 wave", "s:1: there is no seat 2; this game has 1"},
    {"as 0 wave", "'0' must be a whole number from 1 to 4"},
    {"as 1", "too few words; write as SEAT COMMAND"},
    {"as 1 as 1 wave", "unknown command 'as'"},
    {"give 2 -5", "'-5' must be a whole number from 1 to"},
    {"wave%n", "unknown command 'wave%n'"},
};

TEST_EACH(a_line_that_is_no_command_gets_its_line_and_cause, LENGTH(WRONG))
{
    assert_contains(reading_of(WRONG[_i].text), WRONG[_i].message);
}

TEST(every_bad_line_is_reported)
{
    const char *said = reading_of("x\nwave\ny\n");
    assert_contains(said, "s:1: ");
    assert_contains(said, "s:3: ");
}

TEST_EACH(a_command_has_a_whole_row, COMMAND_TYPES)
{
    const CommandDef *def = &COMMANDS[_i];
    ck_assert_msg(def->verb && def->about && def->modes,
                  "command %d needs a row in sim/commands.c", _i);
    ck_assert_ptr_eq(strstr(def->usage, def->verb), def->usage);
    ck_assert_int_eq(!strchr(def->arguments, 'w'), !def->words);
}

TEST(each_refusal_has_a_word_of_its_own)
{
    for (Refusal a = 0; a < REFUSALS; a++)
        for (Refusal b = 0; b < a; b++)
            ck_assert_str_ne(refusal_name(a), refusal_name(b));
}

/* So a new command can give any refusal, with no words of its own. */
TEST(each_refusal_has_a_sentence_for_any_command)
{
    PLAY(.script = "");
    Command other = {COMMAND_FIRE, .value = INT_MAX};
    for (Refusal why = ACCEPTED + 1; why < REFUSALS; why++)
        ck_assert_ptr_nonnull(
            strchr(phrase_refusal(&game->world, other, why).text, '.'));
}

TEST(each_refusal_has_words_for_the_sidebar)
{
    for (Refusal why = ACCEPTED + 1; why < REFUSALS; why++)
        ck_assert_int_gt(text_width(refusal_in_brief(why)), 0);
}
