/* The editor's board and its toolbox, drawn. */
#include "content/keys.h"
#include "render/marks.h"
#include "render/terrain.h"
#include "screens/edit/roads.h"
#include "screens/edit/terrain.h"
#include "screens/edit/tools.h"

enum { GRID = 5 };

static const struct {
    const char *name, *about, *use;
    Ink ink;
    Glyph glyph;
} TOOL_INFO[TOOLS] = {
    {"Road", "From corner to corner. Start on a road to split it.",
     "starts another road here", INK_ROAD, GLYPH_ROAD},
    {"Move", "Moves a waypoint or a gate, or bends a road.",
     "picks up what is here", INK_TEXT, GLYPH_BECOMES},
    {"Erase", "A waypoint, a whole road, or an added gate.",
     "erases what is here", INK_TEXT, GLYPH_TIMES},
    {"Ground", "Most towers stand on it.", "paints ground", INK_GROUND,
     GLYPH_GROUND},
    {"Water", "Only boats stand on it. Roads cross it.", "paints water",
     INK_WATER, GLYPH_WATER},
    {"Rock", "Nothing stands on it. Roads cross it.", "paints rock", INK_ROCK,
     GLYPH_ROCK},
    {"Entry", "On the border. It makes an open map, with no roads.",
     "puts the entry here", INK_ENTRY, GLYPH_BECOMES},
    {"Exit", "On the border. It makes an open map, with no roads.",
     "puts the exit here", INK_EXIT, GLYPH_PIP},
    {"Flyers", "Draws a new path for them. With none, they fly straight.",
     "starts the flyers' path here", INK_AIRWAY, GLYPH_AIRWAY},
    {"Hill", "A tower on it gets +1 range.", "paints hills", INK_GROUND,
     GLYPH_HILL},
    {"Forest", "The player pays to clear it.", "paints forest", INK_GROUND,
     GLYPH_TREE},
    {"Add entry", "An extra one, on an open map's border.",
     "adds an entry here", INK_ENTRY, GLYPH_BECOMES},
    {"Add exit", "An extra one, on an open map's border.",
     "adds an exit here", INK_EXIT, GLYPH_PIP},
    {"Post", "The commander starts here. With none, it starts by the keep.",
     "puts the post here, or takes it away", INK_GOLD, GLYPH_STAR},
};

/* Dots to count by. In mono they also show where the board ends. */
static void draw_grid(const Board *board, const Land *land, const Region *way)
{
    for (int y = 0; y < land->height; y++) {
        for (int x = 0; x < land->width; x++) {
            Box box = board_tile_box(board, (Tile){x, y});
            if ((x % GRID == 0 || x == land->width - 1) &&
                (y % GRID == 0 || y == land->height - 1) && !way->has[y][x] &&
                land_terrain(land, (Tile){x, y}) == GROUND &&
                canvas_cell(board->canvas, box.x, box.y)->glyph == ' ')
                board_mark_cell(board, box.x, box.y,
                                look_glyph(board->look, GLYPH_DOT), INK_DIM);
        }
    }
}

static void mark_waypoint(const Board *board, Tile tile, wchar_t glyph,
                          Ink ink)
{
    Box box = board_tile_box(board, tile);
    board_mark_cell(board, box.x + board->scale - 1, box.y, glyph, ink);
}

/* A road's ends have marks of their own. */
static void draw_waypoints(const Board *board, const Map *map)
{
    EACH (const Waypoint, point, map->air.points) {
        Tile tile = nearest_tile(map, point->tile);
        if (roads_handle(map, tile) == HANDLE_AIR_WAYPOINT)
            mark_waypoint(board, tile, '^', INK_AIRWAY);
    }
    EACH (const Route, route, map->routes) {
        for (int i = 1; i < route->points.count - 1; i++)
            mark_waypoint(board, route->points.items[i].tile,
                          look_glyph(board->look, GLYPH_PIP), INK_GOLD);
    }
}

