#include "e2e/yard.h"

#include "base/file.h"
#include "base/number.h"

void yard_write(void)
{
    seat_write(
        "yard.cfg",
        "format = 1; name = \"Yard\"; gold = 100; lives = 9999;\n"
        "routes = ( { points = ( [12, -1], [12, 7], [18, 7], [18, -1] ); },\n"
        "           { points = ( [-1, 17], [30, 17] ); } );\n"
        "enemies = ( { name = \"ox\"; health = 1; speed = 9; bounty = 7; },\n"
        "  { name = \"yak\"; glyph = \"&\"; health = 9999; speed = 9; } );\n"
        "towers = ( { name = \"gun\"; cost = 10; range = 5; cooldown = 3;\n"
        "  shot = { damage = 1; speed = 60; reach = 6; }; } );\n"
        "waves = (\n"
        "  { groups = ( { enemy = \"ox\"; count = 1; route = 1; } ); },\n"
        "  { groups = ( { enemy = \"yak\"; count = 3000; gap = 7;\n"
        "                 route = 2; } ); } );\n");
}

void yard_write_settings(const char *text)
{
    char *path = text_format("%s/players/player/settings.cfg", seat_dir());
    Problems problems = {0};
    ck_assert(file_make_folders(path, &problems) &&
              file_replace(path, text, &problems));
    free(path);
}

void yard_await_screen(Console *game)
{
    await_text(game, "Lives");
    await_text(game, "q quit");
}

Console *yard_play(Setup setup, const char *option)
{
    yard_write();
    Console *game = seat_play(setup, "play", "yard.cfg", option);
    yard_await_screen(game);
    return game;
}

void yard_start_stream(Console *game)
{
    console_type(game, "n");
    await_text(game, "Lives 9998");
    console_type(game, "n");
    await_text(game, "last wave"); /* in place of the preview's & */
    await_text(game, "&");
}

static bool cursor_is_at(const Console *game, int x, int y)
{
    return console_cursor(game).col == x && console_cursor(game).row == y;
}

void yard_settle(Console *game)
{
    console_type(game, "HHHHHHKKKK");
    await_text(game, "at 0 0");
    AWAIT(game, cursor_is_at(game, 0, 1));
    console_type(game, "LLLJJ");
    await_text(game, "at 15 10");
    AWAIT(game, cursor_is_at(game, 30, 11));
}

void yard_type_until(Console *game, const char *keys, const char *text)
{
    for (int64_t end = seat_deadline(); !strstr(console_text(game), text);) {
        console_type(game, keys);
        seat_linger(game, SECOND / 5);
        seat_pump(game, end, text, __FILE__, __LINE__);
    }
}

void yard_await_tidy_exit(Console *game, int status)
{
    await_exit(game, status);
    ck_assert(console_modes_restored(game));
    ck_assert(game->cursor_shown);
    ck_assert(!game->alternate_screen);
    ck_assert(!game->mouse_on);
    const char *paste_mode = NULL;
    for (const char *at = game->raw.items; (at = strstr(at, "?2004")); at++)
        paste_mode = at;
    ck_assert(!paste_mode || paste_mode[strlen("?2004")] == 'l');
}

void yard_check_saved(int gold)
{
    Console *game = seat_play((Setup){0}, "resume");
    yard_await_screen(game);
    ck_assert_int_eq(number_after(game, "Gold"), gold);
    seat_leave(game);
}

int colours_used(const Console *game)
{
    int highest = -1;
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++) {
            Style style = console_cell(game, x, y).style;
            if (style.fore != PAINT_OWN)
                highest = MAX(highest, paint_fixed(style.fore));
            if (style.back != PAINT_OWN)
                highest = MAX(highest, paint_fixed(style.back));
        }
    return highest < 0 ? 0 : highest < 8 ? 8 : 256;
}
