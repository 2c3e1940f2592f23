/* The editor's page of details: the name, the economy, the size, the
 * theme, the powers, and each road's weight. */
#include "content/art.h"
#include "content/keys.h"
#include "screens/edit/roads.h"
#include "screens/edit/sheet.h"
#include "ui/dialog.h"

static const Field SIZE_KEYS[] = {
    {"width", AS_COUNT, offsetof(Map, width), 1, .max = BOARD_WIDTH},
    {"height", AS_COUNT, offsetof(Map, height), 1, .max = BOARD_HEIGHT},
    FIELDS_END};

static const struct {
    const Field *table;
    const char *key, *about;
} ROWS[] = {
    {MAP_KEYS, "name", "The title, for the menu."},
    {MAP_KEYS, "about", "A line for the menu."},
    {MAP_KEYS, "gold", "What the player starts with."},
    {MAP_KEYS, "lives", "What the player starts with."},
    {MAP_KEYS, "toughness",
     "Multiplies every enemy's health: the quick way to a harder map."},
    {MAP_KEYS, "reward", "Gold for clearing a wave."},
    {MAP_KEYS, "raise", "How much the reward grows with each wave."},
    {MAP_KEYS, "interest",
     "The share of saved gold that is paid after each wave."},
    {SIZE_KEYS, "width", "In tiles. The right edge moves."},
    {SIZE_KEYS, "height", "In tiles. The bottom edge moves."},
    {MAP_KEYS, "format",
     "2 has hills, forest, changes and powers, and other standard numbers."},
};

/* After those come the rows that hold a choice, and then the roads. */
enum {
    THEME_ROW = LENGTH(ROWS),
    POWER_ROW,
    ROAD_ROW = POWER_ROW + POWERS_MAX
};

static bool is_choice(int row)
{
    return row >= THEME_ROW && row < ROAD_ROW;
}

/* NULL after the last choice. For a power, the first choice is "none". */
static const char *choice_name(const Map *map, int row, int choice)
{
    if (row == THEME_ROW)
        return theme_names()[choice];
    return choice == 0 ? "none"
           : choice <= map->spare_powers.count
               ? map->spare_powers.items[choice - 1].name
               : NULL;
}

static const char *chosen_name(const Map *map, int row)
{
    if (row == THEME_ROW)
        return theme_of(map) < 0 ? "its own" : theme_names()[theme_of(map)];
    int slot = row - POWER_ROW;
    return slot < map->powers.count ? map->powers.items[slot].name : "none";
}

/* A map can have each power only once. */
static bool is_on_offer(const Map *map, int row, int choice)
{
    return row == THEME_ROW ||
           map_find_power(map, choice_name(map, row, choice)) < 0;
}

static void choose(void *self, int choice)
{
    Editor *editor = self;
    Map *map = draft_copy(&editor->document.draft);
    int slot = sheet_row(editor) - POWER_ROW;
    if (slot < 0)
        theme_give(map, choice);
    else if (slot < map->powers.count)
        ARRAY_REMOVE(map->powers, slot);
    if (slot >= 0 && choice > 0) {
        slot = MIN(slot, map->powers.count);
        ARRAY_INSERT(map->powers, slot, map->spare_powers.items[choice - 1]);
    }
    editor_change(editor, map, false);
}

static bool offer_choices(Editor *editor)
{
    const Map *map = editor_map(editor);
    int row = sheet_row(editor);
    if (!is_choice(row))
        return false;
    if (row != THEME_ROW && map->format == 1) {
        ui_say(editor->ui, INK_BAD,
               "Powers need format 2, which is set above.");
        return true;
    }
    Dialog *dialog = dialog_open(
        editor->ui, editor, row == THEME_ROW ? "Theme" : "Power", "", choose);
    for (int choice = 0; choice_name(map, row, choice); choice++)
        if (is_on_offer(map, row, choice))
            dialog_add(dialog, choice, "%s", choice_name(map, row, choice));
    return true;
}

static MapValue value_at(Map *map, int row, int column)
{
    (void)column;
    if (is_choice(row))
        return (MapValue){0};
    if (row < LENGTH(ROWS))
        return map_value_of(ROWS[row].table, ROWS[row].key, map);
    return map_value_of(ROUTE_KEYS, "weight",
                        &map->routes.items[row - ROAD_ROW]);
}

static int count_rows(const Map *map)
{
    return ROAD_ROW + map->routes.count;
}

static void write_row(const void *self, Row *row)
{
    Map *map = ((const Editor *)self)->document.draft.map;
    int index = row->index, road = index - ROAD_ROW;
    if (index < THEME_ROW)
        cell(row, INK_TEXT, "%s", title_of(ROWS[index].key).text);
    else if (index == THEME_ROW)
        cell(row, INK_TEXT, "Theme");
    else if (road < 0)
        cell(row, INK_TEXT, "Power %d", index - POWER_ROW + 1);
    else
        cell(row, INK_TEXT, "Road %d's weight", road + 1);
    Pen *pen = cell_pen(row);
    pen_write(pen, INK_STRONG, "%s",
              is_choice(index)
                  ? chosen_name(map, index)
                  : map_value_text(value_at(map, index, 0)).text);
    if (road < 0)
        return;
    const Route *route = &map->routes.items[road];
    const Waypoint *first = route->points.items;
    const Waypoint *middle = first + route->points.count / 2;
    const Waypoint *last = ARRAY_LAST(route->points);
    pen_tab(pen, 8);
    pen_write(pen, INK_DIM, "%d tiles: [%d, %d] by [%d, %d] to [%d, %d]",
              first->left / TILE, first->tile.x, first->tile.y,
              middle->tile.x, middle->tile.y, last->tile.x, last->tile.y);
}

static Phrase hint(const Editor *editor)
{
    int row = sheet_row(editor);
    if (row < THEME_ROW)
        return phrase("%s", ROWS[row].about);
    if (row == THEME_ROW)
        return phrase("The colours of the land.");
    return phrase(row < ROAD_ROW
                      ? "A power that the player can use during a wave."
                      : "Enemies pick a road at random. Twice the weight "
                        "means twice as often.");
}

static bool is_on_road(const Editor *editor)
{
    return sheet_row(editor) >= ROAD_ROW;
}

static void delete_road(Editor *editor, Action action)
{
    (void)action;
    Map *map = draft_copy(&editor->document.draft);
    roads_remove(map, sheet_row(editor) - ROAD_ROW);
    editor_change(editor, map, false);
}

const SheetType DETAIL_SHEET = {
    .values = 1,
    .count = count_rows,
    .write_row = write_row,
    .value = value_at,
    .choose = offer_choices,
    .hint = hint,
    .keys = {{ACTION_EDIT_DELETE, "delete this road", is_on_road}},
    .edit_rows = delete_road,
};
