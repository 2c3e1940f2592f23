/* The editor's page of details: the name, the economy, the size, the
 * theme, the powers, and each road's weight. */
#include "content/art.h"
#include "content/keys.h"
#include "screens/edit/roads.h"
#include "screens/edit/value.h"
#include "ui/dialog.h"

enum { VALUE_AT = 20 };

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

/* NULL past the last. A power's first choice is to have none. */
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

/* A power can be had only once. */
static bool is_on_offer(const Map *map, int row, int choice)
{
    return row == THEME_ROW ||
           map_find_power(map, choice_name(map, row, choice)) < 0;
}

static void choose(Screen *screen, Ui *ui, int choice)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    Map *map = draft_copy(&editor->document.draft);
    int slot = editor->numbers.list.chosen - POWER_ROW;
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

static void offer_choices(Editor *editor, int row)
{
    const Map *map = editor_map(editor);
    if (row != THEME_ROW && map->format == 1) {
        ui_say(editor->ui, INK_BAD,
               "Powers need format 2, which is set above.");
        return;
    }
    Dialog *dialog =
        dialog_open(editor->ui, &editor->screen,
                    row == THEME_ROW ? "Theme" : "Power", "", choose);
    for (int choice = 0; choice_name(map, row, choice); choice++)
        if (is_on_offer(map, row, choice))
            dialog_add(dialog, choice, "%s", choice_name(map, row, choice));
}

static MapValue map_value_in(Map *map, int row)
{
    if (row < LENGTH(ROWS))
        return map_value_of(ROWS[row].table, ROWS[row].key, map);
    return map_value_of(ROUTE_KEYS, "weight",
                        &map->routes.items[row - ROAD_ROW]);
}

static int chosen_road(const Editor *editor)
{
    return editor->numbers.list.chosen - ROAD_ROW;
}

/* Keys can come faster than frames, so acts do this too. */
static List *counted_rows(Editor *editor)
{
    List *list = &editor->numbers.list;
    list->count = ROAD_ROW + editor_map(editor)->routes.count;
    list->chosen = MIN(list->chosen, list->count - 1);
    return list;
}

static void draw_row(Pen *pen, Map *map, int row)
{
    int road = row - ROAD_ROW;
    if (row < THEME_ROW)
        pen_write(pen, INK_TEXT, "%s", title_of(ROWS[row].key).text);
    else if (row == THEME_ROW)
        pen_write(pen, INK_TEXT, "Theme");
    else if (road < 0)
        pen_write(pen, INK_TEXT, "Power %d", row - POWER_ROW + 1);
    else
        pen_write(pen, INK_TEXT, "Road %d's weight", road + 1);
    pen_tab(pen, VALUE_AT);
    pen_write(pen, INK_STRONG, "%s",
              is_choice(row) ? chosen_name(map, row)
                             : map_value_text(map_value_in(map, row)).text);
    if (road < 0)
        return;
    const Route *route = &map->routes.items[road];
    const Waypoint *first = route->points.items;
    const Waypoint *middle = first + route->points.count / 2;
    const Waypoint *last = ARRAY_LAST(route->points);
    pen_tab(pen, VALUE_AT + 8);
    pen_write(pen, INK_DIM, "%d tiles: [%d, %d] by [%d, %d] to [%d, %d]",
              first->left / TILE, first->tile.x, first->tile.y,
              middle->tile.x, middle->tile.y, last->tile.x, last->tile.y);
}

void number_page_draw(Editor *editor)
{
    Ui *ui = editor->ui;
    List *list = counted_rows(editor);
    Pen pen = sheet_pen(ui);
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, list, &pen, &i);)
        draw_row(&pen, editor->document.draft.map, i);
    pen = sheet_buttons(ui);
    if (chosen_road(editor) >= 0)
        button(ui, &pen, ACTION_EDIT_DELETE, "delete this road");
    editor_hint(
        editor, INK_HINT,
        phrase("%s", list->chosen < THEME_ROW    ? ROWS[list->chosen].about
                     : list->chosen == THEME_ROW ? "The colours of the land."
                     : list->chosen < ROAD_ROW
                         ? "What the player can use during a wave."
                         : "Enemies pick a road at random. Weight 2 is twice "
                           "as likely as 1."));
}

static void answer(Screen *screen, Ui *ui, const char *text)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    Map *map = draft_copy(&editor->document.draft);
    map_value_type(editor, map,
                   map_value_in(map, editor->numbers.list.chosen), text);
}

void number_page_act(Editor *editor, Act act)
{
    const List *list = counted_rows(editor);
    int direction =
        map_value_direction(act.action) + sign(action_step(act.action).x);
    bool asks = sheet_act(&editor->numbers, act);
    if (is_choice(list->chosen)) {
        if (asks || direction)
            offer_choices(editor, list->chosen);
    } else if (asks) {
        map_value_ask(editor,
                      map_value_in(editor->document.draft.map, list->chosen),
                      answer);
    } else if (direction) {
        Map *map = draft_copy(&editor->document.draft);
        map_value_nudge(editor, map, map_value_in(map, list->chosen),
                        direction);
    } else if (act.action == ACTION_EDIT_DELETE && chosen_road(editor) >= 0) {
        Map *map = draft_copy(&editor->document.draft);
        roads_remove(map, chosen_road(editor));
        editor_change(editor, map, false);
    }
}
