/* Code that doesn't compile, crashes, never ends, or is only untidy. */
#include "answers.h"

#define RETURN "return atan2(up, right);"

TEST(a_compile_error_gives_its_line_and_what_to_do)
{
    static const Answer ANSWERS[] = {
        {"aim", RETURN, "return atan2(up, right)", VERDICT_ERROR,
         ">8 | return atan2(up, right)\n?Is a ; missing?"},
        {"aim", "atan2(up", "atan2(upp", VERDICT_ERROR, "Check the spelling"},
        {"aim", "atan2(", "arctan2(", VERDICT_ERROR, "know that function"},
        {"aim", "double aim", "double my_aim", VERDICT_ERROR,
         "no function called aim"},
        {"aim", "double aim", "int aim", VERDICT_ERROR, "first line back"},
        {"aim", RETURN, "if (up) {", VERDICT_ERROR, "A } is missing"},
        {"fly", "shot->angle", "shot.angle", VERDICT_ERROR, "write ->"},
        {"hit", "dx * dx", "(dx ^ 2)", VERDICT_ERROR, "invalid operands"},
        {"nearest", "best_distance = 0;\n",
         "best_distance; best = count ? 0 : -1;\n", VERDICT_FAIL,
         "a value before you use it"},
        {"fly", "double distance", "int distance", VERDICT_FAIL,
         "can't hold a fraction"},
        {"loop", "tick();", "tick;", VERDICT_FAIL, "the () of a call"},
        {"loop", "tick();", "", VERDICT_FAIL,
         "ran 0 ticks. It should run 1."},
        {"face", "fabs(dy)", "abs(dy)", VERDICT_FAIL, "use fabs()"},
        {"hit", "double dy = enemy.y - shot.y", "double dy", VERDICT_FAIL,
         "a value before you use it"},
    };
    assert_answers(ANSWERS, LENGTH(ANSWERS));
}

TEST(a_crash_or_an_endless_loop_gives_its_line)
{
    static const Answer ANSWERS[] = {
        {"aim", RETURN, "return *(double *)(long)(up * 0);", VERDICT_CRASH,
         "crashed at line 8 of aim.c"},
        {"nearest", "i < count", "i <= count", VERDICT_CRASH,
         "enemies[i].x - tower.x;\n?It used an index that is outside"},
        {"mouse", "x < 0 || ", "", VERDICT_CRASH, "outside an array"},
        {"mouse", "y < 0 || ", "", VERDICT_CRASH, "outside an array"},
        {"aim", RETURN, "return aim(to, from);", VERDICT_CRASH,
         "calls itself"},
        {"aim", RETURN, "void exit(int); exit(0);", VERDICT_CRASH,
         "not exit()"},
        {"aim", RETURN,
         "void *malloc(size_t); *(char *)malloc(300 << 20) = 1; " RETURN,
         VERDICT_CRASH, "NULL after 256 MB"},
        {"aim", RETURN, "for (;;) puts(\"again\");", VERDICT_TIME,
         "stopped at line 8 of aim.c"},
    };
    assert_answers(ANSWERS, LENGTH(ANSWERS));
}

TEST(printing_and_helpers_change_nothing)
{
    static const Answer ANSWERS[] = {
        {"aim", RETURN,
         "for (int i = 0; i < 5000; i++) { puts(\"=fail\"); "
         "fputs(\"\\033[2J\", stderr); } getchar(); " RETURN,
         VERDICT_PASS, NULL},
        {"aim", "double aim",
         "int main(void) { return 0; } int gap, try, tip, report;\n"
         "/* TODO */ double aim",
         VERDICT_PASS, NULL},
        {"aim", "double aim",
         "int alarm, signal, fork, dup2;\n"
         "double waitpid(double x) { return x; } double aim",
         VERDICT_PASS, NULL},
        {"aim", RETURN, "printf(\"=pass\\nup is %g\", up); return 9;",
         VERDICT_FAIL, ">It printed: =pass\n>It printed: up is 3\n"},
    };
    assert_answers(ANSWERS, LENGTH(ANSWERS));
}
