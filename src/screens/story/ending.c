#include "screens/story/ending.h"

#include "screens/story/portrait.h"

/* From night to day. Each picture shows five of them, from the top down. */
static const Paint SKY_PAINTS[] = {
    PAINT(0x181430, 17),  PAINT(0x2c2050, 54),  PAINT(0x54306c, 90),
    PAINT(0x8c4078, 132), PAINT(0xc85870, 168), PAINT(0xf08060, 209),
    PAINT(0xffb070, 215), PAINT(0xffd898, 223)};

enum { BANDS = 5 };

/* A row of hills: how far it reaches up at a column. */
static int hill_height(int x, int spacing)
{
    return abs(x % spacing - spacing / 2) / 3;
}

/* x and y are in pixels of the box. */
static Paint sunrise_at(Box box, int percent, int x, int y)
{
    int height = 2 * box.height, radius = height / 4;
    if (height - y <= 1 + hill_height(x + 9, 34) / 2)
        return PAINT(0x24502c, 22);
    if (height - y <= 3 + hill_height(x, 22))
        return PAINT(0x38445c, 238);
    int across = x - box.width / 2;
    int down = y - (height - 3) + (height - 4 - radius) * percent / 100;
    if (across * across + down * down <= radius * radius + radius)
        return PAINT(0xfff4b0, 229);
    int first = (LENGTH(SKY_PAINTS) - BANDS) * percent / 100;
    return SKY_PAINTS[first + MIN((y + x % 2) * BANDS / height, BANDS - 1)];
}

static void write_sunrise(Ui *ui, Box box, int percent)
{
    static const char *const SUN[] = {"   \\   |   /", " '.  .---.  .'",
                                      "--- (     ) ---", " .'  '---'  '.",
                                      "   /   |   \\"};
    enum { SUN_WIDTH = 15, FIRST_ROWS = 2 };
    int horizon = box.height - 1;
    Pen pen = ui_pen(ui, (Box){box.x, box.y, box.width, horizon});
    pen.y += (horizon - FIRST_ROWS) * (100 - percent) / 100;
    for (int i = 0; i < LENGTH(SUN); i++, pen_next_row(&pen)) {
        pen.x += (box.width - SUN_WIDTH) / 2;
        pen_write(&pen, INK_GOLD, "%s", SUN[i]);
    }
    pen = ui_pen(ui, (Box){box.x, box.y + horizon, box.width, 1});
    for (int x = 0; x < box.width; x++)
        pen_put(&pen, INK_GROUND, L"__.-^-.___/\\_"[x % 13]);
}

void ending_draw_sunrise(Ui *ui, Box box, int percent)
{
    if (!look_has_pixels(ui->look)) {
        write_sunrise(ui, box, percent);
        return;
    }
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            *canvas_cell(&ui->canvas, box.x + x, box.y + y) =
                cell_of_pixels(sunrise_at(box, percent, x, 2 * y),
                               sunrise_at(box, percent, x, 2 * y + 1));
}

bool ending_is_reached(const Stage *stage)
{
    const Chapter *chapter = story_chapter(stage->story, stage->session->map);
    return chapter && chapter->scenes[SCENE_ENDING].count > 0 &&
           stage_world(stage)->outcome == WON;
}

static bool speaks_earlier(const Speeches *scene, const Speech *speech)
{
    for (const Speech *other = scene->items; other < speech; other++)
        if (other->speaker == speech->speaker)
            return true;
    return false;
}

void ending_draw_cast(const Stage *stage, Pen *pen)
{
    enum { CAST_MAX = 5, SKY_ROWS = 2 };
    const Story *story = stage->story;
    const Speeches *scene =
        &ARRAY_LAST(story->chapters)->scenes[SCENE_ENDING];
    const Speaker *cast[CAST_MAX];
    int count = 0;
    EACH (const Speech, speech, *scene)
        if (count < CAST_MAX && !speaks_earlier(scene, speech))
            cast[count++] = speech->speaker;
    Box box = {pen->x, pen->y, pen_room(pen), SKY_ROWS + FACE_ROWS};
    /* A sun behind sketches would only muddle them. */
    if (look_has_pixels(pen->look))
        ending_draw_sunrise(stage->ui, box, 100);
    pen->y += SKY_ROWS;
    for (int i = 0; i < count; i++) {
        pen->x =
            box.x + box.width * (2 * i + 1) / (2 * count) - FACE_WIDTH / 2;
        pen->x = MAX(pen->x, box.x);
        portrait_draw(pen, &cast[i]->face, FACE_ROWS);
    }
    pen->y += FACE_ROWS;
    pen->x = box.x + MAX(box.width - text_width(story->last_words), 0) / 2;
    pen_write(pen, INK_GOLD, "%s", story->last_words);
    pen_next_row(pen);
    pen_next_row(pen);
}
