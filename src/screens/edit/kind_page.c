/* The editor's pages of towers and of enemies: a row for each kind, with its
 * main numbers. */
#include "content/amend.h"
#include "content/keys.h"
#include "content/revise.h"
#include "screens/edit/value.h"
#include "screens/play/facts.h"
#include "ui/dialog.h"
#include "ui/prompt.h"

enum { KIND_COLUMNS = 8, FIRST_AT = 15, COLUMN_WIDTH = 8 };

typedef struct {
    const char *key, *about;
    bool in_shot;
} Column;

static const Column TOWER_COLUMNS[KIND_COLUMNS] = {
    {"cost", "In gold.", false},
    {"range", "How far it aims, in tiles. Keep reach at least as large.",
     false},
    {"cooldown", "Ticks from one firing to the next; 30 make a second.",
     false},
    {"damage", "The health that each hit takes.", true},
    {"reach", "How far a shot flies, in tiles.", true},
    {"count", "Shots fired at once.", true},
    {"pierce", "How many enemies a shot can hit.", true},
    {"splash", "A hit also hurts enemies this many tiles away.", true},
};

static const Column ENEMY_COLUMNS[KIND_COLUMNS] = {
    {"health", "Before toughness multiplies it.", false},
    {"speed", "In tiles a second.", false},
    {"armour", "Subtracted from each sharp hit.", false},
    {"bounty", "Gold for killing it.", false},
    {"lives", "The lives that it costs if it gets through.", false},
    {"regen", "The share of its health that it heals each second.", false},
    {"rage", "Multiplies its speed below half health.", false},
    {"glyph", "The character that shows it.", false},
};

static bool has_towers(const Editor *editor)
{
    return editor->page == PAGE_TOWERS;
}

static const Column *columns_of(const Editor *editor)
{
    return has_towers(editor) ? TOWER_COLUMNS : ENEMY_COLUMNS;
}

/* Keys can come faster than frames, so acts do this too. The elites that
 * groups ask for come last, and follow from the others. */
static Sheet *counted_sheet(Editor *editor)
{
    const Map *map = editor_map(editor);
    Sheet *sheet = has_towers(editor) ? &editor->towers : &editor->enemies;
    int count = has_towers(editor) ? map->towers.count : map->enemies.count;
    while (!has_towers(editor) && map->enemies.items[count - 1].is_derived)
        count--;
    sheet->list.count = count;
    sheet->list.chosen = clamp(sheet->list.chosen, 0, count - 1);
    return sheet;
}

static const char *kind_name(const Editor *editor, int kind)
{
    const Map *map = editor_map(editor);
    return has_towers(editor) ? map->towers.items[kind].name
                              : map->enemies.items[kind].name;
}

/* It has no object where a tower doesn't shoot. */
static MapValue value_in(const Editor *editor, Map *map, int kind, int column)
{
    const Column *info = &columns_of(editor)[column];
    if (!has_towers(editor))
        return map_value_of(ENEMY_KEYS, info->key, &map->enemies.items[kind]);
    Gun *gun = &map->towers.items[kind].stats[0][0].gun;
    if (!gun->cooldown &&
        (info->in_shot || strcmp(info->key, "cooldown") == 0))
        return (MapValue){0};
    return info->in_shot ? map_value_of(SHOT_KEYS, info->key, &gun->shot)
                         : map_value_of(TOWER_KEYS, info->key,
                                        &map->towers.items[kind]);
}

static MapValue chosen_value(Editor *editor, Map *map)
{
    const Sheet *sheet = counted_sheet(editor);
    return value_in(editor, map, sheet->list.chosen, sheet->column);
}

static void draw_row(Editor *editor, Pen *pen, const Sheet *sheet, int kind)
{
    Map *map = editor->document.draft.map;
    if (!has_towers(editor))
        facts_enemy_badge(pen, &map->enemies.items[kind]);
    Pen name = pen_column(pen, pen->x - pen->box.x, FIRST_AT - 4);
    pen_write(&name, INK_TEXT, "%s", kind_name(editor, kind));
    for (int column = 0; column < KIND_COLUMNS; column++) {
        MapValue value = value_in(editor, map, kind, column);
        bool chosen = kind == sheet->list.chosen && column == sheet->column;
        pen_tab(pen, FIRST_AT + column * COLUMN_WIDTH - 1);
        if (chosen)
            ui_rest_cursor(editor->ui, pen->x, pen->y);
        pen_write(pen, chosen ? INK_STRONG : INK_TEXT,
                  chosen ? "[%s]" : " %s",
                  value.object ? map_value_text(value).text : "-");
    }
}

