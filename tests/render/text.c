/* Text on a canvas: it fits, wraps, and is never anything but text. */
#include "render/pen.h"
#include "support/test.h"

static Canvas canvas;

static Pen pen_of(int width, bool unicode)
{
    Look look = {MONO, .unicode = unicode};
    canvas.unicode = unicode;
    canvas_start(&canvas, 12, 4, look_style(look, INK_PAPER));
    return pen_start(&canvas, look, (Box){0, 0, width, 3});
}

/* Its rows, with no trailing blanks and a | after each. */
static const char *picture(void)
{
    static char text[400];
    char *end = text;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            if (canvas_cell(&canvas, x, y)->glyph)
                end += sprintf(end, "%lc",
                               (wint_t)canvas_cell(&canvas, x, y)->glyph);
        while (end > text && end[-1] == ' ')
            end--;
        end += sprintf(end, "|");
    }
    return text;
}

static const struct {
    int width;
    bool unicode;
    const char *text, *picture;
} WRAPS[] = {
    {7, true, "one two three", "one two|three|||"},
    {6, true, "one two three four", "one|two|three||"},
    {4, true, "abcdefghij", "abcd|efgh|ij||"},
    {5, true, "世界世界", "世界|世界|||"},
    {9, true, "a\033[2Jb\xff", "a?[2Jb?||||"},
    {9, false, "é界!",
     "??"
     "?!||||"},
    {9, true, "e\u0301 %s", "e %s||||"},
};

TEST_EACH(text_wraps_within_its_box, LENGTH(WRAPS))
{
    Pen pen = pen_of(WRAPS[_i].width, WRAPS[_i].unicode);
    pen_wrap(&pen, INK_TEXT, "%s", WRAPS[_i].text);
    ck_assert_str_eq(picture(), WRAPS[_i].picture);
}
END_TEST

TEST(writing_over_half_a_wide_glyph_removes_the_other_half)
{
    Pen pen = pen_of(12, true);
    pen_write(&pen, INK_TEXT, "世界!");
    pen.x = 1;
    pen_write(&pen, INK_TEXT, "ab");
    ck_assert_str_eq(picture(), " ab !||||");
}
END_TEST

TEST(a_figure_never_takes_more_than_six_columns)
{
    for (int count = -1; count <= 1000; count++)
        ck_assert_str_eq(figure(count).text, phrase("%d", count).text);
    ck_assert_str_eq(figure(999999).text, "999999");
    ck_assert_str_eq(figure(1000000).text, "1.00M");
    ck_assert_str_eq(figure(12345678).text, "12.3M");
    ck_assert_str_eq(figure(999999999).text, "999M");
    ck_assert_str_eq(figure(INT64_MAX).text, "9.22E");
}
END_TEST

TEST(a_pen_beside_the_canvas_draws_only_what_falls_on_it)
{
    Look look = pen_of(12, false).look;
    Pen pen = pen_start(&canvas, look, (Box){-3, -1, 8, 3});
    pen_write(&pen, INK_TEXT, "above");
    pen_next_row(&pen);
    pen_put(&pen, INK_TEXT, '<');
    pen_write(&pen, INK_TEXT, "beside");
    ck_assert_str_eq(picture(), "side||||");
}
