#include "screens/edit/tools.h"

#include "content/load.h"
#include "screens/edit/roads.h"
#include "screens/edit/terrain.h"

void tools_let_go(Hand *hand)
{
    hand->trail.count = 0;
    hand->pen_down = hand->pressed = hand->dragged = false;
}

bool tools_take_back(Hand *hand)
{
    hand->pen_down = hand->pressed = false;
    if (hand->trail.count == 0)
        return false;
    hand->cursor = hand->trail.items[--hand->trail.count];
    return hand->trail.count == 0;
}

Map *tools_put_down(const Editor *editor, bool *met)
{
    const Hand *hand = &editor->hand;
    *met = false;
    if (hand->trail.count == 0 ||
        tile_equal(*ARRAY_LAST(hand->trail), hand->cursor))
        return NULL;
    Tile from = *ARRAY_LAST(hand->trail);
    Map *map = draft_copy(&editor->document.draft);
    if (hand->tool == TOOL_MOVE)
        roads_move(map, from, hand->cursor);
    else if (hand->tool == TOOL_AIR)
        roads_lay_air(map, from, hand->cursor, hand->trail.count == 1);
    else
        *met = roads_lay(map, from, hand->cursor);
    return map;
}

/* Choosing the same tile twice ends the road. */
static void put_down(Editor *editor)
{
    Hand *hand = &editor->hand;
    bool met = false;
    Map *map = tools_put_down(editor, &met);
    if (map && !editor_change(editor, map, false))
        return;
    if (met)
        ui_say(editor->ui, INK_GOOD,
               "It has joined another road, and follows it to the exit.");
    if (map && !met && hand->tool != TOOL_MOVE)
        ARRAY_PUSH(hand->trail, hand->cursor);
    else
        tools_let_go(hand);
}

static void pick_up(Editor *editor)
{
    Hand *hand = &editor->hand;
    if (hand->tool == TOOL_MOVE &&
        roads_handle(editor_map(editor), hand->cursor) == HANDLE_NONE)
        ui_say(editor->ui, INK_BAD, "There is nothing here to move.");
    else
        ARRAY_PUSH(hand->trail, hand->cursor);
}

/* Tells the author if a road was removed as a side effect. */
static void change_ways(Editor *editor, Map *map)
{
    int roads = editor_map(editor)->routes.count;
    if (!editor_change(editor, map, false) ||
        editor_map(editor)->routes.count == roads)
        return;
    ui_say(editor->ui, INK_TEXT, "%s %s undoes that.",
           map_is_open(editor_map(editor))
               ? "No road is left, so this is an open map."
               : "A road is gone.",
           ui_key(editor->ui, ACTION_EDIT_UNDO).text);
}

static void erase(Editor *editor)
{
    Hand *hand = &editor->hand;
    tools_let_go(hand);
    Handle handle = roads_handle(editor_map(editor), hand->cursor);
    if (handle == HANDLE_NONE || handle == HANDLE_GATE) {
        ui_say(
            editor->ui, INK_BAD, "%s",
            handle == HANDLE_GATE
                ? "Drawing a road removes the entry and the exit."
                : "There is no road here. To erase terrain, paint ground.");
        return;
    }
    Map *map = draft_copy(&editor->document.draft);
    roads_erase(map, hand->cursor);
    change_ways(editor, map);
}

static void place_gate(Editor *editor)
{
    Map *map = draft_copy(&editor->document.draft);
    roads_place_gate(map, editor->hand.cursor,
                     editor->hand.tool == TOOL_ENTRY);
    change_ways(editor, map);
}

static void add_gate(Editor *editor)
{
    const Hand *hand = &editor->hand;
    if (!map_is_open(editor_map(editor))) {
        ui_say(editor->ui, INK_BAD,
               "That works only on an open map. Draw another road instead.");
        return;
    }
    Map *map = draft_copy(&editor->document.draft);
    Tiles *gates =
        hand->tool == TOOL_MORE_ENTRY ? &map->more_entries : &map->more_exits;
    ARRAY_PUSH(*gates, hand->cursor);
    editor_change(editor, map, false);
}

/* A post is of no use without a commander, so the map gets the standard ones.
 * Placing it where it is takes it away. */
static void place_post(Editor *editor)
{
    Map *map = draft_copy(&editor->document.draft);
    Tile tile = editor->hand.cursor;
    map->has_post = !map->has_post || !tile_equal(map->post, tile);
    map->post = tile;
    if (map->has_post && map->commanders.count == 0)
        ARRAY_COPY(map->commanders, map_library()->commanders);
    editor_change(editor, map, false);
}

