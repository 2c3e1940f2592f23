#include "screens/edit/sheet.h"

#include "content/map_text.h"
#include "screens/edit/terrain.h"
#include "ui/dialog.h"

static const SheetType *const TYPES[PAGES] = {[PAGE_WAVES] = &WAVE_SHEET,
                                              [PAGE_DETAILS] = &DETAIL_SHEET,
                                              [PAGE_TOWERS] = &TOWER_SHEET,
                                              [PAGE_ENEMIES] = &ENEMY_SHEET};

MapValue map_value_of(const Field *table, const char *key, void *object)
{
    MapValue value = {.object = object};
    fields_find(table, key, &value.field);
    return value;
}

Phrase map_value_text(MapValue value)
{
    const Field *field = &value.field;
    if (field_is_number(field))
        return phrase(
            "%s",
            field_numeral(field, field_value(field, value.object)).text);
    if (field->type == AS_GLYPH)
        return phrase("%lc", (wint_t)field_value(field, value.object));
    return phrase("%s", (const char *)value.object + field->offset);
}

static MapValue chosen_value(const Editor *editor, Map *map)
{
    return TYPES[editor->page]->value(map, sheet_row(editor),
                                      sheet_column(editor));
}

void sheet_count_rows(Editor *editor)
{
    for (int page = PAGE_WAVES; page < PAGES; page++)
        list_set_count(&editor->sheets[page].list,
                       TYPES[page]->count(editor_map(editor)));
}

void sheet_go_to(Editor *editor, int row)
{
    editor->sheets[editor->page].list.chosen = row;
    sheet_count_rows(editor);
}

void sheet_mark(const Editor *editor, Row *row, int column)
{
    if (row->index == sheet_row(editor) && column == sheet_column(editor))
        cell_mark(row);
}

void sheet_write_value(const Editor *editor, Row *row, int column)
{
    MapValue value = TYPES[editor->page]->value(editor->document.draft.map,
                                                row->index, column);
    cell(row, INK_TEXT, "%s",
         value.object ? map_value_text(value).text : "-");
    sheet_mark(editor, row, column);
}

static bool works(const Editor *editor, const SheetKey *key)
{
    return key->label && (!key->when || key->when(editor));
}

/* The first two of a sheet's keys share a row with those that all have. */
static void draw_keys(Editor *editor, Pen *pen)
{
    Ui *ui = editor->ui;
    const SheetType *type = TYPES[editor->page];
    button(ui, pen, ACTION_SELECT, "set");
    button(ui, pen, ACTION_EDIT_LESS, "less");
    button(ui, pen, ACTION_EDIT_MORE, "more");
    for (int i = 0; i < SHEET_KEYS_MAX; i++) {
        if (i == 2)
            pen_next_row(pen);
        if (works(editor, &type->keys[i]))
            button(ui, pen, type->keys[i].action, type->keys[i].label);
    }
    pen_write(pen, INK_DIM, "%s", type->note ? type->note : "");
}

void sheet_draw(Editor *editor)
{
    enum { FOOT_ROWS = 3 }; /* a rule, and two rows of keys */
    Ui *ui = editor->ui;
    const SheetType *type = TYPES[editor->page];
    sheet_count_rows(editor);
    Box box = ui->layout.page;
    box.height = ui->layout.preview.y - FOOT_ROWS - box.y;
    Pen pen = ui_pen(ui, box);
    pen.y += !type->headings[0];
    list_draw(ui, &editor->sheets[editor->page].list, &pen, type->headings,
              type->write_row, editor);
    pen = ui_pen(ui, (Box){box.x, box.y + box.height, box.width, FOOT_ROWS});
    pen_rule(&pen);
    draw_keys(editor, &pen);
    pen = hint_pen(ui);
    pen_write(&pen, INK_HINT, "%s", type->hint(editor).text);
}

static void commit(Editor *editor, Map *map)
{
    terrain_refit(map, editor_map(editor)->width, editor_map(editor)->height);
    if (editor_change(editor, map, false) && editor->document.draft.pack &&
        (editor->page == PAGE_TOWERS || editor->page == PAGE_ENEMIES))
        ui_say(
            editor->ui, INK_HINT,
            "This changes only this map. For the whole pack, edit " PACK_FILE
            ".");
}

/* Larger numbers take larger steps. */
static int step_above(const Field *field, int value)
{
    int step = MAX(field_unit(field) / 10, 1);
    while (value / step >= 100)
        step *= 10;
    return field->type == AS_TICKS && value >= 10 ? MAX(step, 5) : step;
}

static void nudge(Editor *editor, int direction)
{
    Map *map = draft_copy(&editor->document.draft);
    MapValue value = chosen_value(editor, map);
    const Field *field = &value.field;
    if (field_is_number(field)) {
        int *number = field_int(field, value.object);
        int step = step_above(field, *number - (direction < 0));
        *number = clamp(*number + direction * step, field->min, field->max);
    }
    commit(editor, map);
}

void sheet_set(Editor *editor, const char *typed)
{
    Map *map = draft_copy(&editor->document.draft);
    MapValue value = chosen_value(editor, map);
    Problems problems = {0};
    /* Typing nothing keeps a value that can't be empty. */
    bool keeps =
        !*typed && (field_is_number(&value.field) || value.field.min > 0);
    if (keeps || field_parse(&value.field, typed, value.object, &problems)) {
        commit(editor, map);
        return;
    }
    ui_say(editor->ui, INK_BAD, "Not done: %s",
           editor_problem_text(&problems).text);
    map_free(map);
}

static void answer(void *editor, const char *text)
{
    sheet_set(editor, text);
}

/* A `direction` of 0 asks for the new value. */
static void change_cell(Editor *editor, int direction)
{
    const SheetType *type = TYPES[editor->page];
    MapValue value = chosen_value(editor, editor->document.draft.map);
    if ((!direction || !value.object) && type->choose && type->choose(editor))
        return;
    if (direction)
        nudge(editor, direction);
    else
        prompt_open(editor->ui, editor,
                    phrase("New %s: ", value.field.key).text,
                    "Type it, and press Enter.", answer);
}

static int column_at(const Sheet *sheet, int values, int x)
{
    int column = values - 1;
    while (column > 0 && x < sheet->list.starts[column + 1] - 1)
        column--;
    return column;
}

/* The first click on a cell chooses it, and the second changes it. In a sheet
 * with one column of values, Left and Right lower and raise the value. */
void sheet_act(Editor *editor, Act act)
{
    const SheetType *type = TYPES[editor->page];
    Sheet *sheet = &editor->sheets[editor->page], before = *sheet;
    int sideways = action_step(act.action).x;
    sheet->column =
        act.action == ACTION_ROW
            ? column_at(sheet, type->values, act.x)
            : clamp(sheet->column + sideways, 0, type->values - 1);
    bool selects = list_act(&sheet->list, act) &&
                   sheet->list.chosen == before.list.chosen &&
                   sheet->column == before.column;
    int direction = (act.action == ACTION_EDIT_MORE) -
                    (act.action == ACTION_EDIT_LESS) +
                    (type->values == 1 ? sign(sideways) : 0);
    if (selects || direction)
        change_cell(editor, direction);
    for (int i = 0; i < SHEET_KEYS_MAX; i++)
        if (type->keys[i].action == act.action &&
            works(editor, &type->keys[i]))
            type->edit_rows(editor, act.action);
}
