#include "render/picture.h"

#include "content/load.h"
#include "render/effects.h"
#include "render/marks.h"
#include "render/pieces.h"
#include "render/terrain.h"

static Flashes flashes;

static void happened(void *context, const World *now)
{
    flashes_add(context, now);
}

void picture_play(const char *keys)
{
    char *text =
        text_format("format = 2; name = \"Test\"; gold = 99999; %s", keys);
    Problems problems = {0};
    Map *map = map_parse(text, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    free(text);
    scene_begin(map, NORMAL, 1);
    flashes = (Flashes){0};
    game->listener = (Listener){.happened = happened, .context = &flashes};
}

Board picture_in(Look look, int scale)
{
    static Canvas canvases[4];
    static int taken;
    Canvas *canvas = &canvases[taken++ % LENGTH(canvases)];
    Box room = {0, 0, 2 * scale * BOARD_WIDTH, scale * BOARD_HEIGHT};
    canvas->unicode = canvas->line_drawing = look.unicode;
    canvas_start(canvas, room.width, room.height,
                 look_style(look, INK_PAPER));
    room.width = 2 * scale * world->map->width;
    room.height = scale * world->map->height;
    Board board = board_place(canvas, look, room, world->map);
    Region way = region_of_path(&world->land, &world->maze);
    terrain_draw(&board, world->map, &world->land, &way, NULL);
    marks_draw_under(&board, world);
    effects_draw_under(&flashes, &board);
    pieces_draw(&board, world);
    effects_draw_over(&flashes, &board);
    marks_draw_over(&board, world);
    return board;
}

Board picture_take(int manner)
{
    int line = manner / 2 % 3;
    return picture_in((Look){(Palette)(manner / 6), .unicode = line != 1,
                             .line_drawing = line != 1, .flat = line == 2},
                      1 + manner % 2);
}

void picture_wait(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        flashes_age(&flashes);
        then("wait 1");
    }
}

int picture_differences(const Board *a, const Board *b, Tile tile, int reach)
{
    Box first = board_tile_box(a, tile_sub(tile, (Tile){reach, reach}));
    int count = 0, tiles = 2 * reach + 1;
    for (int y = first.y; y < first.y + tiles * first.height; y++) {
        for (int x = first.x; x < first.x + tiles * first.width; x++) {
            if (!board_cell(a, x, y))
                continue;
            Cell cells[] = {*board_cell(a, x, y), *board_cell(b, x, y)};
            for (int i = 0; i < LENGTH(cells); i++)
                cells[i].style.effects &= BOLD | REVERSE;
            count += cells_differ(cells[0], cells[1]);
        }
    }
    return count;
}

bool picture_says(const Board *board, const char *text)
{
    const Canvas *canvas = board->canvas;
    int length = (int)strlen(text);
    for (int at = 0; at + length <= canvas->width * canvas->height; at++) {
        int same = 0;
        while (same < length && canvas->cells[at + same].glyph == text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}