static void paint(Editor *editor, Tile from, bool same_stroke)
{
    static const Terrain PAINTS[TOOLS] = {[TOOL_GROUND] = GROUND,
                                          [TOOL_WATER] = WATER,
                                          [TOOL_ROCK] = ROCK,
                                          [TOOL_HILL] = HILL,
                                          [TOOL_FOREST] = FOREST};
    const Hand *hand = &editor->hand;
    Map *map = draft_copy(&editor->document.draft);
    Land land = land_at_wave(map, hand->wave, NULL);
    Region region = hand->brush == BRUSH_FILL
                        ? brush_fill(&land, hand->cursor)
                        : brush_stroke(map, from, hand->cursor, hand->brush);
    changes_paint(map, hand->wave, &region, PAINTS[hand->tool]);
    editor_change(editor, map, same_stroke);
}

static void toggle_way(Editor *editor, WayChange how)
{
    const Hand *hand = &editor->hand;
    int way = roads_way_at(editor_map(editor), hand->cursor);
    if (hand->wave == 1 || way < 0) {
        ui_say(editor->ui, INK_BAD,
               "Go to a later wave with %s, and to a road or an entry.",
               ui_key(editor->ui, ACTION_EDIT_LATER).text);
        return;
    }
    Map *map = draft_copy(&editor->document.draft);
    changes_toggle_way(map, hand->wave, way, how);
    editor_change(editor, map, false);
}

static void use_tool(Editor *editor)
{
    Hand *hand = &editor->hand;
    if (tool_paints(hand->tool))
        paint(editor, hand->cursor, false);
    else if (hand->tool == TOOL_ERASE)
        erase(editor);
    else if (hand->tool == TOOL_ENTRY || hand->tool == TOOL_EXIT)
        place_gate(editor);
    else if (hand->tool == TOOL_MORE_ENTRY || hand->tool == TOOL_MORE_EXIT)
        add_gate(editor);
    else if (hand->tool == TOOL_POST)
        place_post(editor);
    else if (hand->trail.count > 0)
        put_down(editor);
    else
        pick_up(editor);
}

static void move_to(Editor *editor, Tile tile, bool painting)
{
    Hand *hand = &editor->hand;
    Tile from = hand->cursor;
    hand->cursor = nearest_tile(editor_map(editor), tile);
    if (painting && tool_paints(hand->tool) && hand->brush != BRUSH_FILL)
        paint(editor, from, true);
}

static void toggle_pen(Editor *editor)
{
    Hand *hand = &editor->hand;
    hand->pen_down = !hand->pen_down && tool_paints(hand->tool);
    if (hand->pen_down || !tool_paints(hand->tool))
        use_tool(editor);
}

void tools_act(Editor *editor, Act act)
{
    Hand *hand = &editor->hand;
    if (act.action <= ACTION_FAR_RIGHT) {
        move_to(editor, tile_add(hand->cursor, action_step(act.action)),
                hand->pen_down);
    } else if (act.action == ACTION_TILE) {
        move_to(editor, board_tile_at(&hand->board, act.x, act.y),
                hand->pen_down);
        hand->pressed = act.clicked;
    } else if (action_picks_tool(act.action)) {
        tools_let_go(hand);
        hand->tool = (Tool)(act.action - ACTION_EDIT_ROAD);
    } else if (act.action == ACTION_EDIT_BRUSH) {
        hand->brush = (hand->brush + 1) % BRUSHES;
    } else if (act.action == ACTION_EDIT_PEN) {
        toggle_pen(editor);
    } else if (act.action == ACTION_EDIT_EARLIER ||
               act.action == ACTION_EDIT_LATER) {
        tools_let_go(hand);
        hand->wave =
            clamp(hand->wave + (act.action == ACTION_EDIT_LATER ? 1 : -1), 1,
                  editor_map(editor)->waves.count);
    } else if (act.action == ACTION_EDIT_OPEN ||
               act.action == ACTION_EDIT_CLOSE) {
        toggle_way(editor,
                   act.action == ACTION_EDIT_OPEN ? WAY_OPENS : WAY_CLOSES);
    } else if (act.action == ACTION_EDIT_DELETE) {
        erase(editor);
    }
    if (act.action == ACTION_SELECT ||
        (act.action == ACTION_TILE && act.clicked))
        use_tool(editor);
}

/* The terminal doesn't report a button's release, so the next input that is
 * not a drag ends the drag. */
bool tools_drag(Editor *editor, Input input)
{
    Hand *hand = &editor->hand;
    if (input.type == INPUT_DRAG && hand->pressed) {
        move_to(editor, board_tile_at(&hand->board, input.x, input.y), true);
        hand->dragged = hand->trail.count > 0 &&
                        !tile_equal(*ARRAY_LAST(hand->trail), hand->cursor);
        return true;
    }
    bool drops = hand->dragged;
    hand->pressed = hand->dragged = false;
    if (drops)
        put_down(editor);
    return false;
}
