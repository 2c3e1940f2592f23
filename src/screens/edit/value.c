#include "screens/edit/value.h"

#include "content/revise.h"
#include "screens/edit/terrain.h"
#include "ui/prompt.h"

/* A rule, and two rows of buttons. */
enum { FOOT_ROWS = 3 };

MapValue map_value_of(const Field *table, const char *key, void *object)
{
    MapValue place = {.object = object};
    fields_find(table, key, &place.field);
    return place;
}

Phrase map_value_text(MapValue place)
{
    const Field *field = &place.field;
    if (field_is_number(field))
        return phrase(
            "%s",
            field_numeral(field, field_value(field, place.object)).text);
    if (field->type == AS_GLYPH)
        return phrase("%lc", (wint_t)field_value(field, place.object));
    return phrase("%s", (const char *)place.object + field->offset);
}

static void commit(Editor *editor, Map *map)
{
    terrain_refit(map, editor_map(editor)->width, editor_map(editor)->height);
    editor_change(editor, map, false);
}

/* Larger numbers take larger steps. */
static int step_above(const Field *field, int value)
{
    int step = MAX(field_unit(field) / 10, 1);
    while (value / step >= 100)
        step *= 10;
    return field->type == AS_TICKS && value >= 10 ? MAX(step, 5) : step;
}

void map_value_nudge(Editor *editor, Map *map, MapValue place, int direction)
{
    const Field *field = &place.field;
    if (field_is_number(field)) {
        int *value = field_int(field, place.object);
        int step = step_above(field, *value - (direction < 0));
        *value = clamp(*value + direction * step, field->min, field->max);
    }
    commit(editor, map);
}

void map_value_type(Editor *editor, Map *map, MapValue place,
                    const char *typed)
{
    Problems problems = {0};
    /* Enter alone leaves alone what can't be empty. */
    bool skipped =
        !*typed && (field_is_number(&place.field) || place.field.min > 0);
    if (skipped ||
        field_parse(&place.field, typed, place.object, &problems)) {
        commit(editor, map);
        return;
    }
    ui_say(editor->ui, INK_BAD, "Not done: %s",
           editor_complaint(&problems).text);
    map_free(map);
}

void map_value_ask(Editor *editor, MapValue place,
                   void (*answer)(Screen *editor, Ui *ui, const char *text))
{
    snprintf(editor->label, sizeof editor->label,
             "New %s: ", place.field.key);
    prompt_open(editor->ui, &editor->screen, editor->label,
                "Type it, and press Enter.", answer);
}

int map_value_direction(Action action)
{
    return (action == ACTION_EDIT_MORE) - (action == ACTION_EDIT_LESS);
}

bool sheet_act(Sheet *sheet, Act act)
{
    int before = sheet->list.chosen;
    return list_act(&sheet->list, act) && sheet->list.chosen == before;
}

Pen sheet_pen(Ui *ui)
{
    Box page = ui->layout.page;
    page.height = ui->layout.preview.y - FOOT_ROWS - page.y;
    return ui_pen(ui, page);
}

Pen sheet_buttons(Ui *ui)
{
    Box page = ui->layout.page;
    Pen pen = ui_pen(ui, (Box){page.x, ui->layout.preview.y - FOOT_ROWS,
                               page.width, FOOT_ROWS});
    pen_rule(&pen);
    button(ui, &pen, ACTION_SELECT, "set");
    button(ui, &pen, ACTION_EDIT_LESS, "less");
    button(ui, &pen, ACTION_EDIT_MORE, "more");
    return pen;
}
