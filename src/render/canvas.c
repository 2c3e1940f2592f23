#include "render/canvas.h"

#include "base/memory.h"

#include <stddef.h>

void canvas_start(Canvas *canvas, int width, int height, Style style)
{
    if (width * height != canvas->width * canvas->height || !canvas->cells) {
        free(canvas->cells);
        canvas->cells = allocate((size_t)(width * height + 1) * sizeof(Cell));
    }
    canvas->width = width;
    canvas->height = height;
    canvas->cursor_x = canvas->cursor_y = 0;
    canvas->cursor_shown = canvas->has_banner = false;
    canvas->board = (Box){0};
    for (int x = 0; x < width && height > 0; x++)
        canvas->cells[x] = (Cell){' ', style};
    for (int y = 1; y < height; y++)
        memcpy(canvas_cell(canvas, 0, y), canvas->cells,
               (size_t)width * sizeof(Cell));
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

/* Writing over half of a wide glyph must take the other half away. */
static inline void set_cell(Canvas *canvas, int x, int y, Cell cell)
{
    Cell *at = canvas_cell(canvas, x, y);
    if (cell.glyph && !at->glyph)
        at[-1].glyph = ' ';
    if (x + 1 < canvas->width && !at[1].glyph)
        at[1].glyph = ' ';
    *at = cell;
}

/* What a canvas without Unicode keeps of a glyph that is not ASCII. */
static wchar_t without_unicode(const Canvas *canvas, wchar_t glyph)
{
    const LineGlyph *line = line_glyph(glyph);
    if (!line)
        return '?';
    return canvas->line_drawing ? glyph : (wchar_t)line->ascii;
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style)
{
    if (!box_has((Box){0, 0, canvas->width, canvas->height}, x, y))
        return;
    int width = 1;
    if (!text_is_plain(glyph) && !canvas->unicode) {
        glyph = without_unicode(canvas, glyph);
    } else if (!text_is_plain(glyph)) {
        width = wcwidth(glyph);
        if (!text_is_shown(glyph) || width < 1 || x + width > canvas->width) {
            glyph = '?';
            width = 1;
        }
    }
    set_cell(canvas, x, y, (Cell){glyph, style});
    if (width > 1)
        set_cell(canvas, x + 1, y, (Cell){0, style});
}

/* The glyph is checked once, by putting it in the first cell. */
void canvas_fill(Canvas *canvas, Box box, wchar_t glyph, Style style)
{
    box = box_overlap(box, (Box){0, 0, canvas->width, canvas->height});
    for (int y = box.y; y < box.y + box.height && box.width > 0; y++) {
        canvas_put(canvas, box.x + box.width - 1, y, ' ', style);
        canvas_put(canvas, box.x, y, glyph, style);
        Cell *row = canvas_cell(canvas, box.x, y);
        for (int x = 1; x < box.width; x++)
            row[x] = row[0];
    }
}

void canvas_paste(Canvas *canvas, Box box, int x, int y, const Canvas *other)
{
    box = box_overlap(box, (Box){0, 0, canvas->width, canvas->height});
    int left = box.x, right = box.x + box.width;
    for (int row = box.y; row < box.y + box.height && left < right; row++) {
        set_cell(canvas, left, row, (Cell){' ', {0}});
        set_cell(canvas, right - 1, row, (Cell){' ', {0}});
        memcpy(canvas_cell(canvas, left, row),
               canvas_cell(other, left - x, row - y),
               (size_t)(right - left) * sizeof(Cell));
    }
}

void canvas_banner(Canvas *canvas, const char *text, Style style)
{
    canvas_fill(canvas, (Box){0, 0, canvas->width, 2}, ' ', style);
    int x = (canvas->width / 2 - (int)strlen(text)) / 2 * 2;
    for (; *text; x += 2)
        canvas_put(canvas, x, 0, *text++, style);
    canvas->has_banner = true;
}

int canvas_text(Canvas *canvas, int x, int y, int end, const char *text,
                Style style)
{
    bool is_on = y >= 0 && y < canvas->height;
    while (*text) {
        if (text_is_plain(*text) && is_on && x >= 0 &&
            x < MIN(end, canvas->width)) {
            set_cell(canvas, x++, y, (Cell){*text++, style});
            continue;
        }
        wchar_t glyph = text_next(&text);
        int width = text_is_shown(glyph) ? wcwidth(glyph) : 1;
        if (x + width > end)
            break;
        /* A combining accent has no cell of its own, and is left out. */
        if (width > 0)
            canvas_put(canvas, x, y, glyph, style);
        if (width > 1 && !canvas->unicode)
            canvas_put(canvas, x + 1, y, '?', style);
        x += width;
    }
    return x;
}

/* The commonest come first. Round and heavy lines become plain ones. */
/* clang-format off */
static const LineGlyph LINE_GLYPHS[] = {
    {L'▒', 'a', ':'}, {L'·', '~', '.'}, {L'─', 'q', '-'},  {L'│', 'x', '|'},
    {L'┌', 'l', '+'}, {L'┐', 'k', '+'}, {L'└', 'm', '+'},  {L'┘', 'j', '+'},
    {L'╭', 'l', '.'}, {L'╮', 'k', '.'}, {L'╰', 'm', '\''}, {L'╯', 'j', '\''},
    {L'┏', 'l', '+'}, {L'┓', 'k', '+'}, {L'┗', 'm', '+'},  {L'┛', 'j', '+'},
    {L'├', 't', '+'}, {L'┤', 'u', '+'}, {L'┬', 'w', '+'},  {L'┴', 'v', '+'},
    {L'┼', 'n', '+'}, {L'━', 'q', '-'}, {L'┃', 'x', '|'},  {L'◆', '`', '*'},
};
/* clang-format on */

const LineGlyph *line_glyph(wchar_t glyph)
{
    for (int i = 0; i < LENGTH(LINE_GLYPHS); i++)
        if (LINE_GLYPHS[i].glyph == glyph)
            return &LINE_GLYPHS[i];
    return NULL;
}
