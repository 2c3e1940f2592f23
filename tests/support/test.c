#include "support/test.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

enum { TIMEOUT_SECONDS = 240 }; /* only to end a hang */

static Suite *suite;

/* Each file is a test case, named after it. */
const char *through_a_file(const char *text)
{
    static char *read;
    FILE *file = must_have(tmpfile());
    fputs(text, file);
    rewind(file);
    free(read);
    read = must_have(file_read_open(fileno(file), 1, &(Problems){0}));
    fclose(file);
    return read;
}

void test_register(const char *file, const TTest *test, int rounds)
{
    static const char *last_file;
    static TCase *test_case;
    if (!suite)
        suite = suite_create("glacis");
    if (!last_file || strcmp(file, last_file) != 0) {
        static char names[200][40];
        static int count;
        const char *name = strrchr(file, '/') + 1;
        char *kept = names[count++ % LENGTH(names)];
        snprintf(kept, sizeof names[0], "%.*s", (int)strcspn(name, "."),
                 name);
        test_case = tcase_create(kept);
        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        suite_add_tcase(suite, test_case);
        last_file = file;
    }
    tcase_add_loop_test(test_case, test, 0, rounds);
}

int main(void)
{
    text_setup();
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed =
        srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
