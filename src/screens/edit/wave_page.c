/* The editor's page of waves: a row for each group. */
#include "content/keys.h"
#include "screens/edit/value.h"
#include "screens/play/facts.h"
#include "ui/dialog.h"

enum { ENEMY, COUNT, DELAY, GAP, TOUGHNESS, ROUTE, COLUMNS };
enum { HEALTH_AT = 58, FIGURE_WIDTH = 7 };

static const struct {
    const char *key, *heading;
    int at;
    const char *about;
} COLUMN_INFO[COLUMNS] = {
    {"enemy", "Enemy", 6, NULL},
    {"count", "Count", 20,
     "How many. The groups of a wave come at the same time."},
    {"delay", "Delay", 27,
     "Ticks before the first of them enters; 30 make a second."},
    {"gap", "Gap", 34, "Ticks from one to the next; 30 make a second."},
    {"toughness", "Toughness", 40, "Multiplies their health."},
    {"route", "Road", 51,
     "The road that they all take; 0 is a random one for each."},
};

typedef struct {
    int wave, group;
} GroupAt;

static GroupAt row_numbered(const Map *map, int number)
{
    GroupAt row = {0, number};
    while (row.group >= map->waves.items[row.wave].groups.count)
        row.group -= map->waves.items[row.wave++].groups.count;
    return row;
}

static int rows_before(const Map *map, int wave)
{
    int count = 0;
    for (int i = 0; i < wave; i++)
        count += map->waves.items[i].groups.count;
    return count;
}

/* Keys can come faster than frames, so this counts the rows anew. */
static GroupAt chosen_row(Editor *editor)
{
    const Map *map = editor_map(editor);
    List *list = &editor->waves.list;
    list->count = rows_before(map, map->waves.count);
    list->chosen = clamp(list->chosen, 0, list->count - 1);
    return row_numbered(map, list->chosen);
}

int wave_page_chosen(Editor *editor)
{
    return chosen_row(editor).wave + 1;
}

static Group *group_in(const Map *map, GroupAt row)
{
    return &map->waves.items[row.wave].groups.items[row.group];
}

static MapValue map_value_in(const Map *map, GroupAt row, int column)
{
    MapValue place =
        map_value_of(GROUP_KEYS, COLUMN_INFO[column].key, group_in(map, row));
    if (column == ENEMY)
        place.field = (Field){"enemy", AS_COUNT, offsetof(Group, enemy),
                              .max = map->enemies.count - 1};
    if (column == ROUTE) {
        place.field.min = 0;
        place.field.max =
            map->more_entries.count ? map_ways(map) : map->routes.count;
    }
    return place;
}

/* All that a wave brings, offspring apart. */
static int64_t health_of(const Map *map, const Wave *wave)
{
    int64_t health = 0;
    EACH (const Group, group, wave->groups)
        health = amount_add(
            health,
            amount_scale((int64_t)map->enemies.items[group->enemy].health *
                             group->count,
                         group->toughness));
    return amount_scale(health, map->balance.toughness);
}

static void draw_health(Pen *pen, const Map *map, const Wave *wave)
{
    int64_t most = 1;
    EACH (const Wave, other, map->waves)
        most = MAX(most, health_of(map, other));
    int64_t health = health_of(map, wave);
    pen_tab(pen, HEALTH_AT);
    pen_write(pen, INK_DIM, "%*s ", FIGURE_WIDTH - 1, figure(health).text);
    int length = 1 + (int)(health * MAX(pen_room(pen) - 2, 0) / most);
    pen_meter(pen, INK_BAD, GLYPH_BAR, length, length);
}

/* The chosen cell is in brackets, which any look can show. */
static void draw_cell(Ui *ui, Pen *pen, const Map *map, GroupAt row,
                      int column, bool chosen)
{
    const Group *group = group_in(map, row);
    const EnemyDef *def = &map->enemies.items[group->enemy];
    pen_tab(pen, COLUMN_INFO[column].at - 1);
    if (chosen)
        ui_rest_cursor(ui, pen->x, pen->y);
    pen_put(pen, INK_STRONG, chosen ? '[' : ' ');
    Ink ink = chosen ? INK_STRONG : INK_TEXT;
    if (column == ENEMY) {
        facts_enemy_badge(pen, def);
        pen_write(pen, ink, "%s", def->name);
    } else if (column == ROUTE && group->route == 0) {
        pen_write(pen, chosen ? ink : INK_DIM, "any");
    } else {
        pen_write(pen, ink, "%s",
                  map_value_text(map_value_in(map, row, column)).text);
    }
    if (chosen)
        pen_put(pen, INK_STRONG, ']');
}

static void draw_rows(Editor *editor, Pen *pen)
{
    const Map *map = editor_map(editor);
    Sheet *sheet = &editor->waves;
    for (int i = -1; list_row(editor->ui, &sheet->list, pen, &i);) {
        GroupAt row = row_numbered(map, i);
        bool heads = row.group == 0 || i == sheet->list.top;
        if (heads)
            pen_write(pen, INK_TITLE, "%3d", row.wave + 1);
        for (int column = 0; column < COLUMNS; column++)
            draw_cell(editor->ui, pen, map, row, column,
                      i == sheet->list.chosen && column == sheet->column);
        if (heads)
            draw_health(pen, map, &map->waves.items[row.wave]);
    }
}

