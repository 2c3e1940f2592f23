#include "render/pixels.h"

#include "render/hues.h"

enum { BRAILLE = 0x2800, FIRST_TONE = 1, FIRST_OWN_MARK = 4 };

/* For SPRITE_MARKS from 'w' on. */
static const Paint MARK_PAINTS[] = {
    PAINT_SNOW,  PAINT_NIGHT,          PAINT_BLOOD,         PAINT_GOLD,
    PAINT_STEEL, PAINT_IRON,           PAINT(0x7a5230, 94), PAINT_GOOD,
    PAINT_ICE,   PAINT(0xf0b49c, 217),
};
_Static_assert(FIRST_OWN_MARK + LENGTH(MARK_PAINTS) + 1 ==
                   sizeof SPRITE_MARKS,
               "each mark needs a paint");

Pixel pixel_of(const Board *board, Vec point)
{
    return (Pixel){divide_down(point.x * pixels_a_tile(board), TILE),
                   divide_down(point.y * pixels_a_tile(board), TILE)};
}

/* NULL off the board. */
static Cell *cell_of(const Board *board, Pixel at)
{
    if ((unsigned)at.x >= (unsigned)board->box.width ||
        (unsigned)at.y >= 2 * (unsigned)board->box.height)
        return NULL;
    return board_cell(board, board->box.x + at.x, board->box.y + at.y / 2);
}

static inline void set_half(Cell *cell, bool is_lower, Paint paint)
{
    *cell = is_lower ? cell_of_pixels(cell_upper(*cell), paint)
                     : cell_of_pixels(paint, cell->style.back);
}

void pixel_put(const Board *board, Pixel at, Paint paint)
{
    Cell *cell = cell_of(board, at);
    if (cell)
        set_half(cell, at.y % 2, paint);
}

/* The same few paints are tinted in every frame, so results are cached. */
static Paint tinted(Paint paint, Paint toward, int percent)
{
    static struct {
        Paint paint, toward, result;
        int percent;
    } known[128];
    unsigned place =
        ((paint + toward + (unsigned)percent) * 2654435761U >> 16) % 128;
    if (known[place].paint != paint || known[place].toward != toward ||
        known[place].percent != percent) {
        known[place].paint = paint;
        known[place].toward = toward;
        known[place].percent = percent;
        known[place].result = paint_tint(paint, paint_rgb(toward), percent);
    }
    return known[place].result;
}

static void cell_tint(Cell *cell, Paint toward, int percent)
{
    if (cell->glyph == UPPER_HALF)
        cell->style.fore = tinted(cell->style.fore, toward, percent);
    cell->style.back = tinted(cell->style.back, toward, percent);
}

void tile_tint(const Board *board, Tile tile, Paint toward, int percent)
{
    Box box = board_tile_box(board, tile);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (board->look.palette == RICH && board_cell(board, x, y))
                cell_tint(board_cell(board, x, y), toward, percent);
}

void pixels_tint_disc(const Board *board, Vec centre, int radius,
                      Paint toward, int percent)
{
    int size = TILE / pixels_a_tile(board);
    radius = MIN(radius, 2 * BOARD_WIDTH * TILE);
    Pixel first = pixel_of(board, vec_sub(centre, (Vec){radius, radius}));
    Pixel last = pixel_of(board, vec_sub(centre, (Vec){-radius, -radius}));
    for (int y = MAX(first.y, 0); y <= last.y; y++) {
        for (int x = MAX(first.x, 0); x <= last.x; x++) {
            const Cell *cell = cell_of(board, (Pixel){x, y});
            if (!cell)
                break;
            Vec middle = {x * size + size / 2, y * size + size / 2};
            if (within(middle, centre, radius))
                pixel_put(board, (Pixel){x, y},
                          tinted(y % 2 ? cell->style.back : cell_upper(*cell),
                                 toward, percent));
        }
    }
}

/* The row or column of a sprite that shows at this one of its enlarged
 * picture. */
static inline int shrunk(const Board *board, int pixel)
{
    return board->scale > 2 ? 2 * pixel / board->scale : pixel;
}

/* The marks of one row of the enlarged picture. */
static inline const unsigned char *
row_of(const Board *board, const Sprite *sprite, Pose pose, int y)
{
    int frame = sprite->frames > 1 ? pose.frame & 1 : 0;
    return sprite->pixels[frame][shrunk(board, y)];
}

/* Where the sprite is clear, this gives false and leaves `paint` alone. */
static inline bool paint_in_row(const Board *board, const Sprite *sprite,
                                const unsigned char *row, Pose pose, int x,
                                Paint *paint)
{
    x = shrunk(board, x);
    int mark = row[pose.mirrored ? sprite->width - 1 - x : x];
    if (mark > 0)
        *paint = pose.as_shadow          ? PAINT(0x16140f, 233)
                 : mark < FIRST_OWN_MARK ? pose.tones[mark - FIRST_TONE]
                                         : MARK_PAINTS[mark - FIRST_OWN_MARK];
    return mark > 0;
}

