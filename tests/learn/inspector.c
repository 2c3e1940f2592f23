/* The inspector's pages and keys, on a game whose numbers are known. */
#include "screens/inspect/phases.h"
#include "screens/play/replay.h"
#include "session/state.h"
#include "store/folders.h"
#include "ui/desk.h"
#include "ui/widgets.h"

/* An imp enters at -1 2 in tick 1, and walks a tenth of a tile in each tick,
 * that one too. The gun at 2 3 reaches 2 tiles, and so x = 2 - sqrt(3). */
enum { FIRST_SHOT = 13 };

static const char MAZE_MAP[] =
    "format = 1; name = \"Maze\"; entry = [0, 0]; exit = [2, 2];\n"
    "terrain = ( \".....\", \"##.##\", \"##.##\" );\n"
    "enemies = ( { name = \"mouse\"; speed = 30; } );\n"
    "waves = ( { groups = ( { enemy = \"mouse\"; count = 1; } ); } );\n";

static Session *under_way(int ticks)
{
    Game *game = desk_play(ROAD_MAP);
    move_to(2, 3);
    type("1\nxn");
    run_ticks(ticks);
    return game->stage.session;
}

/* The panel's row with this label ends with this value. */
static void assert_reads(const char *label, const char *value)
{
    for (int y = 1; y <= BOARD_HEIGHT; y++) {
        const char *row = strstr(screen_row(y), label);
        if (!row)
            continue;
        size_t end = strcspn(row, "\n");
        while (row[end - 1] == ' ')
            end--;
        ck_assert_msg(
            end > strlen(value) &&
                !strncmp(row + end - strlen(value) - 1, " ", 1) &&
                !strncmp(row + end - strlen(value), value, strlen(value)),
            "\"%s\" doesn't end with \"%s\"", row, value);
        return;
    }
    ck_abort_msg("no row has \"%s\":\n%.3000s", label, screen());
}

TEST(the_first_page_tells_of_the_tick_before_it_was_opened)
{
    under_way(FIRST_SHOT);
    type("i");
    static const char *const PARTS[] = {
        "Tick 13",  "spawn",   "walk",      "1 moved", "scan",
        "1 aiming", "fire",    "fly",       "1 flew",  "hit",
        "settle",   "1 check", "1 new shot"};
    for (int i = 0; i < LENGTH(PARTS); i++)
        assert_shows(PARTS[i]);
    type(",");
    assert_shows("Tick 12");
    assert_hides("new shot");
}
END_TEST

TEST(one_key_goes_through_the_pages_that_suit_the_map_and_closes)
{
    under_way(0);
    static const char *const PAGES[] = {"tick", "tower", "shot", "enemy",
                                        "grid", "loop",  "frame"};
    for (int i = 0; i < LENGTH(PAGES); i++) {
        type("i");
        ck_assert_ptr_nonnull(strstr(screen_row(1), PAGES[i]));
    }
    type("i");
    assert_hides("Inspect:");
    type("I");
    assert_shows("Inspect: frame");
    press(PRESS_ESCAPE);
    assert_hides("Inspect:");
}
END_TEST

TEST(a_tower_a_shot_and_an_enemy_show_their_live_numbers)
{
    under_way(FIRST_SHOT);
    type("ii");
    assert_reads("Cooldown", "10 of 10");
    assert_reads("#1 target", "1.97"); /* sqrt(1.7^2 + 1) */
    type("i");
    assert_reads("Flown", "1.00 of 3.0");
    assert_reads("Pierce left", "1");
    assert_reads("Has hit", "nobody");
    type("//////");
    assert_reads("Pierce left", "0");
    assert_reads("Has hit", "#1");
    type("i");
    assert_reads("At ", "0.40 2.00");
    assert_reads("which is at", "12 2");
    assert_reads("Tiles to go", "11.60");
    type("i");
    assert_reads("Buckets", "72");
    assert_reads("in use", "1");
    assert_reads("on the board", "1");
}
END_TEST

TEST(an_open_map_shows_distances_and_the_mouses_path)
{
    desk_play(MAZE_MAP);
    type("niiiiii");
    assert_reads("From the entry", "4");
    ck_assert(tile_shows((Tile){4, 0}, '4'));
    /* A tile a tick: to the dead end at 4 0, and back to the junction. */
    type("i......");
    assert_reads("Tiles visited", "6");
    assert_reads("Path so far", "3");
    ck_assert(tile_shows((Tile){4, 0}, 'x'));
    ck_assert(tile_shows((Tile){1, 0}, L'→'));
}
END_TEST

TEST(the_powers_page_counts_down_to_the_landing_and_to_ready)
{
    desk_play("format = 2; name = \"Bomb\";"
              "routes = ( { points = ([0, 2], [29, 2]); } );"
              "powers = ( { name = \"bomb\"; cooldown = 90; delay = 9;"
              "radius = 1; shot = { damage = 1; }; } );");
    type("niiiiii");
    assert_reads("Bomb  ", "ready");
    session_do(desk_game()->stage.session,
               (Command){COMMAND_POWER, .tile = {3, 4}});
    type("..");
    assert_reads("Bomb  ", "88");
    assert_reads("used at", "3 4");
    assert_reads("lands in", "7");
}
END_TEST

