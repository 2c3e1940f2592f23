/* How large a board is drawn, and what is in view when it is zoomed in. */
#include "render/overlays.h"
#include "render/picture.h"
#include "render/pieces.h"
#include "render/terrain.h"

#define ROAD_KEYS "routes = ({ points = ([0, 5], [29, 5]); });"

static const Look RICH_LOOK = {RICH, .unicode = true, .line_drawing = true};

TEST_EACH(every_scale_shows_the_pieces_on_their_tiles, 2 * SCALE_MOST)
{
    picture_play(ROAD_KEYS);
    Look look = _i % 2 ? RICH_LOOK : (Look){.palette = MONO};
    Board before = picture_in(look, 1 + _i / 2);
    then("build dart 29 19");
    Board after = picture_in(look, 1 + _i / 2);
    ck_assert_int_eq(after.scale, 1 + _i / 2);
    ck_assert(picture_says(&after, "D"));
    ck_assert_int_gt(picture_differences(&before, &after, (Tile){29, 19}, 0),
                     0);
    ck_assert_int_eq(picture_differences(&before, &after, (Tile){27, 17}, 1),
                     0);
}
END_TEST

TEST(a_zoomed_board_follows_the_cursor_and_stays_in_its_room)
{
    picture_play(ROAD_KEYS);
    then("build dart 14 9 | build dart 3 10 | wave | wait 200");
    Canvas canvas = {.unicode = true, .line_drawing = true};
    Box room = {3, 2, 60, 20};
    Region way = region_of_path(&world->land, &world->maze);
    Vec scroll = {0};
    Changes changes = {0};
    for (int step = 0; step < 60; step++) {
        Tile cursor = {step * 7 % BOARD_WIDTH, step % BOARD_HEIGHT};
        canvas_start(&canvas, 80, 24, (Style){0});
        Board board =
            board_zoom(&canvas, RICH_LOOK, room, world->map, cursor, &scroll);
        terrain_draw(&board, world->map, &world->land, &way, NULL);
        pieces_draw(&board, world);
        changes_note(&changes, &board);
        ck_assert_int_eq(changes.before.count, room.width * room.height);
        Box box = board_tile_box(&board, cursor);
        ck_assert(board_cell(&board, box.x, box.y));
        ck_assert(board_cell(&board, box.x + 3, box.y + 1));
        ck_assert(tile_equal(board_tile_at(&board, box.x, box.y), cursor));
        int wrong = 0;
        for (int y = 0; y < canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                wrong += box_has(room, x, y) !=
                         (canvas_cell(&canvas, x, y)->style.back != 0);
        ck_assert_int_eq(wrong, 0);
    }
    changes_free(&changes);
    canvas_free(&canvas);
}
END_TEST