/* A shadow on something dark would cost bytes, and could not be seen. */
static inline bool is_dark(const Cell *cell, bool is_lower)
{
    enum { BRIGHT_BITS = 0xc0c0c0 };
    return !(paint_rgb(is_lower ? cell->style.back : cell_upper(*cell)) &
             BRIGHT_BITS);
}

/* It is clipped once, and not at each pixel, since this is the hottest loop
 * of a large board. */
void sprite_draw(const Board *board, const Sprite *sprite, Pixel corner,
                 Pose pose)
{
    const Canvas *canvas = board->canvas;
    Box view = box_overlap(board_view(board),
                           (Box){0, 0, canvas->width, canvas->height});
    view.y *= 2;
    view.height *= 2;
    Box whole = {board->box.x + corner.x, 2 * board->box.y + corner.y,
                 enlarged(board, sprite->width),
                 enlarged(board, sprite->height)};
    Box part = box_overlap(whole, view);
    Paint paint = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        const unsigned char *row = row_of(board, sprite, pose, y - whole.y);
        Cell *cells = canvas_cell(canvas, 0, y / 2);
        for (int x = part.x; x < part.x + part.width; x++)
            if (paint_in_row(board, sprite, row, pose, x - whole.x, &paint) &&
                !(pose.as_shadow && is_dark(&cells[x], y % 2)))
                set_half(&cells[x], y % 2, paint);
    }
}

void sprite_draw_outline(const Board *board, const Sprite *sprite,
                         Pixel corner, Pose pose)
{
    pose.as_shadow = true;
    for (int step = -1; step <= 1; step += 2) {
        sprite_draw(board, sprite, (Pixel){corner.x + step, corner.y}, pose);
        sprite_draw(board, sprite, (Pixel){corner.x, corner.y + step}, pose);
    }
}

/* A cell has two colours for its four quarters. It keeps the two that
 * differ most, and each quarter takes the nearer one. */
static Cell cell_of_quarters(const Paint quarters[4], int paper)
{
    int ink = paper, farthest = 0, apart[4];
    for (int i = 0; i < 4; i++) {
        apart[i] =
            rgb_distance(paint_rgb(quarters[i]), paint_rgb(quarters[paper]));
        if (apart[i] > farthest) {
            farthest = apart[i];
            ink = i;
        }
    }
    int inked = 0;
    for (int i = 0; i < 4; i++)
        inked |= (4 * apart[i] > farthest) << i;
    return (Cell){L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█" [inked],
                  { quarters[ink], quarters[paper], 0 }};
}

void sprite_draw_narrow(const Board *board, const Sprite *sprite, Pixel foot,
                        Pose pose)
{
    int width = enlarged(board, sprite->width);
    int left = 2 * foot.x - width / 2;
    int top = foot.y - enlarged(board, sprite->height);
    for (int y = 2 * divide_down(top, 2); y < foot.y; y += 2) {
        for (int x = 2 * divide_down(left, 2); x < left + width; x += 2) {
            Cell *cell = cell_of(board, (Pixel){x / 2, y});
            if (!cell)
                continue;
            Paint upper = cell_upper(*cell), lower = cell->style.back;
            Paint quarters[4] = {upper, upper, lower, lower};
            int paper = 0, covered = 0;
            for (int i = 0; i < 4; i++) {
                int column = x + i % 2 - left, row = y + i / 2 - top;
                if (box_has((Box){0, 0, width, foot.y - top}, column, row) &&
                    paint_in_row(board, sprite,
                                 row_of(board, sprite, pose, row), pose,
                                 column, &quarters[i]))
                    covered++;
                else
                    paper = i;
            }
            if (covered > 0)
                *cell = cell_of_quarters(quarters, paper);
        }
    }
}

static bool has_dots(const Cell *cell)
{
    return (cell->glyph & ~0xff) == BRAILLE;
}

void dot_put(const Board *board, Vec point, Paint paint)
{
    static const int BITS[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    Cell *cell = cell_of(board, pixel_of(board, point));
    if (!cell)
        return;
    int x = point.x / dot_size(board), y = point.y / dot_size(board);
    int dots = (has_dots(cell) ? cell->glyph : BRAILLE) | BITS[y % 4][x % 2];
    *cell = (Cell){dots, {paint, cell->style.back, 0}};
}

void dot_put_glowing(const Board *board, Vec point, Paint paint)
{
    Cell *cell = cell_of(board, pixel_of(board, point));
    if (cell && !has_dots(cell))
        cell_tint(cell, paint, 25);
    dot_put(board, point, paint);
}