static Board draw_map(Ui *ui, const Map *map, const Hand *hand)
{
    Board board = board_place(&ui->canvas, ui->look, ui->layout.board, map);
    Land land = land_at_wave(map, hand->wave, NULL);
    Maze maze;
    maze_start(&maze, &land);
    maze_solve(&maze, &land.exits);
    Region way = region_of_path(&land, &maze);
    terrain_draw(&board, map, &land, &way, NULL);
    draw_grid(&board, &land, &way);
    if (map->air.points.count > 0 || hand->tool == TOOL_AIR)
        terrain_draw_airways(&board, map);
    draw_waypoints(&board, map);
    if (map->has_post)
        mark_waypoint(&board, map->post, '@', INK_STRONG);
    return board;
}

static void draw_cursor(const Editor *editor, const Map *map, bool refused)
{
    const Hand *hand = &editor->hand;
    const Board *board = &hand->board;
    bool brushes = tool_paints(hand->tool) && hand->brush != BRUSH_FILL;
    Ink ink = refused                ? INK_REFUSED
              : tools_are_busy(hand) ? INK_GHOST
                                     : INK_CURSOR;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Tile tile = {x, y};
            /* Rock is blank in text, so the cursor says what it is on. */
            wchar_t glyph = map_terrain(map, tile) == ROCK ? '#' : 0;
            if (brush_covers(hand->cursor, brushes ? hand->brush : 0, tile))
                board_mark(board, board_tile_box(board, tile),
                           refused ? 'x' : glyph, ink);
        }
    }
    Box box = board_tile_box(board, hand->cursor);
    if (board->look.no_reverse)
        marks_draw_around(board, box, INK_BRACKETS);
    ui_rest_cursor(editor->ui, box.x, box.y);
}

static void draw_toolbox(Ui *ui, Pen *pen, Tool chosen)
{
    for (Tool tool = 0; tool < TOOLS; tool++, pen_next_row(pen)) {
        Action action = (Action)(ACTION_EDIT_ROAD + tool);
        ui_clickable(ui, pen_row(pen), action, 0);
        if (tool == chosen)
            pen_paper(pen, pen_row(pen), INK_CHOSEN);
        pen_write(pen, INK_TITLE, "%c%s ", tool == chosen ? '>' : ' ',
                  ui_key(ui, action).text);
        pen_glyph(pen,
                  ui->look.palette == RICH ? TOOL_INFO[tool].ink : INK_TEXT,
                  TOOL_INFO[tool].glyph);
        pen_write(pen, INK_TEXT, " %s", TOOL_INFO[tool].name);
    }
}

static void draw_sidebar(const Editor *editor)
{
    static const char *const BRUSH_NAMES[] = {"brush: small", "brush: medium",
                                              "brush: large", "brush: fill"};
    Ui *ui = editor->ui;
    const Hand *hand = &editor->hand;
    Pen pen = side_pen(ui);
    draw_toolbox(ui, &pen, hand->tool);
    pen_rule(&pen);
    pen_wrap(&pen, INK_DIM, "%s", TOOL_INFO[hand->tool].about);
    if (tool_paints(hand->tool)) {
        button(ui, &pen, ACTION_EDIT_BRUSH, BRUSH_NAMES[hand->brush]);
        pen_next_row(&pen);
        button(ui, &pen, ACTION_EDIT_PEN,
               hand->pen_down ? "lift pen" : "hold pen down");
    }
    pen_next_row(&pen);
    pen.y = pen.box.y + pen.box.height - 1;
    Land land = land_at_wave(editor_map(editor), hand->wave, NULL);
    pen_write(&pen, INK_STRONG, "[%d, %d] ", hand->cursor.x, hand->cursor.y);
    pen_write(&pen, INK_DIM, "%s",
              TILE_NAMES[land_terrain(&land, hand->cursor)]);
}

