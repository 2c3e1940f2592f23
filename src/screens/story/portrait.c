#include "screens/story/portrait.h"

/* In the order of PORTRAIT_MARKS: each colour, and then its shadow. */
/* clang-format off */
static const Paint PAINTS[sizeof PORTRAIT_MARKS - 1] = {
    PAINT(0xeef2f6, 255), PAINT(0xa8b0bc, 249), /* white */
    PAINT(0x0c0c12, 16),  PAINT(0x585058, 240), /* black, and soot */
    PAINT(0xa8b4c4, 250), PAINT(0x66728a, 243), /* grey */
    PAINT(0xe04848, 167), PAINT(0x902830, 88),  /* red */
    PAINT(0xf08838, 208), PAINT(0xb05820, 130), /* orange */
    PAINT(0xffd35e, 221), PAINT(0xc09030, 136), /* yellow */
    PAINT(0x58a850, 71),  PAINT(0x2e6438, 22),  /* leaf green */
    PAINT(0x98b050, 107), PAINT(0x647c38, 64),  /* olive */
    PAINT(0x5080d8, 68),  PAINT(0x304c90, 25),  /* blue */
    PAINT(0x9060d0, 98),  PAINT(0x583890, 54),  /* purple */
    PAINT(0x986840, 94),  PAINT(0x5c3c28, 52),  /* brown */
    PAINT(0xf4c098, 223), PAINT(0xc88c68, 180), /* light skin */
    PAINT(0xb07850, 137), PAINT(0x80543a, 95),  /* dark skin */
    PAINT(0xa8e4f4, 153), PAINT(0x60a4cc, 74),  /* ice */
    PAINT(0xe4dcc0, 187), PAINT(0xa49c84, 144), /* bone */
};
/* clang-format on */

/* A clear pixel keeps the paint that is `under` it. */
static Paint paint_at(const Drawing *drawing, int x, int y, Paint under)
{
    static const char MARKS[] = PORTRAIT_MARKS;
    const char *mark = strchr(MARKS, drawing_at(drawing, x, y));
    return mark ? PAINTS[mark - MARKS] : under;
}

/* `above` is the number of clear rows of pixels over the drawing. */
static void draw_pixels(const Pen *pen, const Drawing *drawing, int rows,
                        int above)
{
    int left = pen->x + (FACE_WIDTH - drawing->width) / 2;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < drawing->width; x++) {
            if (!box_has(pen->box, left + x, pen->y + y))
                continue;
            Cell *cell = canvas_cell(pen->canvas, left + x, pen->y + y);
            *cell = cell_of_pixels(
                paint_at(drawing, x, 2 * y - above, cell_upper(*cell)),
                paint_at(drawing, x, 2 * y + 1 - above, cell->style.back));
        }
}

static void draw_sketch(Pen pen, const Picture *picture, int above)
{
    const Drawing *sketch = &picture->sketch;
    int left = pen.x + (FACE_WIDTH - sketch->width) / 2;
    pen.y += above;
    for (int y = 0; y < sketch->rows.count; y++, pen.y++) {
        pen.x = left;
        pen_write(&pen, (Ink)(INK_SHOT + picture->colour), "%s",
                  sketch->rows.items[y]);
    }
}

/* `share` is how much of the spare room goes above it, in halves. */
static void draw(const Pen *pen, const Picture *picture, int rows, int share)
{
    const Drawing *pixels = &picture->portrait;
    if (look_has_pixels(pen->look) && pixels->width)
        draw_pixels(pen, pixels, rows,
                    (2 * rows - pixels->rows.count) * share / 2);
    else
        draw_sketch(*pen, picture,
                    (rows - picture->sketch.rows.count) * share / 2);
}

void portrait_draw(const Pen *pen, const Picture *picture, int rows)
{
    draw(pen, picture, rows, 2);
}

void portrait_draw_within(const Pen *pen, Box box, const Picture *picture)
{
    Pen inside =
        pen_start(pen->canvas, pen->look, box_overlap(pen->box, box));
    inside.x = box.x + (box.width - FACE_WIDTH) / 2;
    inside.y = box.y;
    draw(&inside, picture, box.height, 1);
}
