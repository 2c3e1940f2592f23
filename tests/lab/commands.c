/* lab new, lab check and lab hint, and the small game itself. */
#include "base/phrase.h"
#include "host/server.h"
#include "lab/exercises.h"

#define lab(status, words) shell(status, "\"$GLACIS\" lab %s 2>&1", words)

TEST(our_answers_pass_and_make_a_game_of_900_lines_at_most)
{
    server_open(NULL);
    lab(0, "new 'my lab' --solved");
    lab(0, "check 'my lab' >out");
    ck_assert_str_eq(shell(0, "grep -c ' result=pass passed=5 of=5$' out"),
                     "14\n");
    shell(0, "cd 'my lab' && [ $(cat *.[ch] | wc -l) -le 900 ] && "
             "! grep '^#define' *.[ch] && make CFLAGS='-Wall -Werror'");
    /* With only the first tower, it earns some gold and loses in wave 4. */
    shell(0, "cd 'my lab' && cat >ticks.c <<END\n#define main play\n"
             "#include \"game.c\"\n#undef main\nint main(void) { lay_road();"
             "build(DART); while (!is_over()) tick();"
             "printf(\"%%d %%d\", gold > 100, wave); }\nEND\n"
             "mv game.c game.h && sed -i s/game.c/game.h/ ticks.c && "
             "cc *.c -lncurses -lm");
    ck_assert_str_eq(shell(0, "'my lab/a.out'"), "1 4");
}

TEST(a_new_lab_builds_and_earns_nothing)
{
    server_open(NULL);
    lab(0, "new");
    shell(0, "cd lab && make CFLAGS='-Wall -Werror'");
    lab(1, "check lab >out");
    ck_assert_str_eq(shell(0, "grep -c ' result=todo passed=0 of=5$' out"),
                     "14\n");
    /* A change that does nothing must not be worth a point. */
    shell(0, "for file in lab/*.c; do echo 'int unused;' >>$file; done");
    lab(1, "check lab >out");
    ck_assert_str_eq(shell(0, "grep -c ' result=fail passed=0 of=5$' out"),
                     "14\n");
}

TEST(the_reasons_go_to_standard_error)
{
    server_open(NULL);
    lab(0, "new lab --solved");
    shell(0, "sed -i 's/<= range/< range/' lab/nearest.c && "
             "echo broken >lab/aim.c && echo broken >lab/lab.h");
    ck_assert_str_eq(
        shell(1, "cd lab && \"$GLACIS\" lab check nearest.c 2>../reasons"),
        "nearest result=fail passed=3 of=5\n");
    const char *reasons = shell(0, "cat reasons");
    assert_contains(reasons,
                    "a tower at (5, 5), range 5, and enemies at (8, 9)");
    assert_contains(reasons, "It returned -1. It should return 0");
}

TEST(no_file_is_ever_overwritten)
{
    server_open(NULL);
    lab(0, "new lab");
    shell(0,
          "echo mine >lab/aim.c && mv lab/hit.c lab/Hit.c && rm lab/fan.c");
    assert_contains(lab(0, "new lab"), "Wrote 1 file in lab");
    assert_contains(lab(1, "new lab --solved"), "name a new folder");
    ck_assert_str_eq(shell(0, "cat lab/aim.c; ls lab/[Hh]it.c lab/fan.c"),
                     "mine\nlab/Hit.c\nlab/fan.c\n");
}

TEST(mistakes_in_a_command_are_named)
{
    server_open(NULL);
    assert_contains(lab(1, "check nowhere"), "there is no lab here");
    lab(0, "new lab");
    assert_contains(lab(2, "check lab neerest"), "did you mean 'nearest'");
    assert_contains(lab(2, "check lab --solved"),
                    "not an option of lab check");
    assert_contains(lab(2, "hint aim 4"), "1 to 3");
    assert_contains(lab(0, "hint aim 2"), "Which subtraction");
    assert_contains(
        lab(0,
            phrase("hint %d 2", (int)(exercise_named("aim") - EXERCISES) + 1)
                .text),
        "Which subtraction");
    assert_contains(lab(2, "hint 15"), "there is no exercise '15'");
    assert_contains(shell(1, "PATH=/nowhere \"$GLACIS\" lab check lab 2>&1"),
                    "sudo apt install build-essential");
}

TEST(the_scratch_folder_goes_and_may_have_any_name)
{
    server_open(NULL);
    lab(0, "new lab --solved");
    shell(0, "mkdir \"it's \\$(here)\" && "
             "TMPDIR=\"it's \\$(here)\" \"$GLACIS\" lab check lab aim && "
             "rmdir it*");
}

TEST(the_readme_and_the_makefile_name_every_exercise)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const char *name = EXERCISES[i].name;
        assert_contains(lab_file("README"),
                        phrase("%d  %s.c", i + 1, name).text);
        assert_contains(lab_file("Makefile"), phrase("%s.c", name).text);
    }
}

TEST(a_hosted_player_can_not_use_the_lab)
{
    server_open(NULL);
    await_end(connect_as("ann", "lab new"), "not a command here", 2);
    await_end(connect_as("ann", "lab"), "not a command here", 2);
}
