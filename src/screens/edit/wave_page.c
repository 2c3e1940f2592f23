/* The editor's page of waves: a row for each group. */
#include "content/keys.h"
#include "screens/edit/sheet.h"
#include "screens/play/facts.h"
#include "ui/dialog.h"

enum { ENEMY, COUNT, DELAY, GAP, TOUGHNESS, ROUTE, VALUES };

static const struct {
    const char *key, *about;
} VALUE_INFO[VALUES] = {
    {"enemy", NULL},
    {"count",
     "How many enemies. All groups of a wave come at the same time."},
    {"delay", "Ticks before the first enemy comes. 30 ticks are one second."},
    {"gap", "Ticks between one enemy and the next. 30 ticks are one second."},
    {"toughness", "Multiplies their health."},
    {"route",
     "The road that they all take. With 0, each takes a random one."},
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

static int count_rows(const Map *map)
{
    return rows_before(map, map->waves.count);
}

static GroupAt chosen_row(const Editor *editor)
{
    return row_numbered(editor_map(editor), sheet_row(editor));
}

int wave_page_chosen(const Editor *editor)
{
    return chosen_row(editor).wave + 1;
}

static Group *group_in(const Map *map, GroupAt row)
{
    return &map->waves.items[row.wave].groups.items[row.group];
}

static MapValue value_at(Map *map, int row, int column)
{
    MapValue value = map_value_of(GROUP_KEYS, VALUE_INFO[column].key,
                                  group_in(map, row_numbered(map, row)));
    if (column == ENEMY)
        value.field = (Field){"enemy", AS_COUNT, offsetof(Group, enemy),
                              .max = map->enemies.count - 1};
    if (column == ROUTE) {
        value.field.min = 0;
        value.field.max =
            map->more_entries.count ? map_ways(map) : map->routes.count;
    }
    return value;
}

/* The total health of a wave, without the enemies that its own enemies make.
 */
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
    pen_write(pen, INK_DIM, "%6s ", figure(health).text);
    int length = 1 + (int)(health * MAX(pen_room(pen) - 2, 0) / most);
    pen_meter(pen, INK_BAD, GLYPH_BAR, length, length);
}

static void write_row(const void *self, Row *row)
{
    const Editor *editor = self;
    const Map *map = editor_map(editor);
    GroupAt at = row_numbered(map, row->index);
    const Group *group = group_in(map, at);
    const EnemyDef *def = &map->enemies.items[group->enemy];
    bool starts_wave = at.group == 0 || row->is_top;
    cell_right(row, INK_TITLE, "%s",
               starts_wave ? figure(at.wave + 1).text : "");
    Pen *name = cell_pen(row);
    facts_enemy_badge(name, def);
    pen_write(name, INK_TEXT, "%s", def->name);
    sheet_mark(editor, row, ENEMY);
    for (int column = COUNT; column < ROUTE; column++)
        sheet_write_value(editor, row, column);
    cell(row, group->route ? INK_TEXT : INK_DIM, "%s",
         group->route ? figure(group->route).text : "any");
    sheet_mark(editor, row, ROUTE);
    if (starts_wave)
        draw_health(cell_wide(row), map, &map->waves.items[at.wave]);
}

static Phrase hint(const Editor *editor)
{
    const Map *map = editor_map(editor);
    const EnemyDef *def =
        &map->enemies.items[group_in(map, chosen_row(editor))->enemy];
    if (sheet_column(editor) != ENEMY)
        return phrase("%s", VALUE_INFO[sheet_column(editor)].about);
    return phrase("%s: health %d, speed %s. %s", title_of(def->name).text,
                  def->health,
                  phrase_tiles((int64_t)def->speed * TICKS_PER_SECOND).text,
                  title_of(def->about).text);
}

static void set_enemy(void *editor, int kind)
{
    sheet_set(editor, phrase("%d", kind).text);
}

static bool choose_enemy(Editor *editor)
{
    const Map *map = editor_map(editor);
    if (sheet_column(editor) != ENEMY)
        return false;
    Dialog *dialog = dialog_open(editor->ui, editor, "Enemy", "", set_enemy);
    for (int kind = 0; kind < map->enemies.count; kind++) {
        const EnemyDef *def = &map->enemies.items[kind];
        dialog_add(dialog, kind, "%s%*s %s", def->name,
                   MAX(9 - text_width(def->name), 0), "", def->about);
    }
    return true;
}

static void remove_wave(Map *map, int wave)
{
    ARRAY_FREE(map->waves.items[wave].groups);
    ARRAY_REMOVE(map->waves, wave);
}

/* Returns the row to choose afterwards. A new group or wave is a copy. */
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

static void edit_rows(Editor *editor, Action action)
{
    GroupAt row = chosen_row(editor);
    if (action == ACTION_EDIT_DELETE && count_rows(editor_map(editor)) == 1) {
        ui_say(editor->ui, INK_BAD, "A map needs at least one wave.");
        return;
    }
    Map *map = draft_copy(&editor->document.draft);
    row = rearrange(map, row, action);
    if (editor_change(editor, map, false))
        sheet_go_to(editor,
                    rows_before(editor_map(editor), row.wave) + row.group);
}

const SheetType WAVE_SHEET = {
    .headings = {"Wave", "Enemy", "Count", "Delay", "Gap", "Toughness",
                 "Road", "Health of the wave"},
    .values = VALUES,
    .count = count_rows,
    .write_row = write_row,
    .value = value_at,
    .choose = choose_enemy,
    .hint = hint,
    .keys = {{ACTION_EDIT_GROUP, "add group", NULL},
             {ACTION_EDIT_DELETE, "delete group", NULL},
             {ACTION_EDIT_WAVE, "add wave", NULL},
             {ACTION_EDIT_EARLIER, "earlier", NULL},
             {ACTION_EDIT_LATER, "later", NULL},
             {ACTION_EDIT_CUT, "delete all later", NULL},
             /* screen.c answers this one, on every page. */
             {ACTION_EDIT_PLAY_FROM, "play from here", NULL}},
    .edit_rows = edit_rows,
};
