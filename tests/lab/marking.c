/* lab mark, on folders as they really arrive. */
#include "answers.h"
#include "host/server.h"
#include "lab/exercises.h"

#define AIM \
    "#include \"lab.h\"\r\ndouble aim(Point a, Point b)\r\n{\r\n" \
    "    return atan2(a.y - b.y, b.x - a.x);\r\n}\r\n"

static void make_class(void)
{
    server_open(NULL);
    seat_write("aim.c", "\xef\xbb\xbf// caf\xe9\r\n" AIM);
    shell(0,
          "mkdir -p class/nobody class/__MACOSX class/=1+1 && "
          "touch class/late.zip && \"$GLACIS\" lab new answers --solved && "
          "\"$GLACIS\" lab new 'class/Ann Lee/lab' && "
          "\"$GLACIS\" lab new 'class/Ann Lee/work/my lab' && "
          "cp aim.c 'class/Ann Lee/work/my lab' && "
          "sed 's/<= shot/< shot/' answers/hit.c >class/=1+1/HIT.C && "
          "echo oops >class/=1+1/aim.c && cp answers/walk.c class/=1+1");
}

TEST(a_class_gets_a_table_a_csv_and_pages)
{
    make_class();
    const char *table = shell(0, "\"$GLACIS\" lab mark class --csv marks.csv "
                                 "--feedback pages --jobs 2 2>&1");
    assert_contains(table, "Total  cel loo wal fac nea coo aim fly hit pie "
                           "slo fan hom mou  Student\n"
                           " 9/70    -   -   5   -   -   -   E   -   4   -   "
                           "-   -   -   -  =1+1\n");
    assert_contains(table, "late.zip: it is not a folder");
    ck_assert_str_eq(
        shell(0, "tr -d '\"' <marks.csv"),
        "student,total,cells,loop,walk,face,nearest,cooldown,aim,fly,hit,"
        "pierce,slow,fan,homing,mouse,copied,note\n"
        "'=1+1,9,0,0,5,0,0,0,0,0,4,0,0,0,0,0,walk,\n"
        "Ann Lee,5,0,0,0,0,0,0,5,0,0,0,0,0,0,0,,"
        "it has 2 labs, and Ann Lee/work/my lab was marked\n"
        "nobody,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,"
        "no file of the lab was found\n");
    const char *page = shell(0, "cat pages/=1+1.txt");
    assert_contains(page, "Total: 9 of 70");
    assert_contains(page, "hit.c: 4 of 5\n  Check: they just touch");
    assert_contains(page, "aim.c does not compile");
    assert_contains(page, "cells.c: 0 of 5, not found\nloop.c: 0 of 5");
    assert_contains(shell(0, "cat pages/Ann*"), "cells.c: 0 of 5, not begun");
}

TEST(work_under_a_wrong_name_is_reported)
{
    server_open(NULL);
    shell(0, "\"$GLACIS\" lab new class/ann && cd class/ann && "
             "touch 'aim (1).c' hit.c.txt fly.o && echo work >fan.c && "
             "touch fan-old.c");
    shell(0, "\"$GLACIS\" lab mark class --csv marks.csv --feedback pages");
    assert_contains(
        shell(0, "cat marks.csv"),
        ",\"aim (1).c is not marked, since its name is not aim.c; "
        "hit.c.txt is not marked, since its name is not hit.c\"\n");
    assert_contains(shell(0, "cat pages/ann.txt"), "Note: aim (1).c is not");
}

TEST(work_that_is_still_in_an_archive_is_reported)
{
    server_open(NULL);
    shell(0, "mkdir -p class/ann/files && touch class/ann/files/lab.ZIP");
    shell(0, "\"$GLACIS\" lab mark class --csv marks.csv");
    assert_contains(shell(0, "cat marks.csv"), "unpack lab.ZIP");
    shell(0, "\"$GLACIS\" arena class --dir . --maps pond --seeds 1 "
             "--totals totals.csv");
    assert_contains(shell(0, "cat totals.csv"), "unpack lab.ZIP");
}

TEST(gradescope_gets_one_students_results)
{
    make_class();
    shell(0, "\"$GLACIS\" lab mark class/=1+1 --gradescope out/results.json");
    ck_assert_str_eq(
        shell(0,
              "python3 -c 'import json; "
              "r = json.load(open(\"out/results.json\")); t = r[\"tests\"]; "
              "print(r[\"score\"], sum(x[\"score\"] for x in t), "
              "sum(x[\"max_score\"] for x in t), t[8][\"name\"], "
              "t[14][\"visibility\"], t[14][\"output\"])'"),
        "9 9 70 hit hidden walk\n");
}

TEST(a_folder_with_no_students_is_refused)
{
    server_open(NULL);
    assert_contains(shell(1, "\"$GLACIS\" lab new lab >/dev/null; "
                             "\"$GLACIS\" lab mark lab 2>&1"),
                    "use 'glacis lab check'");
    assert_contains(shell(1, "\"$GLACIS\" lab mark nowhere 2>&1"),
                    "No such file");
}

static bool is_flagged(const char *name, const char *edits)
{
    const char *text = shell(0, "sed '%s' answers/%s.c", edits, name);
    return is_our_answer(exercise_named(name), text);
}

TEST(a_copy_is_known_through_its_disguise)
{
    server_open(NULL);
    shell(0, "\"$GLACIS\" lab new answers --solved");
    ck_assert(is_flagged("aim", "s|;|; // mine|; s/ = /=/"));
    ck_assert(is_flagged("walk", "s/gap/far/g; s/dx/a/g"));
    ck_assert(!is_flagged("aim", "s/right/dx/g"));
    ck_assert(!is_flagged("walk", "s/gap/dx/g"));
    ck_assert(!is_flagged("walk", "s/sqrt(.*)/hypot(dx, dy)/"));
}

TEST(so_is_a_file_that_includes_or_calls_our_answer)
{
    const Exercise *aim = exercise_named("aim");
    ck_assert(is_our_answer(aim, "#include \"../answers/aim.c\"\n"));
    ck_assert(is_our_answer(
        aim, "double aim(Point a, Point b) { return check_answer(a, b); }"));
}