static void draw_wave(Ui *ui, const Map *map, int wave)
{
    Pen pen = ui_pen(ui, ui->layout.preview);
    pen_write(&pen, INK_GOLD, "The board from wave %d on. ", wave);
    EACH (const BoardChange, change, map->changes) {
        for (int way = 0; way < map_ways(map) && change->wave == wave; way++)
            if (change->ways[way] != WAY_STAYS)
                pen_write(&pen, INK_TEXT,
                          change->ways[way] == WAY_OPENS ? "Path %d opens. "
                                                         : "Path %d closes. ",
                          way + 1);
    }
    button_pair(ui, &pen, ACTION_EDIT_EARLIER, ACTION_EDIT_LATER, "wave");
    button(ui, &pen, ACTION_EDIT_OPEN, "open");
    button(ui, &pen, ACTION_EDIT_CLOSE, "close");
    button(ui, &pen, ACTION_EDIT_PLAY_FROM, "play");
}

static void draw_summary(Ui *ui, const Map *map)
{
    Pen pen = ui_pen(ui, ui->layout.preview);
    int shortest = INT_MAX;
    EACH (const Route, route, map->routes)
        shortest = MIN(shortest, route->points.items[0].left / TILE);
    if (map_is_open(map))
        pen_write(&pen, INK_DIM, "No road: an open map");
    else if (map->routes.count == 1)
        pen_write(&pen, INK_DIM, "One road, %d tiles long", shortest);
    else
        pen_write(&pen, INK_DIM, "%d roads, the shortest %d tiles long",
                  map->routes.count, shortest);
    pen_write(&pen, INK_DIM, ". Waves %d, gold %d, lives %d. ",
              map->waves.count, map->balance.gold, map->balance.lives);
    button(ui, &pen, ACTION_EDIT_LATER, "later waves");
}

static const char *use_here(const Editor *editor)
{
    const Map *map = editor_map(editor);
    const Hand *hand = &editor->hand;
    if (hand->tool != TOOL_ROAD)
        return TOOL_INFO[hand->tool].use;
    if (map_is_open(map))
        return "starts a road here, in place of the entry and exit";
    if (roads_end_at(map, hand->cursor))
        return "continues this road";
    return map_terrain(map, hand->cursor) == ROAD ? "splits the road here"
                                                  : TOOL_INFO[TOOL_ROAD].use;
}

static Phrase next_step(const Editor *editor, bool met)
{
    const Hand *hand = &editor->hand;
    KeyName use = ui_key(editor->ui, ACTION_SELECT);
    KeyName stop = ui_key(editor->ui, ACTION_CANCEL);
    if (hand->pen_down)
        return phrase("The pen is down, and paints as it moves.");
    if (hand->trail.count == 0 || met)
        return phrase("%s or a click %s.", use.text,
                      met ? "joins this road; go past it to cross it"
                          : use_here(editor));
    if (hand->tool == TOOL_MOVE)
        return phrase("%s or a click puts it down; %s puts it back.",
                      use.text, stop.text);
    return phrase("Press %s or click at each corner. To finish, do it twice "
                  "or press %s.",
                  use.text, stop.text);
}

/* While a road is laid or a point is moved, this shows the result. */
void board_page_draw(Editor *editor)
{
    Ui *ui = editor->ui;
    Hand *hand = &editor->hand;
    Problems problems = {0};
    bool met = false;
    Map *preview = tools_put_down(editor, &met);
    if (preview)
        preview = draft_preview(&editor->document.draft, preview, &problems);
    const Map *map = preview ? preview : editor_map(editor);
    hand->board = draw_map(ui, map, hand);
    ui_clickable(ui, hand->board.box, ACTION_TILE, 0);
    draw_cursor(editor, map, problems.count > 0);
    draw_sidebar(editor);
    if (hand->wave > 1)
        draw_wave(ui, map, hand->wave);
    else
        draw_summary(ui, map);
    Pen pen = hint_pen(ui);
    if (problems.count > 0)
        pen_write(&pen, INK_BAD, "Not here: %s",
                  editor_problem_text(&problems).text);
    else
        pen_write(&pen, INK_HINT, "%s", next_step(editor, met).text);
    map_free(preview);
}
