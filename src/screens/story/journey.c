#include "screens/story/journey.h"

#include "base/random.h"
#include "ui/widgets.h"

enum { PANEL_ROWS = 8, PATTERN_ROWS = 6 };

typedef struct {
    /* Without pixels, some of its cells show this. */
    const char *text;
    Colour colour;
    /* With pixels, it repeats a pattern. A dot is the first paint, - is the
     * second, and + is the third. */
    Paint paints[3];
    const char *pattern[PATTERN_ROWS];
} Country;

/* In the order of LAND_MARKS. */
/* clang-format off */
static const Country COUNTRIES[sizeof LAND_MARKS - 1] = {
    {"~~", CYAN,
     {PAINT(0x1c4468, 24), PAINT(0x1c4468, 24), PAINT(0x3870a0, 31)},
     {"..........", ".+++......", "..........",
      "..........", "......++..", ".........."}},
    {"", GREEN,
     {PAINT(0x4c7c3c, 64), PAINT(0x437036, 64), PAINT(0x68984c, 70)},
     {".........", "..--.....", ".......+.",
      ".........", ".....--..", ".+......."}},
    {"\"\"", GREEN,
     {PAINT(0x24502c, 22), PAINT(0x183820, 234), PAINT(0x3c7c3c, 28)},
     {".+....", "++.-..", ".--...", "....+.", "-..++.", "....--"}},
    {"", SAND,
     {PAINT(0xb08c50, 137), PAINT(0x987440, 137), PAINT(0xc8a868, 179)},
     {"..+++.......", ".+---+......", "............",
      "........++..", ".......+--+.", "............"}},
    {"/\\", WHITE,
     {PAINT(0x586884, 60), PAINT(0x38445c, 238), PAINT(0xdce6f0, 254)},
     {"...+...-", "..++-...", ".+..--..",
      "....---+", "-.....++", "--...+.."}},
    {"", WHITE,
     {PAINT(0x8ca0bc, 110), PAINT(0x788cac, 103), PAINT(0xb8c8dc, 152)},
     {"........", ".++.....", "...--...",
      "........", ".....++.", "-......-"}},
    {"Y", PURPLE,
     {PAINT(0x2c2444, 235), PAINT(0x201a34, 234), PAINT(0x483868, 53)},
     {".......", ".+.....", "++-....", ".-...+.", "....++-", ".....-."}},
    {"%%", RED,
     {PAINT(0x581c18, 52), PAINT(0x341414, 234), PAINT(0xe06820, 166)},
     {"+..--..", ".++....", "...+..-", "-...++.", "--....+", "...-..."}},
};
/* clang-format on */

Box journey_box(const Ui *ui)
{
    const Layout *layout = &ui->layout;
    return (Box){layout->board.x, layout->board.y,
                 layout->board.width + layout->side.width,
                 layout->keys.y - layout->board.y - PANEL_ROWS};
}

/* The same number each time for the same place. */
static int noise(int x, int y, int count)
{
    Random random = {(uint64_t)x << 16 ^ (uint64_t)y};
    return random_below(&random, count);
}

/* The land at a pixel of the box. Past the end of a short row, it is sea. */
static const Country *land_at(const Drawing *land, Box box, int x, int y)
{
    static const char MARKS[] = LAND_MARKS;
    x = clamp(x, 0, box.width - 1) * land->width / box.width;
    y = clamp(y, 0, 2 * box.height - 1) * land->rows.count / (2 * box.height);
    const char *mark = strchr(MARKS, drawing_at(land, x, y));
    return &COUNTRIES[mark ? mark - MARKS : 0];
}

/* Each row and column of pixels is shifted a little, so that the borders
 * between lands don't look like stairs. */
static Paint paint_at(const Drawing *drawing, Box box, bool is_flat, int x,
                      int y)
{
    const Country *land =
        land_at(drawing, box, x + noise(0, y, 3) - 1, y + noise(x / 3, 0, 2));
    const char *row = land->pattern[y % PATTERN_ROWS];
    int mark = is_flat ? '.' : row[x % (int)strlen(row)];
    return land->paints[mark == '.' ? 0 : mark == '-' ? 1 : 2];
}

static void draw_pixels(Ui *ui, const Drawing *land, Box box)
{
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            *canvas_cell(&ui->canvas, box.x + x, box.y + y) = cell_of_pixels(
                paint_at(land, box, ui->look.flat, x, 2 * y),
                paint_at(land, box, ui->look.flat, x, 2 * y + 1));
}

/* Most cells stay blank, so that the road stands out, and a slow line has
 * little to send. */
