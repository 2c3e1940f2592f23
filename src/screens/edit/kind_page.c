/* The editor's pages of towers and of enemies: a row for each kind, with its
 * main numbers. */
#include "content/keys.h"
#include "content/map_text.h"
#include "content/rewrite.h"
#include "screens/edit/sheet.h"
#include "screens/play/facts.h"
#include "ui/dialog.h"

enum { VALUES = 8 };

typedef struct {
    const char *key, *about;
    bool in_shot;
} ValueInfo;

static const ValueInfo TOWER_VALUES[VALUES] = {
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

static const ValueInfo ENEMY_VALUES[VALUES] = {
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

static int count_towers(const Map *map)
{
    return map->towers.count;
}

/* Elites come last. They are made from the others, so they have no rows. */
static int count_enemies(const Map *map)
{
    int count = map->enemies.count;
    while (map->enemies.items[count - 1].is_derived)
        count--;
    return count;
}

static const char *kind_name(const Editor *editor, int kind)
{
    const Map *map = editor_map(editor);
    return has_towers(editor) ? map->towers.items[kind].name
                              : map->enemies.items[kind].name;
}

static MapValue tower_value(Map *map, int kind, int column)
{
    const ValueInfo *info = &TOWER_VALUES[column];
    TowerDef *def = &map->towers.items[kind];
    Gun *gun = &def->stats[0][0].gun;
    if (!gun->cooldown &&
        (info->in_shot || strcmp(info->key, "cooldown") == 0))
        return (MapValue){0};
    return info->in_shot ? map_value_of(SHOT_KEYS, info->key, &gun->shot)
                         : map_value_of(TOWER_KEYS, info->key, def);
}

static MapValue enemy_value(Map *map, int kind, int column)
{
    return map_value_of(ENEMY_KEYS, ENEMY_VALUES[column].key,
                        &map->enemies.items[kind]);
}

/* A tower that doesn't shoot has nothing to set in some cells. */
static bool refuse_empty_cell(Editor *editor)
{
    if (tower_value(editor->document.draft.map, sheet_row(editor),
                    sheet_column(editor))
            .object)
        return false;
    ui_say(editor->ui, INK_BAD, "This tower doesn't shoot.");
    return true;
}

static void write_row(const void *self, Row *row)
{
    const Editor *editor = self;
    Pen *name = cell_pen(row);
    if (!has_towers(editor))
        facts_enemy_badge(name,
                          &editor_map(editor)->enemies.items[row->index]);
    pen_write(name, INK_TEXT, "%s", kind_name(editor, row->index));
    for (int column = 0; column < VALUES; column++)
        sheet_write_value(editor, row, column);
}

static Phrase hint(const Editor *editor)
{
    const ValueInfo *info = has_towers(editor) ? TOWER_VALUES : ENEMY_VALUES;
    return phrase("%s", info[sheet_column(editor)].about);
}

static void add_kind(Editor *editor, const char *name, const char *like)
{
    if (editor_set_text(editor,
                        map_text_add_kind(draft_text(&editor->document.draft),
                                          has_towers(editor), name, like)))
        sheet_go_to(editor, INT_MAX);
}

static void add_named(void *self, const char *name)
{
    Editor *editor = self;
    const Map *map = editor_map(editor);
    if ((has_towers(editor) ? map_find_tower(map, name)
                            : map_find_enemy(map, name)) >= 0)
        ui_say(editor->ui, INK_BAD, "Not done: that name is taken.");
    else if (*name)
        add_kind(editor, name, kind_name(editor, sheet_row(editor)));
}

/* Adds a tower that the map has left out or, with -1, a new kind. */
static void add(void *self, int spare)
{
    Editor *editor = self;
    if (spare >= 0)
        add_kind(editor, editor_map(editor)->spares.items[spare].name, NULL);
    else
        prompt_open(editor->ui, editor,
                    "Its name: ", "One word, and then Enter.", add_named);
}

static void offer_towers(Editor *editor, int chosen)
{
    const Map *map = editor_map(editor);
    Dialog *dialog = dialog_open(editor->ui, editor, "Add a tower", "", add);
    dialog_add(dialog, -1, "A new one, like %s", kind_name(editor, chosen));
    for (int i = 0; i < map->spares.count; i++)
        if (map_find_tower(map, map->spares.items[i].name) < 0)
            dialog_add(dialog, i, "%s", map->spares.items[i].name);
}

static void remove_kind(Editor *editor, int kind)
{
    const char *text = draft_text(&editor->document.draft);
    editor_set_text(
        editor,
        has_towers(editor)
            ? map_text_remove_tower(text, editor_map(editor), kind)
            : rewrite_without(text, "enemies", kind_name(editor, kind)));
}

static void edit_rows(Editor *editor, Action action)
{
    if (action == ACTION_EDIT_DELETE)
        remove_kind(editor, sheet_row(editor));
    else if (has_towers(editor))
        offer_towers(editor, sheet_row(editor));
    else
        add(editor, -1);
}

#define NOTE "The map's file can set much more: see glacis-map(5)."

const SheetType TOWER_SHEET = {
    .headings = {"Tower", "Cost", "Range", "Reload", "Damage", "Reach",
                 "Count", "Pierce", "Splash"},
    .values = VALUES,
    .count = count_towers,
    .write_row = write_row,
    .value = tower_value,
    .choose = refuse_empty_cell,
    .hint = hint,
    .keys = {{ACTION_EDIT_GROUP, "add a tower", NULL},
             {ACTION_EDIT_DELETE, "leave out", NULL}},
    .edit_rows = edit_rows,
    .note = NOTE,
};

const SheetType ENEMY_SHEET = {
    .headings = {"Enemy", "Health", "Speed", "Armour", "Bounty", "Lives",
                 "Regen", "Rage", "Glyph"},
    .values = VALUES,
    .count = count_enemies,
    .write_row = write_row,
    .value = enemy_value,
    .hint = hint,
    .keys = {{ACTION_EDIT_GROUP, "add one like it", NULL},
             {ACTION_EDIT_DELETE, "reset", NULL}},
    .edit_rows = edit_rows,
    .note = NOTE,
};
