/* The board's size in each window, and zooming in. */
#include "ui/desk.h"

static const char FULL_MAP[] =
    "format = 1; name = \"Full\"; lives = 99;\n"
    "routes = ( { points = ( [-1, 2], [30, 2] ); } );\n"
    "enemies = ( { name = \"imp\"; health = 1; speed = 30; } );\n"
    "waves = ( { groups = ( { enemy = \"imp\"; count = 1; } ); },\n"
    "          { groups = ( { enemy = \"imp\"; count = 1; } ); },\n"
    "          { groups = ( { enemy = \"imp\"; count = 1; } ); } );\n";

static const struct {
    const char *map;
    int width, height;
    Palette palette;
    int tile_width, tile_height;
} SIZES[] = {
    {FULL_MAP, 80, 24, RICH, 2, 1},  {FULL_MAP, 120, 30, MONO, 2, 1},
    {FULL_MAP, 132, 24, MONO, 3, 1}, {FULL_MAP, 132, 24, RICH, 2, 1},
    {FULL_MAP, 139, 44, RICH, 2, 1}, {FULL_MAP, 140, 43, RICH, 2, 1},
    {FULL_MAP, 140, 44, RICH, 4, 2}, {FULL_MAP, 237, 61, RICH, 4, 2},
    {FULL_MAP, 237, 62, RICH, 6, 3}, {FULL_MAP, 200, 64, PLAIN, 6, 3},
    {FULL_MAP, 300, 90, RICH, 8, 4}, {ROAD_MAP, 80, 24, RICH, 4, 2},
    {ROAD_MAP, 120, 30, RICH, 8, 4},
};

TEST_EACH(the_board_is_as_large_as_fits, LENGTH(SIZES))
{
    Game *game = desk_play(SIZES[_i].map);
    desk.display.best = SIZES[_i].palette;
    resize(SIZES[_i].width, SIZES[_i].height);
    mouse_on_tile(INPUT_POINT, (Tile){11, 5});
    ck_assert(tile_equal(game->stage.cursor, (Tile){11, 5}));
    Box tile = board_tile_box(&game->stage.board, game->stage.cursor);
    ck_assert_int_eq(tile.width, SIZES[_i].tile_width);
    ck_assert_int_eq(tile.height, SIZES[_i].tile_height);
    ui_say(&desk, INK_TEXT, "A message.");
    assert_shows("A message.");
    assert_shows("Lives");
    assert_shows("Next");
    assert_shows("q quit");
}
END_TEST

TEST(zooming_in_follows_the_cursor_and_the_mouse_still_works)
{
    Game *game = desk_play(FULL_MAP);
    const Board *board = &game->stage.board;
    resize(120, 30);
    press('Z');
    move_to(29, 19);
    screen();
    ck_assert(board_has_sprites(board));
    ck_assert(box_has(desk.layout.board, desk.canvas.cursor_x,
                      desk.canvas.cursor_y));
    mouse_on_tile(INPUT_POINT, (Tile){20, 15});
    ck_assert(tile_equal(game->stage.cursor, (Tile){20, 15}));
    press('Z');
    screen();
    ck_assert_int_eq(board->scale, 1);
}
END_TEST

static bool is_told_in_wave_2(Display display)
{
    desk_open();
    desk_play(FULL_MAP);
    desk.display = display;
    for (int wave = 0; wave < 2; wave++) {
        run_wave();
        screen();
        press('n');
    }
    return strstr(screen(), "140x44 shows sprites") != NULL;
}

TEST(a_larger_window_is_mentioned_once_and_only_if_it_would_help)
{
    ck_assert(!is_told_in_wave_2((Display){80, 24, MONO, .unicode = true}));
    ck_assert(!is_told_in_wave_2((Display){80, 24, RICH, .unicode = false}));
    ck_assert(!is_told_in_wave_2((Display){160, 46, RICH, .unicode = true}));
    ck_assert(is_told_in_wave_2((Display){80, 24, RICH, .unicode = true}));
    ck_assert(!is_told_in_wave_2((Display){80, 24, RICH, .unicode = true}));
}
END_TEST
