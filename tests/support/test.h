/* Check, with tests that sign themselves up: one that is written can't be
 * left out of a list. CK_RUN_CASE=FILE runs one file's, as in "walk". */
#pragma once

#include <check.h>
#include <string.h>

void test_register(const char *file, const TTest *test, int rounds);

/* A test that runs `rounds` times, with `_i` counting from 0. */
#define TEST_EACH(name, rounds) \
    static const TTest *name; \
    __attribute__((constructor)) static void register_##name(void) \
    { \
        test_register(__FILE__, name, rounds); \
    } \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in:\n%.3000s", \
                  part, text)
#define assert_lacks(text, part) \
    ck_assert_msg(!strstr(text, part), "\"%s\" is in:\n%.3000s", part, text)

/* A text as the game gets it from a file. It lasts until the next call. */
const char *through_a_file(const char *text);
