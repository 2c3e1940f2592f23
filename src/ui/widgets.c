#include "ui/widgets.h"

Pen blank_pen(Ui *ui, Box box, Ink paper)
{
    Pen pen = ui_pen(ui, box);
    pen_paper(&pen, box, paper);
    return pen;
}

Pen title_bar(Ui *ui, const char *title)
{
    Box box = ui->layout.status;
    Pen pen = blank_pen(ui, box, INK_BAR);
    pen = pen_column(&pen, 1, box.width - 2);
    pen_write(&pen, INK_STRONG, "%s", title);
    return pen;
}

bool banner(Ui *ui, const char *text)
{
    if (ui->display.double_size)
        canvas_banner(&ui->canvas, text, look_style(ui->look, INK_TITLE));
    return ui->display.double_size;
}

Pen side_pen(Ui *ui)
{
    Box side = ui->layout.side;
    Pen pen = ui_pen(ui, side);
    /* The rich look needs no line: its painted land shows the board's edge.
     */
    for (; ui->look.palette != RICH && pen_rows_left(&pen) > 0;
         pen_next_row(&pen))
        pen_put(&pen, INK_RULE, look_rule(ui->look, TO_NORTH | TO_SOUTH));
    int margin = side.width > 24 ? 2 : 1;
    return ui_pen(ui, (Box){side.x + margin, side.y,
                            side.width - 2 * margin + 1, side.height});
}

Pen hint_pen(Ui *ui)
{
    Box box = ui->layout.message;
    box.height = !*ui->message.text;
    return ui_pen(ui, box);
}

void section(Pen *pen, const char *title)
{
    pen_write(pen, INK_TITLE, "%s ", title);
    pen_rule(pen);
}

void button(Ui *ui, Pen *pen, Action action, const char *label)
{
    KeyName key = ui_key(ui, action);
    int width = text_width(key.text) + (*label ? 1 + text_width(label) : 0);
    if (width > pen_room(pen))
        return;
    ui_clickable(ui, (Box){pen->x, pen->y, width, 1}, action, 0);
    pen_write(pen, INK_STRONG, "%s", key.text);
    pen_write(pen, INK_TEXT, " %s", label);
    pen->x += *label ? BUTTON_GAP : 0;
}

void button_pair(Ui *ui, Pen *pen, Action first, Action second,
                 const char *label)
{
    Phrase all = phrase("%s %s %s", ui_key(ui, first).text,
                        ui_key(ui, second).text, label);
    if (text_width(all.text) > pen_room(pen))
        return;
    button(ui, pen, first, "");
    button(ui, pen, second, label);
}

Pen key_bar(Ui *ui)
{
    Box box = ui->layout.keys;
    Pen pen = blank_pen(ui, box, INK_BAR);
    Phrase audience =
        ui->audience ? phrase("%d watching  ", ui->audience) : (Phrase){""};
    int width = text_width(audience.text) +
                text_width(ui_key(ui, ACTION_HELP).text) +
                text_width(ui_key(ui, ACTION_QUIT).text) +
                text_width(" help   quit ");
    pen.x += box.width - width;
    pen_write(&pen, INK_GOLD, "%s", audience.text);
    button(ui, &pen, ACTION_HELP, "help");
    button(ui, &pen, ACTION_QUIT, "quit");
    return pen_column(&pen, 1, box.width - width - 3);
}

void tab_draw(Ui *ui, Pen *pen, const char *label, bool is_chosen,
              Action action, int value)
{
    Box box = {pen->x, pen->y, MIN(text_width(label) + 2, pen_room(pen)), 1};
    if (is_chosen)
        pen_paper(pen, box, INK_CHOSEN);
    ui_clickable(ui, box, action, value);
    pen_write(pen, is_chosen ? INK_STRONG : INK_DIM,
              is_chosen ? "[%s]" : " %s ", label);
}

void tabs_draw(Ui *ui, Pen *pen, const char *const *names, int chosen)
{
    for (int i = 0; names[i]; i++)
        tab_draw(ui, pen, title_of(names[i]).text, i == chosen, ACTION_TAB,
                 i);
    pen_next_row(pen);
}

int tabs_act(int chosen, int count, Act act)
{
    if (act.action == ACTION_TAB)
        return act.pointing ? chosen : act.value;
    chosen += (act.action == ACTION_NEXT) - (act.action == ACTION_PREVIOUS);
    return wrap(chosen + sign(action_step(act.action).x), count);
}

/* It rounds up, so that the smallest value above 0 can still be seen. */
static int scaled(int64_t value, int64_t top, int size)
{
    return top > 0 ? (int)((MIN(value, top) * size + top - 1) / top) : 0;
}

void graph_draw(Pen *pen, const GraphBar *bars, int count, int64_t top,
                int rows)
{
    for (int row = rows - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int i = MAX(count - pen->box.width, 0); i < count; i++) {
            int eighths = scaled(bars[i].value, top, 8 * rows) - 8 * row;
            if (eighths == 0 && row == 0)
                pen_glyph(pen, INK_DIM, GLYPH_NO_BAR);
            else
                pen_put(pen, bars[i].ink,
                        look_column(pen->look, clamp(eighths, 0, 8)));
        }
    }
}

void graph_share(Pen *pen, int64_t part, int64_t whole)
{
    int width = pen->box.width;
    pen_meter(pen, INK_HINT, GLYPH_BAR, scaled(part, whole, width), width);
    pen_next_row(pen);
}