void wave_page_draw(Editor *editor)
{
    Ui *ui = editor->ui;
    const Map *map = editor_map(editor);
    const Group *group = group_in(map, chosen_row(editor));
    Pen pen = sheet_pen(ui);
    pen_write(&pen, INK_TITLE, "Wave");
    for (int column = 0; column < COLUMNS; column++) {
        pen_tab(&pen, COLUMN_INFO[column].at);
        pen_write(&pen, INK_TITLE, "%s", COLUMN_INFO[column].heading);
    }
    pen_tab(&pen, HEALTH_AT);
    pen_write(&pen, INK_TITLE, "Health of the wave");
    pen_next_row(&pen);
    draw_rows(editor, &pen);

    pen = sheet_buttons(ui);
    button(ui, &pen, ACTION_EDIT_GROUP, "add group");
    button(ui, &pen, ACTION_EDIT_DELETE, "delete group");
    pen_next_row(&pen);
    button(ui, &pen, ACTION_EDIT_WAVE, "add wave");
    button(ui, &pen, ACTION_EDIT_EARLIER, "earlier");
    button(ui, &pen, ACTION_EDIT_LATER, "later");
    button(ui, &pen, ACTION_EDIT_CUT, "delete all later");
    button(ui, &pen, ACTION_EDIT_PLAY_FROM, "play from here");

    const EnemyDef *def = &map->enemies.items[group->enemy];
    const char *about = COLUMN_INFO[editor->waves.column].about;
    editor_hint(
        editor, INK_HINT,
        about ? phrase("%s", about)
              : phrase(
                    "%s: health %d, speed %s. %s", title_of(def->name).text,
                    def->health,
                    phrase_tiles((int64_t)def->speed * TICKS_PER_SECOND).text,
                    title_of(def->about).text));
}

static void answer(Screen *screen, Ui *ui, const char *text)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    Map *map = draft_copy(&editor->document.draft);
    map_value_type(
        editor, map,
        map_value_in(map, chosen_row(editor), editor->waves.column), text);
}

static void set_enemy(Screen *screen, Ui *ui, int kind)
{
    answer(screen, ui, phrase("%d", kind).text);
}

static void ask(Editor *editor)
{
    const Map *map = editor_map(editor);
    if (editor->waves.column != ENEMY) {
        map_value_ask(
            editor,
            map_value_in(map, chosen_row(editor), editor->waves.column),
            answer);
        return;
    }
    Dialog *dialog =
        dialog_open(editor->ui, &editor->screen, "Enemy", "", set_enemy);
    for (int kind = 0; kind < map->enemies.count; kind++) {
        const EnemyDef *def = &map->enemies.items[kind];
        dialog_add(dialog, kind, "%s%*s %s", def->name,
                   MAX(9 - text_width(def->name), 0), "", def->about);
    }
}

static void remove_wave(Map *map, int wave)
{
    ARRAY_FREE(map->waves.items[wave].groups);
    ARRAY_REMOVE(map->waves, wave);
}

/* Returns the row to choose afterwards. What is added starts as a copy. */
static GroupAt rearrange(Map *map, GroupAt row, Action action)
{
    Wave *wave = &map->waves.items[row.wave];
    Wave other = {0};
    int beside = clamp(row.wave + (action == ACTION_EDIT_LATER ? 1 : -1), 0,
                       map->waves.count - 1);
    Group group = *group_in(map, row);
    switch (action) {
    case ACTION_EDIT_GROUP:
        ARRAY_INSERT(wave->groups, row.group + 1, group);
        return (GroupAt){row.wave, row.group + 1};
    case ACTION_EDIT_WAVE:
        ARRAY_COPY(other.groups, wave->groups);
        ARRAY_INSERT(map->waves, row.wave + 1, other);
        return (GroupAt){row.wave + 1, 0};
    case ACTION_EDIT_DELETE:
        ARRAY_REMOVE(wave->groups, row.group);
        if (wave->groups.count == 0)
            remove_wave(map, row.wave);
        return row;
    case ACTION_EDIT_CUT:
        while (map->waves.count > row.wave + 1)
            remove_wave(map, map->waves.count - 1);
        return row;
    default:
        other = map->waves.items[beside];
        map->waves.items[beside] = *wave;
        *wave = other;
        return (GroupAt){beside, row.group};
    }
}

static void act_on_rows(Editor *editor, Action action)
{
    GroupAt row = chosen_row(editor);
    if (action == ACTION_EDIT_DELETE && editor->waves.list.count == 1) {
        ui_say(editor->ui, INK_BAD, "A map needs one wave at least.");
        return;
    }
    Map *map = draft_copy(&editor->document.draft);
    row = rearrange(map, row, action);
    if (editor_change(editor, map, false))
        editor->waves.list.chosen =
            rows_before(editor_map(editor), row.wave) + row.group;
}

static int column_at(const Ui *ui, int x)
{
    int column = COLUMNS - 1;
    while (column > 0 && x < ui->layout.page.x + COLUMN_INFO[column].at - 1)
        column--;
    return column;
}

void wave_page_act(Editor *editor, Act act)
{
    Sheet *sheet = &editor->waves;
    GroupAt row = chosen_row(editor);
    int before = sheet->column;
    sheet->column =
        act.action == ACTION_ROW
            ? column_at(editor->ui, act.x)
            : clamp(before + action_step(act.action).x, 0, COLUMNS - 1);
    if (sheet_act(sheet, act) && sheet->column == before) {
        ask(editor);
    } else if (map_value_direction(act.action)) {
        Map *map = draft_copy(&editor->document.draft);
        map_value_nudge(editor, map, map_value_in(map, row, sheet->column),
                        map_value_direction(act.action));
    } else if (act.action == ACTION_EDIT_DELETE ||
               (act.action >= ACTION_EDIT_GROUP &&
                act.action <= ACTION_EDIT_CUT)) {
        act_on_rows(editor, act.action);
    }
}