TEST(six_phases_change_only_a_copy_and_the_seventh_is_the_tick)
{
    Session *session = under_way(FIRST_SHOT - 1);
    uint64_t before = state_hash(&session->world);
    type("////");
    assert_shows("Phase 4 of 7, fire");
    assert_shows("Tick 13");
    type("//");
    ck_assert_uint_eq(state_hash(&session->world), before);
    type("/");
    assert_hides("Phase");
    uint64_t after = state_hash(&session->world);
    ck_assert_int_eq(session->marks, 0);
    ck_assert_uint_eq(after, state_hash(&under_way(FIRST_SHOT)->world));
}
END_TEST

static const struct {
    const char *keys;
    int tick;
} FROM_HALF_WAY[] = {{".", 6}, {",", 5}, {"u", 5}, {"x", 5}, {" ", 5},
                     {"1", 5}, {"m", 5}, {":", 5}, {"b", 5}};

TEST_EACH(whatever_could_change_the_game_ends_a_half_done_tick,
          LENGTH(FROM_HALF_WAY))
{
    Session *session = under_way(5);
    type("///");
    type(FROM_HALF_WAY[_i].keys);
    assert_hides("Phase");
    ck_assert_int_eq(session->world.tick, FROM_HALF_WAY[_i].tick);
    ck_assert_int_eq(session->marks, 0);
}
END_TEST

TEST(quitting_in_a_half_done_tick_saves_the_last_whole_one)
{
    uint64_t whole = state_hash(&under_way(5)->world);
    type("///q");
    Folder folder = folder_list(desk.store, STORE_SAVES);
    Problems none = {0};
    Session *saved = record_load(folder.items[0].path, &none);
    ck_assert_uint_eq(state_hash(&saved->world), whole);
    session_free(saved);
    folder_free(&folder);
}
END_TEST

TEST(stepping_back_pauses_marks_the_game_and_says_so)
{
    Session *session = under_way(0);
    type(",");
    assert_shows("No tick has run yet");
    ck_assert_int_eq(session->marks, 0);
    type("..,");
    assert_shows("marked as rewound");
    ck_assert_int_eq(session->world.tick, 1);
    ck_assert_int_eq(session->marks, 1 << MARK_REWOUND);
    ck_assert_int_eq(ui_pace(&desk), 0);
}
END_TEST

TEST(a_replay_has_the_inspector_and_is_not_changed_by_it)
{
    char *text = record_write(under_way(FIRST_SHOT + 1));
    Problems none = {0};
    Session *session = record_parse(text, &none);
    free(text);
    replay_screen_open(&desk, session);
    type("i");
    run_ticks(FIRST_SHOT + 1);
    type("/");
    assert_hides("Phase"); /* there is no tick after the last */
    type(",");
    assert_shows("1 new shot");
    type("//");
    assert_shows("Phase 2 of 7, walk");
    ck_assert_int_eq(session->marks, 0);
}
END_TEST

TEST(the_toolbox_comes_back_while_a_tower_is_in_hand)
{
    under_way(0);
    type("il1");
    assert_shows("Goes bang.");
    type("x");
    assert_shows("Inspect: tick");
}
END_TEST

TEST(the_frame_page_counts_what_moved_and_not_its_own_marks)
{
    desk_play(ROAD_MAP);
    type("n");
    run_ticks(30);
    type(" I");
    screen();
    /* In five ticks, each of the two imps moves on by two cells. On this
     * large board it is two rows high, so it leaves 4 cells and enters 4. */
    for (int i = 0; i < 3; i++) {
        type(".....");
        screen();
    }
    assert_reads("Changed", "16");
    assert_reads("Changed", "16");
}
END_TEST

TEST(the_loop_page_shows_the_accumulator_and_the_rates)
{
    under_way(1);
    type("II");
    Clock clock = {0};
    for (int64_t now = 0; now <= SECOND + SECOND / 50; now += SECOND / 50) {
        gauges_note_pass(&desk.gauges, &clock,
                         clock_ticks_due(&clock, now, PACE_NORMAL));
        gauges_note_frame(&desk.gauges, now, 3, 42);
    }
    assert_reads("Accumulator", "60%"); /* 1.02 s is 30.6 ticks */
    assert_reads("Ticks a second", "30");
    assert_reads("Frames a second", "50");
    assert_reads("Bytes a frame", "~42");
    ck_assert_int_le(ui_run_alarms(&desk, 0), SECOND / 100);
    type(" ");
    assert_shows("asleep");
    desk_game()->screen.alarm = 0;
    ck_assert_int_eq(ui_run_alarms(&desk, 0), NEVER);
}
END_TEST

TEST(a_coarse_clock_gives_no_times)
{
    Phases phases = {0};
    phases_begin(&phases, &under_way(20)->world);
    phases_finish(&phases);
    screen();
    for (int time = 0; time <= 1500; time += 1500) {
        for (int i = 0; i < PHASES; i++)
            phases.reports[i].nanoseconds = i ? time : 100000;
        Box all = {0, 0, 80, 24};
        Pen pen = blank_pen(&desk, all, INK_PAPER);
        phases_write(&phases, &pen);
        Cell *last = canvas_cell(&desk.canvas, 79, 0);
        ck_assert_int_eq(last->glyph == 's', time > 0);
    }
    world_free(&phases.world);
}
