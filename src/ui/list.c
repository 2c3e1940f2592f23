#include "ui/list.h"

typedef struct Sizes {
    int count;
    int widths[COLUMNS_MAX];
    bool is_right[COLUMNS_MAX], is_wide[COLUMNS_MAX];
    int indent; /* before the first column, for the mark of the chosen row */
    int gap;    /* between the columns */
    bool is_measuring; /* cells make their columns wider, and draw nothing */
} Sizes;

/* Where a column begins, from the left of the list. */
static int start_of(const Sizes *sizes, int column)
{
    int x = sizes->indent;
    for (int i = 0; i < column; i++)
        x += sizes->widths[i] + sizes->gap;
    return x;
}

static void end_cell(Row *row)
{
    Sizes *sizes = row->sizes;
    int column = row->column, used = row->pen.x - row->pen.box.x;
    if (!sizes->is_measuring) {
        if (used > row->pen.box.width && row->pen.box.width > 2)
            pen_right(&row->pen, INK_DIM, "..");
    } else if (column >= 0 && column < COLUMNS_MAX) {
        sizes->count = MAX(sizes->count, column + 1);
        sizes->widths[column] = MAX(sizes->widths[column], used);
    }
}

Pen *cell_pen(Row *row)
{
    end_cell(row);
    int column = row->column = MIN(row->column + 1, COLUMNS_MAX - 1);
    row->pen = pen_column(&row->line, start_of(row->sizes, column),
                          row->sizes->widths[column]);
    return &row->pen;
}

Pen *cell_wide(Row *row)
{
    Pen *pen = cell_pen(row);
    row->sizes->is_wide[row->column] = true;
    return pen;
}

/* Writes with the pen of the cell that has just begun. */
static void write_text(Row *row, Ink ink, const char *text)
{
    Pen *pen = &row->pen;
    if (row->column < COLUMNS_MAX && !row->sizes->is_measuring &&
        row->sizes->is_right[row->column])
        pen->x += MAX(pen_room(pen) - text_width(text), 0);
    pen_write(pen, ink, "%s", text);
}

void cell(Row *row, Ink ink, const char *format, ...)
{
    cell_pen(row);
    PHRASE_OF_FORMAT(words);
    write_text(row, ink, words.text);
}

void cell_right(Row *row, Ink ink, const char *format, ...)
{
    cell_pen(row);
    row->sizes->is_right[row->column] = true;
    PHRASE_OF_FORMAT(words);
    write_text(row, ink, words.text);
}

void cell_to_end(Row *row, Ink ink, const char *format, ...)
{
    Pen *pen = cell_pen(row);
    pen->box.width = row->line.box.x + row->line.box.width - pen->x;
    row->column = COLUMNS_MAX; /* which is none, so it is not measured */
    PHRASE_OF_FORMAT(words);
    write_text(row, ink, words.text);
}

void cell_mark(Row *row)
{
    Pen pen = row->line;
    pen.x = pen.canvas->cursor_x = row->pen.box.x - 1;
    pen_put(&pen, INK_STRONG, '[');
    pen.x = row->pen.x + MIN(pen_room(&row->pen), 0);
    pen_put(&pen, INK_STRONG, ']');
}

static void write_headings(const void *owner, Row *row)
{
    for (const char *const *heading = owner; heading && *heading; heading++)
        cell(row, INK_TITLE, "%s", title_of(*heading).text);
}

/* `blank` is a Row with no cells written yet. */
static void write_line(Row blank, int index, WriteRow *write_row,
                       const void *owner)
{
    blank.index = index;
    blank.column = -1;
    write_row(owner, &blank);
    end_cell(&blank);
}

/* A leaderboard can have thousands of rows, and reads each from a file. So a
 * long list measures only the rows near those in view. */
static void measure(Row blank, const List *list, const char *const *headings,
                    WriteRow *write_row, const void *owner)
{
    enum { MEASURED = 200 };
    int first =
        clamp(list->top - MEASURED / 2, 0, MAX(list->count - MEASURED, 0));
    blank.sizes->is_measuring = blank.is_top = true;
    blank.line.box.height = 0;
    write_line(blank, 0, write_headings, headings);
    for (int i = first; i < MIN(first + MEASURED, list->count); i++)
        write_line(blank, i, write_row, owner);
    blank.sizes->is_measuring = false;
}

static int spare_room(const Sizes *sizes, int room)
{
    return room + sizes->gap - start_of(sizes, sizes->count);
}

/* Where the columns don't fit, the gaps give way first, and then whichever
 * column is the widest. */
