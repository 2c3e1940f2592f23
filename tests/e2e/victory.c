/* Whole games of the real program, from its title menu. */
#include "base/file.h"
#include "support/seat.h"

/* Twenty short waves, which one gun beside the road beats. */
static void install_map(void)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("format = 1; name = \"Dash\"; gold = 10; lives = 1;\n"
          "routes = ( { points = ( [10, 9], [20, 9] ); } );\n"
          "enemies = ( { name = \"imp\"; health = 1; speed = 5; } );\n"
          "towers = ( { name = \"gun\"; cost = 10; range = 5; cooldown = 5;\n"
          "  shot = { damage = 1; speed = 60; reach = 9; }; } );\nwaves = (",
          out);
    for (int wave = 1; wave <= 20; wave++)
        fputs("{ groups = ( { enemy = \"imp\"; count = 1; } ); },\n", out);
    fputs(");\n", out);
    char *text = writer_close(&writer);
    char *folder = text_format("%s/maps/", seat_dir());
    ck_assert(file_make_folders(folder, &(Problems){0}));
    seat_write("maps/dash.cfg", text);
    free(folder);
    free(text);
}

static void await_wave_cleared(Console *game, int wave)
{
    char *text = text_format("Wave %d cleared", wave);
    await_text(game, wave < 20 ? text : "Victory");
    free(text);
}

static void check_score(const char *outcome)
{
    Console *scores = seat_play((Setup){.width = 200}, "scores");
    await_exit(scores, 0);
    assert_contains(scores->raw.items, "dash.cfg");
    assert_contains(scores->raw.items, outcome);
    console_free(scores);
}

TEST(a_game_is_won_by_keys)
{
    install_map();
    Console *game = seat_play((Setup){0}, NULL);
    await_text(game, "Skirmish");
    console_type(game, "jjj\r" UP_KEY "\r");
    await_text(game, "Wave 0/20");
    console_type(game, "1\r>>>>");
    for (int wave = 1; wave <= 20; wave++) {
        console_type(game, "n");
        await_wave_cleared(game, wave);
    }
    console_type(game, "q");
    await_exit(game, 0);
    ck_assert(console_modes_restored(game));
    console_free(game);
    check_score("won");
}
END_TEST

TEST(a_game_is_won_by_the_mouse)
{
    install_map();
    Console *game = seat_play((Setup){0}, NULL);
    click_text(game, "Skirmish");
    click_text(game, "Dash");
    click_text(game, "Gun");
    await_text(game, "builds here");
    console_click(game, 30, 11);
    await_text(game, "Gold 0");
    for (int speed = 2; speed <= 16; speed *= 2) {
        click_text(game, "> speed");
        AWAIT(game, number_after(game, "Speed ") == speed);
    }
    for (int wave = 1; wave <= 20; wave++) {
        click_text(game, "n wave");
        await_wave_cleared(game, wave);
    }
    click_text(game, "q quit");
    await_exit(game, 0);
    console_free(game);
    check_score("won");
}
END_TEST

TEST(a_bot_plays_to_the_end_and_its_score_is_marked)
{
    install_map();
    Console *game = seat_play((Setup){0}, "play", "dash", "--bot", "idle");
    await_text(game, "Defeat");
    seat_leave(game);
    check_score("bot");
}
END_TEST

TEST(a_bad_map_or_script_is_reported_before_the_terminal_is_touched)
{
    seat_write("bad.plan", "wave\nbiuld dart 1 1\n");
    Console *game = seat_play((Setup){0}, "play", "--script", "bad.plan");
    await_exit(game, 1);
    assert_contains(game->raw.items, "bad.plan:2: unknown command");
    ck_assert_ptr_null(strchr(game->raw.items, '\033'));
    console_free(game);
}
END_TEST
