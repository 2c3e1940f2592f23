#include "edit/author.h"

#include "base/file.h"
#include "content/keys.h"
#include "screens/edit/new_map.h"
#include "support/seat.h"

const char SMALL_MAP[] =
    "# Mine.\n"
    "format = 1;\n"
    "name = \"Small\"; # for now\n"
    "terrain = ( \"............\", \"............\", \"............\",\n"
    "            \"............\", \"............\", \"............\" );\n"
    "routes = ( { points = ( [-1, 2], [12, 2] ); } );\n"
    "enemies = ( { name = \"imp\"; health = 8; speed = 3; } );\n"
    "towers = ( /* bang */ { name = \"gun\"; cost = 40; range = 4;\n"
    "  cooldown = 5; shot = { damage = 4; speed = 30; reach = 5; }; } );\n"
    "waves = (\n"
    "  # A gentle start.\n"
    "  { groups = ( { enemy = \"imp\"; count = 2; } ); },\n"
    "  { groups = ( { enemy = \"imp\"; count = 3; route = 1; } ); } );\n";

const char *path_of(const char *name)
{
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", seat_dir(), name);
    return path;
}

const char *file_text(const char *name)
{
    static char *text;
    Problems ignored = {0};
    free(text);
    text = file_read(path_of(name), MAP_MEBIBYTES, &ignored);
    problems_clear(&ignored);
    return text;
}

void author_open(const char *text)
{
    desk_open();
    if (text)
        seat_write("map.cfg", text);
    Problems problems = {0};
    char *start = new_map_text(NULL, "Field", &problems);
    Document document;
    ck_assert_msg(
        document_open(&document, path_of("map.cfg"), start, &problems), "%s",
        problems.lines[0]);
    free(start);
    editor_open(&desk, &document);
}

Editor *author_editor(void)
{
    for (int i = 0; i < desk.screens.count; i++)
        if (desk.screens.items[i]->ops->scope == IN_EDITOR)
            return (Editor *)desk.screens.items[i];
    ck_abort_msg("the editor is not open");
    return NULL;
}

const Map *author_map(void)
{
    return editor_map(author_editor());
}

void walk_to(int x, int y)
{
    Tile way = tile_sub((Tile){x, y}, author_editor()->hand.cursor);
    for (int i = 0; i < abs(way.x); i++)
        press(way.x > 0 ? PRESS_RIGHT : PRESS_LEFT);
    for (int i = 0; i < abs(way.y); i++)
        press(way.y > 0 ? PRESS_DOWN : PRESS_UP);
}

void mark(int x, int y)
{
    walk_to(x, y);
    press(PRESS_ENTER);
}

void mouse_at(InputType type, int x, int y)
{
    screen();
    Box box = board_tile_box(&author_editor()->hand.board, (Tile){x, y});
    mouse(type, box.x, box.y);
}

const char *waypoints(int route)
{
    static char text[400];
    const Map *map = author_map();
    ck_assert_int_lt(route, map->routes.count);
    const Route *chosen = route < 0 ? &map->air : &map->routes.items[route];
    size_t end = 0;
    *text = '\0';
    EACH (const Waypoint, point, chosen->points)
        end += (size_t)snprintf(text + end, sizeof text - end, "%s%d,%d",
                                end ? " " : "", point->tile.x, point->tile.y);
    return text;
}

const char *terrain_row(int y)
{
    static char row[BOARD_WIDTH + 1];
    memset(row, 0, sizeof row);
    for (int x = 0; x < author_map()->width; x++)
        row[x] = TERRAIN_MARKS[author_map()->terrain[y][x]];
    return row;
}