static void fit(Sizes *sizes, int room)
{
    enum { NARROW = 30 };
    if (spare_room(sizes, room) < 0) {
        sizes->gap = 1;
        sizes->indent = room < NARROW ? 1 : 2;
    }
    while (spare_room(sizes, room) < 0) {
        int *widest = sizes->widths;
        for (int i = 1; i < sizes->count; i++)
            if (sizes->widths[i] >= *widest)
                widest = &sizes->widths[i];
        if (*widest == 0)
            return;
        --*widest;
    }
    for (int i = 0; i < sizes->count; i++)
        if (sizes->is_wide[i])
            sizes->widths[i] += spare_room(sizes, room);
}

static void scroll_to_choice(List *list, int rows)
{
    list_set_count(list, list->count);
    list->top = MIN(list->top, MAX(list->count - rows, 0));
    list->top =
        clamp(list->top, list->chosen - rows + 1, MAX(list->chosen, 0));
}

void mark_choice(Pen pen)
{
    pen_paper(&pen, pen_row(&pen), INK_CHOSEN);
    pen_put(&pen, INK_STRONG, '>');
}

void list_draw(Ui *ui, List *list, Pen *pen, const char *const *headings,
               WriteRow *write_row, const void *owner)
{
    bool has_headings = headings && *headings;
    int rows = MIN(pen_rows_left(pen) - has_headings, list->count);
    if (rows <= 0)
        return;
    scroll_to_choice(list, rows);
    Sizes sizes = {.indent = 2, .gap = 2};
    Row row = {.sizes = &sizes, .line = *pen};
    row.line.box.width -= rows < list->count; /* for the scroll marks */
    measure(row, list, headings, write_row, owner);
    fit(&sizes, row.line.box.width);
    for (int i = 0; i < COLUMNS_MAX; i++)
        list->starts[i] = pen->box.x + start_of(&sizes, i);

    write_line(row, 0, write_headings, headings);
    pen->y += has_headings;
    Box box = {pen->box.x, pen->y, pen->box.width, rows};
    for (int i = list->top; i < list->top + rows; i++, pen_next_row(pen)) {
        ui_clickable(ui, pen_row(pen), ACTION_ROW, i);
        if (i == list->chosen) {
            mark_choice(*pen);
            ui_rest_cursor(ui, pen->x, pen->y);
        }
        row.line.y = pen->y;
        row.is_top = i == list->top;
        write_line(row, i, write_row, owner);
    }
    scroll_marks(ui, box, list->top > 0, list->top + rows < list->count);
}

bool list_act(List *list, Act act)
{
    if (list->count == 0)
        return false;
    int step = action_step(act.action).y;
    if (list->chosen == NO_ROW) {
        list->chosen = act.action == ACTION_ROW ? act.value
                       : step > 0               ? 0
                       : step < 0               ? list->count - 1
                                                : NO_ROW;
        return false;
    }
    if (act.action == ACTION_ROW)
        list->chosen = act.value;
    else if (abs(step) == 1)
        list->chosen = wrap(list->chosen + step, list->count);
    else
        list->chosen = clamp(list->chosen + step, 0, list->count - 1);
    return act.action == ACTION_SELECT ||
           (act.action == ACTION_ROW && !act.pointing);
}

void list_set_count(List *list, int count)
{
    list->count = count;
    if (list->chosen != NO_ROW)
        list->chosen = clamp(list->chosen, 0, MAX(count - 1, 0));
}

void scroll_marks(Ui *ui, Box box, bool above, bool below)
{
    for (int down = 0; down <= 1; down++) {
        Box corner = {box.x + box.width - 1, box.y + down * (box.height - 1),
                      1, 1};
        if (!(down ? below : above) || box.height <= 0)
            continue;
        Pen pen = ui_pen(ui, corner);
        pen_glyph(&pen, INK_TITLE,
                  down ? GLYPH_MORE_BELOW : GLYPH_MORE_ABOVE);
        ui_clickable(ui, corner, down ? ACTION_FAR_DOWN : ACTION_FAR_UP, 0);
    }
}

void scroll_text(Ui *ui, Box box, int *scroll,
                 void (*write)(const void *owner, Pen *pen),
                 const void *owner)
{
    /* A pen with no rows draws nothing, but still counts them. */
    Pen pen = ui_pen(ui, (Box){box.x, 0, box.width - 1, 0});
    write(owner, &pen);
    int hidden = MAX(pen.y - box.height, 0);
    *scroll = MIN(*scroll, hidden);
    pen = ui_pen(ui, (Box){box.x, box.y, box.width - 1, box.height});
    pen.y -= *scroll;
    write(owner, &pen);
    scroll_marks(ui, box, *scroll > 0, *scroll < hidden);
}
