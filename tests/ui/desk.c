#include "ui/desk.h"

#include "content/load.h"
#include "screens/menus/title.h"
#include "support/seat.h"
#include "ui/preferences.h"

Ui desk;
static Store store;

const char ROAD_MAP[] =
    "format = 1; name = \"Road\"; gold = 100; lives = 3;\n"
    "reward = 10; raise = 0; interest = 0.0; early = 0.5;\n"
    "routes = ( { points = ( [-1, 2], [12, 2] ); } );\n"
    "terrain = ( \"............\", \"............\", \"............\",\n"
    "            \"............\", \"..~~....#...\", \"............\" );\n"
    "enemies = ( { name = \"imp\"; health = 8; speed = 3; bounty = 5;\n"
    "              about = \"small\"; },\n"
    "            { name = \"ogre\"; health = 12; speed = 2; armour = 1;\n"
    "              boss = true; counter = \"Shoot it twice.\"; } );\n"
    "towers = ( { name = \"gun\"; cost = 40; range = 2; cooldown = 10;\n"
    "    about = \"Goes bang.\"; shot = { damage = 4; speed = 30; reach = 3; "
    "};\n"
    "    upgrades = {\n"
    "      a = ( { name = \"Bigger\"; cost = 15;\n"
    "              adds = { shot = { damage = 3; }; }; } );\n"
    "      b = ( { name = \"Quicker\"; cost = 20;\n"
    "              adds = { cooldown = -4; }; } ); }; },\n"
    "  { name = \"keep\"; cost = 500; range = 5; cooldown = 10;\n"
    "    shot = { damage = 9; speed = 30; reach = 6; }; } );\n"
    "waves = ( { groups = ( { enemy = \"imp\"; count = 2; } ); },\n"
    "          { groups = ( { enemy = \"imp\"; count = 3; } ); },\n"
    "          { groups = ( { enemy = \"ogre\"; count = 1; } ); } );\n";

void desk_close(void)
{
    if (!desk.store)
        return;
    ui_free(&desk);
    problems_clear(&desk.exit_errors);
    store_close(&store);
    desk.store = NULL;
}

void desk_open(void)
{
    desk_close();
    store = store_open(seat_dir(), NULL);
    atexit(desk_close);
    ui_start(&desk, &store);
    desk.now = SECOND;
    desk.display = (Display){80, 24, RICH, .unicode = true};
    Problems problems = {0};
    if (!preferences_load(&desk, &problems))
        ui_say(&desk, INK_BAD, "%s", strrchr(problems.lines[0], '/'));
    problems_clear(&problems);
    title_open(&desk);
}

Game *desk_play(const char *map_text)
{
    if (!desk.store)
        desk_open();
    Problems problems = {0};
    Map *map = map_parse(map_text, &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    strcpy(map->id, "test");
    return game_open(&desk, session_new(map, NORMAL, 1), NULL);
}

Game *desk_game(void)
{
    int i = desk.screens.count - 1;
    while (i > 0 && !desk.screens.items[i]->played)
        i--;
    ck_assert_msg(i > 0, "no game is open");
    return (Game *)desk.screens.items[i];
}

const World *desk_world(void)
{
    return stage_world(&desk_game()->stage);
}

void press(int key)
{
    ui_input(&desk, (Input){INPUT_KEY, .key = key});
}

void type(const char *keys)
{
    while (*keys)
        press(text_next(&keys));
}

void resize(int width, int height)
{
    desk.display.width = width;
    desk.display.height = height;
    ui_input(&desk, (Input){.type = INPUT_RESIZE});
}

void mouse(InputType type, int x, int y)
{
    ui_input(&desk, (Input){type, .x = x, .y = y});
}

void mouse_on_text(InputType type, const char *text)
{
    assert_shows(text);
    int y = 0;
    while (!strstr(screen_row(y), text))
        y++;
    char *before = must_have(strdup(screen_row(y)));
    *strstr(before, text) = '\0';
    mouse(type, text_width(before), y);
    free(before);
}

static Box box_of(Tile tile)
{
    screen();
    return board_tile_box(&desk_game()->stage.board, tile);
}

void mouse_on_tile(InputType type, Tile tile)
{
    Box box = box_of(tile);
    mouse(type, box.x, box.y);
}

Cell cell_of(Tile tile, int column)
{
    Box box = box_of(tile);
    return *canvas_cell(&desk.canvas, box.x + column, box.y);
}

bool tile_shows(Tile tile, wchar_t glyph)
{
    Box box = box_of(tile);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (canvas_cell(&desk.canvas, x, y)->glyph == glyph)
                return true;
    return false;
}

void move_to(int x, int y)
{
    Tile way = tile_sub((Tile){x, y}, desk_game()->stage.cursor);
    for (int i = 0; i < abs(way.x); i++)
        press(way.x > 0 ? PRESS_RIGHT : PRESS_LEFT);
    for (int i = 0; i < abs(way.y); i++)
        press(way.y > 0 ? PRESS_DOWN : PRESS_UP);
}

static void pass_a_tick(void)
{
    desk.now += SECOND / TICKS_PER_SECOND;
    ui_tick(&desk);
    ui_run_alarms(&desk, desk.now);
}

void leave_alone(int seconds)
{
    ui_update_stack(&desk);
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        pass_a_tick();
}

void run_ticks(int most)
{
    ui_update_stack(&desk);
    for (; most > 0 && ui_pace(&desk) > 0; most--) {
        desk.last_input = desk.now;
        pass_a_tick();
    }
    if (desk.screens.count > 0)
        desk.now =
            MAX(desk.now, (*ARRAY_LAST(desk.screens))->ignore_keys_until);
}

void run_wave(void)
{
    while (world_in_wave(desk_world()) && ui_pace(&desk) > 0)
        run_ticks(1);
}

static const char *rows(int first, int last)
{
    static char *text;
    ck_assert(ui_update_stack(&desk));
    const Canvas *canvas = ui_draw(&desk);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int y = first; y <= last; y++) {
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->glyph)
                fprintf(out, "%lc", (wint_t)canvas_cell(canvas, x, y)->glyph);
        fputc('\n', out);
    }
    free(text);
    return text = writer_close(&writer);
}

const char *screen(void)
{
    return rows(0, desk.display.height - 1);
}

const char *screen_row(int y)
{
    return rows(y, y);
}
