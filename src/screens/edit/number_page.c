/* The editor's page of details: the name, the economy, the size, and each
 * road's weight. */
#include "content/keys.h"
#include "screens/edit/roads.h"
#include "screens/edit/value.h"

enum { VALUE_AT = 20 };

static const Field SIZE_KEYS[] = {
    {"width", AS_COUNT, offsetof(Map, width), 1, .max = BOARD_WIDTH},
    {"height", AS_COUNT, offsetof(Map, height), 1, .max = BOARD_HEIGHT},
    FIELDS_END};

/* The roads come after these. */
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
    {MAP_KEYS, "interest", "The share of savings that a cleared wave pays."},
    {SIZE_KEYS, "width", "In tiles. The right edge moves."},
    {SIZE_KEYS, "height", "In tiles. The bottom edge moves."},
};

static MapValue map_value_in(Map *map, int row)
{
    if (row < LENGTH(ROWS))
        return map_value_of(ROWS[row].table, ROWS[row].key, map);
    return map_value_of(ROUTE_KEYS, "weight",
                        &map->routes.items[row - LENGTH(ROWS)]);
}

static int chosen_road(const Editor *editor)
{
    return editor->numbers.list.chosen - LENGTH(ROWS);
}

/* Keys can come faster than frames, so acts do this too. */
static List *counted_rows(Editor *editor)
{
    List *list = &editor->numbers.list;
    list->count = LENGTH(ROWS) + editor_map(editor)->routes.count;
    list->chosen = MIN(list->chosen, list->count - 1);
    return list;
}

static void draw_row(Pen *pen, Map *map, int row)
{
    int road = row - LENGTH(ROWS);
    if (road < 0)
        pen_write(pen, INK_TEXT, "%s", title_of(ROWS[row].key).text);
    else
        pen_write(pen, INK_TEXT, "Road %d's weight", road + 1);
    pen_tab(pen, VALUE_AT);
    pen_write(pen, INK_STRONG, "%s",
              map_value_text(map_value_in(map, row)).text);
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
    editor_hint(editor, INK_HINT,
                phrase("%s", chosen_road(editor) < 0
                                 ? ROWS[list->chosen].about
                                 : "Each enemy draws a road: twice the "
                                   "weight, twice as often."));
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
    if (sheet_act(&editor->numbers, act)) {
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
