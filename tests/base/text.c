#include "base/names.h"
#include "base/problems.h"
#include "base/spelling.h"
#include "support/test.h"

#include <stdlib.h>

TEST(width_counts_columns_and_one_for_each_stand_in)
{
    ck_assert_int_eq(text_width("\u00e9\u57ce"), 3);
    ck_assert_int_eq(text_width("e\u0301\x1b\xff"), 3);
}

TEST(case_is_ignored_beyond_ascii_too)
{
    ck_assert(text_same("Caf\u00c9", "cAF\u00e9"));
    ck_assert(!text_same("caf\u00e9", "caf\u00e8"));
    ck_assert(!text_same("caf", "cafe"));
}

TEST(a_number_is_the_whole_text_and_fits)
{
    int64_t number = 0;
    ck_assert(text_to_number("-010", &number) && number == -10);
    ck_assert(!text_to_number("", &number) && !text_to_number("1x", &number));
    ck_assert(!text_to_number("9223372036854775808", &number));
}

TEST(swapped_letters_count_as_one_slip)
{
    const char *const words[] = {"raise", "range", "rage", NULL};
    ck_assert_str_eq(spelling_among("RNAGE", words).nearest, "range");
}

TEST(problems_are_harmless_text_and_the_overflow_is_counted)
{
    Problems problems = {.file = "a\x1b[2J"};
    for (int line = 0; line < PROBLEMS_KEPT + 3; line++)
        problem(&problems, line, "%s", "b\xc2\x9b\n");
    Writer writer;
    problems_print(&problems, writer_open(&writer));
    char *said = writer_close(&writer);
    assert_contains(said, "a?[2J: b??\na?[2J:1: b??\n");
    assert_contains(said, "\nand 3 more\n");
    free(said);
    problems_clear(&problems);
}
END_TEST

TEST(the_cause_is_the_first_problem_whatever_the_file_is_called)
{
    Problems problems = {.file = "notes: 2.cfg"};
    problem(&problems, 7, "too long: by far");
    problem(&problems, 8, "too short");
    ck_assert_str_eq(problems.cause, "too long: by far");
    problems_clear(&problems);
}

TEST(a_list_is_split_with_no_empty_names)
{
    Names names = names_split(", ann,,Bob ", ", ");
    ck_assert_int_eq(names.count, 2);
    ck_assert_str_eq(names.items[1], "Bob");
    names_free(&names);
    ck_assert_int_eq(names_split(NULL, ",").count, 0);
    ck_assert(names_listed("bob", "ann,Bob", ","));
    ck_assert(!names_listed("bo", "ann,Bob", ","));
}
END_TEST
