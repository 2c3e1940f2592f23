#include "render/pen.h"

#include <stdarg.h>

enum { TEXT_SIZE = 4096 };

static char *append(char *text, const char *end, const char *more,
                    size_t most)
{
    size_t length = strnlen(more, MIN(most, (size_t)(end - text)));
    memcpy(text, more, length);
    text[length] = '\0';
    return text + length;
}

/* Most of what is written needs no formatting, which is slow. So the result
 * is either `buffer`, or a text that was given. */
__attribute__((format(printf, 2, 0))) static const char *
formatted(char *buffer, const char *format, va_list arguments)
{
    const char *slot = format;
    while (*slot && *slot != '%')
        slot++;
    if (!*slot)
        return format;
    if (slot[1] != 's' || strchr(slot + 2, '%')) {
        vsnprintf(buffer, TEXT_SIZE, format, arguments);
        return buffer;
    }
    const char *text = va_arg(arguments, char *);
    if (slot == format && !slot[2])
        return text;
    const char *end = buffer + TEXT_SIZE - 1;
    char *at = append(buffer, end, format, (size_t)(slot - format));
    append(append(at, end, text, TEXT_SIZE), end, slot + 2, TEXT_SIZE);
    return buffer;
}

/* Declares `text`, and makes it from the function's `format` and `...`. */
#define FORMAT_INTO(text) \
    char buffer[TEXT_SIZE]; \
    va_list arguments; \
    va_start(arguments, format); \
    const char *const text = formatted(buffer, format, arguments); \
    va_end(arguments)

Pen pen_start(Canvas *canvas, Look look, Box box)
{
    box.width = MIN(box.width, canvas->width - box.x);
    box.height = MIN(box.height, canvas->height - box.y);
    return (Pen){canvas, look, box, box.x, box.y};
}

Pen pen_column(const Pen *pen, int column, int width)
{
    Pen part = *pen;
    part.x = part.box.x += column;
    part.box.width = MIN(width, pen->box.width - column);
    return part;
}

Box pen_row(const Pen *pen)
{
    bool inside = box_has(pen->box, pen->box.x, pen->y);
    return (Box){pen->box.x, pen->y, pen->box.width, inside};
}

int pen_room(const Pen *pen)
{
    return pen->box.x + pen->box.width - pen->x;
}

int pen_rows_left(const Pen *pen)
{
    return pen->box.y + pen->box.height - pen->y;
}

/* A box may begin above the canvas, or left of it. */
static Style style_here(const Pen *pen, Ink ink)
{
    Style under =
        canvas_cell(pen->canvas, MAX(pen->x, 0), MAX(pen->y, 0))->style;
    under.effects &= REVERSE;
    return look_over(pen->look, ink, under);
}

static void put_text(Pen *pen, Ink ink, const char *text)
{
    int end = pen->x + pen_room(pen), reached = end;
    if (box_has(pen->box, pen->x, pen->y))
        reached = canvas_text(pen->canvas, pen->x, pen->y, end, text,
                              style_here(pen, ink));
    /* If there is room left for any glyph, all of the text has been drawn. */
    pen->x = reached + 2 <= end ? reached : pen->x + text_width(text);
}

void pen_write(Pen *pen, Ink ink, const char *format, ...)
{
    FORMAT_INTO(text);
    put_text(pen, ink, text);
}

void pen_put(Pen *pen, Ink ink, wchar_t glyph)
{
    if (box_has(pen->box, pen->x, pen->y))
        canvas_put(pen->canvas, pen->x, pen->y, glyph, style_here(pen, ink));
    pen->x++;
}

void pen_glyph(Pen *pen, Ink ink, Glyph glyph)
{
    pen_put(pen, ink, look_glyph(pen->look, glyph));
}

void pen_right(const Pen *pen, Ink ink, const char *format, ...)
{
    FORMAT_INTO(text);
    Pen right = *pen;
    right.x = pen->box.x + MAX(pen->box.width - text_width(text), 0);
    put_text(&right, ink, text);
}

void pen_end_row(Pen *pen, Ink ink, const char *format, ...)
{
    FORMAT_INTO(text);
    pen_right(pen, ink, "%s", text);
    pen_next_row(pen);
}

/* Where to break a text so that what comes before fits in `room`: after a
 * word if possible, and inside one only if it is alone on its row. */
static const char *break_of(const char *text, int room, bool alone)
{
    const char *word_end = text;
    for (const char *at = text; *at;) {
        const char *before = at;
        wchar_t character = text_next(&at);
        if (character == ' ')
            word_end = before;
        room -= text_is_shown(character) ? wcwidth(character) : 1;
        if (room < 0 && alone && word_end == text)
            return before == text ? at : before;
        if (room < 0)
            return word_end;
    }
    return text + strlen(text);
}

void pen_wrap(Pen *pen, Ink ink, const char *format, ...)
{
    FORMAT_INTO(text);
    const char *rest = text;
    do {
        const char *end = break_of(rest, pen_room(pen), pen->x == pen->box.x);
        char row[TEXT_SIZE];
        append(row, row + TEXT_SIZE - 1, rest, (size_t)(end - rest));
        put_text(pen, ink, row);
        pen_next_row(pen);
        rest = end + strspn(end, " ");
    } while (*rest);
}

int rows_wrapped(const char *text, int width)
{
    int rows = 0;
    for (; *text; rows++) {
        text = break_of(text, width, true);
        text += strspn(text, " ");
    }
    return rows;
}

void pen_next_row(Pen *pen)
{
    pen->x = pen->box.x;
    pen->y++;
}

void pen_paragraphs(Pen *pen, Ink ink, const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        pen_wrap(pen, ink, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

void pen_tab(Pen *pen, int column)
{
    pen->x = MAX(pen->box.x + column, pen->x + (pen->x > pen->box.x));
}

void pen_paper(const Pen *pen, Box box, Ink paper)
{
    canvas_fill(pen->canvas, box, ' ', look_style(pen->look, paper));
}

void pen_rule(Pen *pen)
{
    if (box_has(pen->box, pen->x, pen->y))
        canvas_fill(pen->canvas, (Box){pen->x, pen->y, pen_room(pen), 1},
                    look_rule(pen->look, TO_EAST | TO_WEST),
                    style_here(pen, INK_RULE));
    pen_next_row(pen);
}

void pen_meter(Pen *pen, Ink ink, Glyph glyph, int full, int count)
{
    for (int i = 0; i < count; i++)
        pen_glyph(pen, i < full ? ink : INK_DIM,
                  i < full ? glyph : (Glyph)(glyph + 1));
}

Pen pen_frame(Canvas *canvas, Look look, Box box, const char *title)
{
    Pen pen = pen_start(canvas, look, box);
    pen_paper(&pen, box, INK_PANEL);
    for (int y = 0; y < box.height; y++, pen_next_row(&pen)) {
        for (int x = 0; x < box.width; x++) {
            int sides = 0;
            if (y == 0 || y == box.height - 1)
                sides |= (x > 0) * TO_WEST | (x < box.width - 1) * TO_EAST;
            if (x == 0 || x == box.width - 1)
                sides |= (y > 0) * TO_NORTH | (y < box.height - 1) * TO_SOUTH;
            pen_put(&pen, INK_RULE, look_rule(look, sides));
        }
    }
    pen = pen_start(canvas, look, (Box){box.x + 2, box.y, box.width - 4, 1});
    if (*title)
        pen_write(&pen, INK_TITLE, " %s ", title);
    return pen_start(
        canvas, look,
        (Box){box.x + 2, box.y + 1, box.width - 4, box.height - 2});
}
