/* glacis lab: the screen, while a student saves files beside it. */
#include "host/server.h"
#include "lab/exercises.h"

static const char *const LOOKS[] = {"rich", "plain", "mono"};

static Console *open_lab(const char *look)
{
    Console *lab = seat_play((Setup){0}, "lab", "--look", look);
    await_text(lab, "1 of 14: a place to a cell");
    await_text(lab, "Not begun");
    shell(0, "\"$GLACIS\" lab new answers --solved");
    return lab;
}

TEST_EACH(a_save_is_checked_and_shown_beside_the_answer, 3)
{
    Console *lab = open_lab(LOOKS[_i]);
    shell(0, "sed 's/<= range/< range/' answers/nearest.c >lab/nearest.c");
    await_text(lab, "5 of 14: the nearest enemy");
    await_text(lab, "3 of 5 checks pass");
    await_text(lab, "It returned -1. It should return 0");
    await_text(lab, "What should happen");
    await_text(lab, "[1]");
    seat_leave(lab);
}

TEST(it_goes_on_after_an_error_and_an_endless_loop)
{
    Console *lab = open_lab("mono");
    shell(0,
          "sed 's/return cell;/return cell/' answers/cells.c >lab/cells.c");
    await_text(lab, "Is a ; missing?");
    shell(0, "sed 's/return cell;/for (;;);/' answers/cells.c >lab/cells.c");
    await_text(lab, "was stopped at line");
    shell(0, "cp answers/cells.c lab");
    await_text(lab, "All 5 checks pass");
    await_text(lab, "1 done");
    seat_leave(lab);
}

TEST(the_help_has_no_pages_about_our_own_game)
{
    Console *lab = open_lab("mono");
    console_type(lab, "?" RIGHT_KEY);
    await_text(lab, "Each exercise is one function");
    ck_assert(!console_find(lab, "towers", &(VTermPos){0}));
    seat_leave(lab);
}

TEST(hints_the_task_and_the_game_are_a_key_away)
{
    Console *lab = open_lab("mono");
    console_type(lab, "hh");
    await_text(lab, "Hint 2 of 3");
    console_type(lab, DOWN_KEY "t");
    await_text(lab, "This is the heart of the game loop.");
    console_type(lab, "p");
    await_text(lab, "Wave 0 of 12");
    console_type(lab, "q");
    await_text(lab, "2 of 14: the game loop");
    console_type(lab, "q");
    await_exit(lab, 0);
    console_free(lab);
}

TEST_EACH(every_exercise_has_all_its_hints, EXERCISE_COUNT)
{
    for (int i = 0; i < HINTS_EACH; i++)
        ck_assert_ptr_nonnull(exercise_hint(&EXERCISES[_i], i));
    ck_assert_ptr_null(exercise_hint(&EXERCISES[_i], HINTS_EACH));
}
END_TEST
