/* What each look promises. */
#include "render/pieces.h"
#include "support/test.h"

TEST(every_ink_reads_on_a_light_and_on_a_dark_terminal)
{
    for (Ink ink = 0; ink < INKS_IN_ALL; ink++) {
        Style rich = look_style((Look){.palette = RICH}, ink);
        ck_assert_msg(rich.fore >= 16 && rich.back >= 16, "ink %d", ink);
        /* Red, green, purple and cyan do, on the terminal's own paper. */
        Style plain = look_style((Look){.palette = PLAIN}, ink);
        if (plain.back == PAINT_OWN && plain.fore != PAINT_OWN)
            ck_assert_msg(strchr("1256", '0' + (int)plain.fore), "ink %d",
                          ink);
    }
}
END_TEST

TEST(things_point_the_way_that_they_go)
{
    Look look = {MONO, .unicode = false};
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(look_triangle(look, i * 90 * DEGREE), ">^<v"[i]);
        ck_assert_int_eq(look_streak(i * 45 * DEGREE), "-/|\\"[i]);
    }
    ck_assert_int_eq(look_arrow(look, 350 * DEGREE), '>');
    ck_assert_int_eq(look_arrow(look, 50 * DEGREE), '/');
}
END_TEST