static void draw_text(Ui *ui, const Drawing *drawing, Box box)
{
    enum { GAP = 6 };
    Pen pen = ui_pen(ui, box);
    for (int y = 0; y < box.height; y++)
        for (int x = y % 2 * GAP / 2; x < box.width; x += GAP) {
            const Country *land = land_at(drawing, box, x, 2 * y);
            pen.x = box.x + x;
            pen.y = box.y + y;
            pen_write(&pen, (Ink)(INK_TINTED + land->colour), "%s",
                      land->text);
        }
}

/* The cell in the middle of a stop. */
static Tile cell_of_stop(const Ui *ui, const Story *story, int stop)
{
    Box box = journey_box(ui);
    Tile at = story->chapters.items[stop].at;
    return (Tile){
        box.x + (2 * at.x + 1) * box.width / (2 * story->land.width),
        box.y + (2 * at.y + 1) * box.height / (2 * story->land.rows.count)};
}

/* A pen for a label whose middle is near a cell, on a blank background. */
static Pen label_pen(Ui *ui, Tile middle, int width, Ink paper)
{
    Box room = journey_box(ui);
    width = MIN(width, room.width);
    Box box = {
        clamp(middle.x - width / 2, room.x, room.x + room.width - width),
        middle.y, width, 1};
    return blank_pen(ui, box, paper);
}

/* `at` counts pixels, which are half a row high. */
static void draw_road_at(Ui *ui, Tile at, bool is_travelled)
{
    Pen pen = ui_pen(ui, journey_box(ui));
    pen.x = at.x;
    pen.y = at.y / 2;
    if (!look_has_pixels(ui->look)) {
        pen_glyph(&pen, INK_TEXT, is_travelled ? GLYPH_ROAD : GLYPH_WAY);
        return;
    }
    Cell *cell = canvas_cell(&ui->canvas, pen.x, pen.y);
    Paint paint = is_travelled ? PAINT_GOLD : PAINT(0x74542c, 94);
    *cell = at.y % 2 ? cell_of_pixels(cell_upper(*cell), paint)
                     : cell_of_pixels(paint, cell->style.back);
}

static void draw_road(Ui *ui, Tile from, Tile to, bool is_travelled)
{
    int steps = MAX(MAX(abs(to.x - from.x), 2 * abs(to.y - from.y)), 1);
    for (int i = 0; i <= steps; i++) {
        int x = from.x * (steps - i) + to.x * i;
        int y = 2 * (from.y * (steps - i) + to.y * i);
        draw_road_at(ui,
                     (Tile){(x + steps / 2) / steps, (y + steps / 2) / steps},
                     is_travelled);
    }
}

void journey_draw_land(Ui *ui, const Drawing *land, Box box)
{
    (look_has_pixels(ui->look) ? draw_pixels : draw_text)(ui, land, box);
}

void journey_draw(Ui *ui, const Story *story, int reached)
{
    journey_draw_land(ui, &story->land, journey_box(ui));
    for (int stop = 1; stop < story->chapters.count; stop++)
        draw_road(ui, cell_of_stop(ui, story, stop - 1),
                  cell_of_stop(ui, story, stop), stop <= reached);
}

/* A map that is won shows its stars, and any other its number. Brackets
 * mean that it is locked, and an exclamation mark that a boss waits. */
void journey_draw_stop(Ui *ui, const Story *story, int stop,
                       const MapItem *item, int difficulty)
{
    bool has_boss = story->chapters.items[stop].bosses.count > 0;
    Phrase label = phrase(item->locked ? "(%d%s)" : " %d%s ", stop + 1,
                          has_boss ? "!" : "");
    Pen pen = label_pen(
        ui, cell_of_stop(ui, story, stop),
        item->medals.won ? STARS : text_width(label.text),
        item->medals.won && !look_has_pixels(ui->look) ? INK_BAR : INK_PAPER);
    ui_clickable(ui, pen.box, ACTION_ROW, stop);
    if (item->medals.won)
        pen_meter(&pen, INK_GOLD, GLYPH_STAR, item->medals.stars[difficulty],
                  STARS);
    else
        pen_write(&pen,
                  has_boss       ? INK_BAD
                  : item->locked ? INK_DIM
                                 : INK_STRONG,
                  "%s", label.text);
}

/* The name goes above the stop, so that the stop's stars still show. */
void journey_draw_player(Ui *ui, const Story *story, int stop,
                         const char *name)
{
    Tile cell = cell_of_stop(ui, story, stop);
    cell.y += cell.y > journey_box(ui).y ? -1 : 1;
    Phrase label = phrase(" @ %s ", name);
    Pen pen = label_pen(ui, cell, text_width(label.text), INK_CURSOR);
    ui_rest_cursor(ui, pen.x + 1, pen.y);
    pen_write(&pen, INK_CURSOR, "%s", label.text);
}