void kind_page_draw(Editor *editor)
{
    Ui *ui = editor->ui;
    Sheet *sheet = counted_sheet(editor);
    Pen pen = sheet_pen(ui);
    for (int column = 0; column < KIND_COLUMNS; column++) {
        const char *key = columns_of(editor)[column].key;
        pen_tab(&pen, FIRST_AT + column * COLUMN_WIDTH);
        pen_write(&pen, INK_TITLE, "%s",
                  strcmp(key, "cooldown") ? title_of(key).text : "Reload");
    }
    pen_next_row(&pen);
    for (int kind = -1; list_row(ui, &sheet->list, &pen, &kind);)
        draw_row(editor, &pen, sheet, kind);
    pen = sheet_buttons(ui);
    button(ui, &pen, ACTION_EDIT_GROUP,
           has_towers(editor) ? "add a tower" : "add one like it");
    button(ui, &pen, ACTION_EDIT_DELETE,
           has_towers(editor) ? "leave out" : "reset");
    pen_next_row(&pen);
    pen_write(&pen, INK_DIM,
              "A text editor can set much more: see glacis-map(5).");
    editor_hint(editor, INK_HINT,
                phrase("%s", columns_of(editor)[sheet->column].about));
}

static void answer(Screen *screen, Ui *ui, const char *text)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    Map *map = draft_copy(&editor->document.draft);
    map_value_type(editor, map, chosen_value(editor, map), text);
}

static void add_kind(Editor *editor, const char *name, const char *like)
{
    if (editor_take(editor,
                    revise_with_kind(draft_text(&editor->document.draft),
                                     has_towers(editor), name, like)))
        counted_sheet(editor)->list.chosen = INT_MAX;
}

static void add_named(Screen *screen, Ui *ui, const char *name)
{
    Editor *editor = (Editor *)screen;
    const Map *map = editor_map(editor);
    if ((has_towers(editor) ? map_find_tower(map, name)
                            : map_find_enemy(map, name)) >= 0)
        ui_say(ui, INK_BAD, "Not done: that name is taken.");
    else if (*name)
        add_kind(editor, name,
                 kind_name(editor, counted_sheet(editor)->list.chosen));
}

/* A tower that was left out, or with -1 a new kind. */
static void add(Screen *screen, Ui *ui, int spare)
{
    Editor *editor = (Editor *)screen;
    if (spare >= 0)
        add_kind(editor, editor_map(editor)->spares.items[spare].name, NULL);
    else
        prompt_open(ui, screen, "Its name: ", "One word, and then Enter.",
                    add_named);
}

static void offer_towers(Editor *editor, int chosen)
{
    const Map *map = editor_map(editor);
    Dialog *dialog =
        dialog_open(editor->ui, &editor->screen, "Add a tower", "", add);
    dialog_add(dialog, -1, "A new one, like %s", kind_name(editor, chosen));
    for (int i = 0; i < map->spares.count; i++)
        if (map_find_tower(map, map->spares.items[i].name) < 0)
            dialog_add(dialog, i, "%s", map->spares.items[i].name);
}

static void remove_kind(Editor *editor, int kind)
{
    const char *text = draft_text(&editor->document.draft);
    editor_take(
        editor,
        has_towers(editor)
            ? revise_without_tower(text, editor_map(editor), kind)
            : amend_without(text, "enemies", kind_name(editor, kind)));
}

void kind_page_act(Editor *editor, Act act)
{
    Sheet *sheet = counted_sheet(editor);
    int before = sheet->column;
    int clicked =
        (act.x - editor->ui->layout.page.x - FIRST_AT + 1) / COLUMN_WIDTH;
    sheet->column =
        clamp(act.action == ACTION_ROW ? clicked
                                       : before + action_step(act.action).x,
              0, KIND_COLUMNS - 1);
    bool asks = sheet_act(sheet, act) && sheet->column == before;
    int direction = map_value_direction(act.action);
    MapValue value = chosen_value(editor, editor->document.draft.map);
    if ((asks || direction) && !value.object) {
        ui_say(editor->ui, INK_BAD, "This tower doesn't shoot.");
    } else if (asks) {
        map_value_ask(editor, value, answer);
    } else if (direction) {
        Map *map = draft_copy(&editor->document.draft);
        map_value_nudge(editor, map, chosen_value(editor, map), direction);
    } else if (act.action == ACTION_EDIT_GROUP && has_towers(editor)) {
        offer_towers(editor, sheet->list.chosen);
    } else if (act.action == ACTION_EDIT_GROUP) {
        add(&editor->screen, editor->ui, -1);
    } else if (act.action == ACTION_EDIT_DELETE) {
        remove_kind(editor, sheet->list.chosen);
    }
}
