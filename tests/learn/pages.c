/* The built-in lessons: every page works, and shows what its text says. */
#include "content/embedded.h"
#include "screens/learn/load.h"
#include "screens/learn/menu.h"
#include "screens/learn/page.h"
#include "screens/learn/source.h"
#include "ui/desk.h"

enum { LESSONS = 14 };

static void open_page(const char *lesson, int page, const char *keys)
{
    desk_open();
    lesson_page_open_built_in(&desk, lesson_find(lesson));
    while (--page > 0)
        press(PRESS_RIGHT);
    type(keys);
    screen();
}

/* The number after the `nth` place where a label stands, from 0. */
static double reading(const char *label, int nth)
{
    const char *at = screen();
    for (int i = 0; i <= nth; i++) {
        at = strstr(at, label);
        ck_assert_msg(at, "too few of \"%s\":\n%.3000s", label, screen());
        at += strlen(label);
    }
    return strtod(at, NULL);
}

static void assert_text_ends_on_screen(const char *text)
{
    char *shown = with_key_names(text, &desk.keymap);
    const char *space = strrchr(shown, ' ');
    assert_shows(space ? space + 1 : shown);
    free(shown);
}

static void try_every_choice(const LessonPage *page)
{
    for (int a = 0; a < MAX(page->knobs[0].count, 1); a++, type("1")) {
        for (int b = 0; b < MAX(page->knobs[1].count, 1); b++, type("2")) {
            run_ticks(130);
            ck_assert_msg(!*desk.message.text, "%s", desk.message.text);
            assert_shows(page->title);
            assert_text_ends_on_screen(page->task);
            for (int i = 0; i < page->knob_count; i++)
                assert_shows(page->knobs[i].choices[i ? b : a].label);
        }
    }
}

static const Display DISPLAYS[] = {{80, 24, MONO, .unicode = false},
                                   {160, 50, RICH, .unicode = true},
                                   {170, 30, PLAIN, .unicode = true},
                                   {120, 30, RICH, .unicode = true},
                                   {90, 45, RICH, .unicode = false}};

TEST_EACH(every_page_runs_at_every_choice_with_its_code, LESSONS)
{
    Problems problems = {0};
    Lesson *lesson = lesson_open(LESSON_FILES[_i].name, &problems);
    ck_assert_msg(lesson, "%s", problems.lines[0]);
    for (int i = 0; i < LENGTH(DISPLAYS); i++) {
        open_page(LESSON_FILES[_i].name, 1, "");
        desk.display = DISPLAYS[i];
        type(i > 0 ? "C" : "Cc"); /* the real game's code from now on */
        *desk.message.text = 0;
        EACH (const LessonPage, page, lesson->pages) {
            try_every_choice(page);
            ck_assert_int_gt(page->function_count, 0);
            for (int f = 0; f < page->function_count; f++)
                ck_assert_msg(excerpt_find(page->functions[f]).file,
                              "no function %s", page->functions[f]);
            ck_assert_int_eq(strstr(screen(), "src/") != NULL, i > 0);
            type("c");
            assert_shows(excerpt_find(page->functions[0]).file);
            press(PRESS_RIGHT);
        }
    }
    lesson_free(lesson);
}
END_TEST

TEST(the_list_opens_a_lesson_and_its_last_page_leads_to_the_next)
{
    ck_assert_ptr_null(LESSON_FILES[LESSONS].name);
    desk_open();
    lesson_menu_open(&desk);
    click("Cooldowns");
    assert_shows("Lesson 5: Cooldowns");
    click("30 ");
    type("\t\t");
    assert_shows("Lesson 6: Shots");
    type("x");
    click("State machines");
    type("\t\t\t");
    assert_shows("That was the last page");
}
END_TEST

TEST(a_paused_scene_stays_paused_when_a_knob_is_turned)
{
    open_page("determinism", 3, " 1");
    assert_shows("Paused");
}
END_TEST

TEST(a_click_turns_a_knob_straight_to_a_choice)
{
    open_page("cooldowns", 1, "");
    click("1, or none");
    assert_shows("[1, or none at all]");
}
END_TEST

TEST(a_function_is_shown_whole_with_its_comment)
{
    Excerpt found = excerpt_find("hash_bytes");
    ck_assert_str_eq(found.file, "base/random.c");
    ck_assert_mem_eq(found.start, "/* 64-bit FNV-1a. */\nuint64_t hash", 34);
    ck_assert_mem_eq(found.end - 15, "return hash;\n}\n", 15);
    ck_assert_ptr_null(excerpt_find("bytes").file);
    ck_assert_ptr_null(excerpt_find("random.c:").file);
}
END_TEST

TEST(a_function_is_found_when_its_file_has_moved)
{
    ck_assert_str_eq(excerpt_find("nowhere.c:hash_bytes").file,
                     "base/random.c");
    /* Several demos have a function named draw. */
    ck_assert_str_eq(excerpt_find("learn/timekeeping.c:draw").file,
                     "screens/learn/timekeeping.c");
    ck_assert_str_eq(excerpt_find("old/ball.c:draw").file,
                     "screens/learn/ball.c");
}
END_TEST

TEST(the_games_own_loop_and_tick_each_fit_one_screen)
{
    for (int page = 3; page <= 4; page++) {
        open_page("loop", page, "c");
        assert_shows("\n }");
    }
}
END_TEST

TEST(the_toy_moves_unseen_without_draw_and_ignores_keys_without_input)
{
    open_page("loop", 2, "1");
    char *track = strdup(strstr(screen(), "()") - 20);
    double x = reading(" x ", 0);
    type("......");
    ck_assert_double_eq(reading(" x ", 0), x + 2);
    ck_assert_mem_eq(strstr(screen(), "()") - 20, track, 22);
    free(track);
    type("11\n......");
    assert_shows("YES");
    type("1......");
    assert_hides("YES");
    ck_assert_double_eq(reading(" x ", 0), x + 2);
}
END_TEST

/* The lap is 120 steps. */
TEST(only_the_loops_that_read_a_clock_are_on_time)
{
    open_page("time", 1, "");
    run_ticks(165);
    ck_assert_double_eq(reading("Took", 0), 1.2); /* of 10 ms */
    ck_assert_double_eq(reading("Took", 1), 5.2); /* of 43.3 ms */
    ck_assert_double_eq(reading("Took", 2), 4.0);
    ck_assert_double_eq(reading("Took", 3), 4.0);
}
END_TEST

/* At 240 ms a frame, 16 steps land on the track's 36 coins. */
TEST(under_lag_only_the_variable_step_changes_the_game)
{
    open_page("time", 2, "11");
    run_ticks(150);
    ck_assert_double_eq_tol(reading("missed", 2), 36 - 16, 1.5);
    ck_assert_double_eq(reading("missed", 3), 0);
}
END_TEST

/* A quarter of a second is 7.5 ticks. */
TEST(the_clamp_stops_the_spiral)
{
    open_page("time", 4, "11");
    run_ticks(20 * TICKS_PER_SECOND);
    ck_assert_double_gt(reading("the frame takes", 0), 3);
    ck_assert_double_le(reading("due in this frame", 1), 8);
}
END_TEST

TEST(the_grid_finds_the_same_enemy_with_fewer_checks)
{
    open_page("nearest", 3, "1");
    run_ticks(200);
    ck_assert_double_eq(reading("Every pair", 0), 5 * 200);
    ck_assert_double_lt(reading("With the grid", 0), 200);
    assert_shows("1000 of 1000 times");
}
END_TEST

TEST(a_cooldown_of_eight_beats_steadily_only_with_a_target)
{
    for (int busy = 0; busy <= 1; busy++) {
        open_page("cooldowns", 2, busy ? "1" : "");
        run_ticks(90);
        double before = reading("Times fired", 0);
        run_ticks(8 * 45);
        /* Otherwise an enemy comes every 45 ticks, and takes three shots. */
        ck_assert_double_eq(reading("Times fired", 0) - before,
                            busy ? 45 : 8 * 3);
    }
}
END_TEST

static const struct {
    int page;
    const char *keys;
    bool hits;
} SHOOTING[] = {{1, "", false},    {1, "1", true}, {3, "", true},
                {3, "111", false}, {5, "", true},  {5, "1", false},
                {5, "12", true}};

TEST_EACH(each_mistake_misses_and_each_cure_hits, LENGTH(SHOOTING))
{
    open_page("shots", SHOOTING[_i].page, SHOOTING[_i].keys);
    run_ticks(1500);
    double share = reading("Hits", 0) / reading("Shots fired", 0);
    if (SHOOTING[_i].hits)
        ck_assert_double_gt(share, 0.8);
    else
        ck_assert_double_lt(share, 0.4);
}
END_TEST

TEST(the_flood_finds_the_way_that_the_mouse_does_not)
{
    open_page("mazes", 2, "1");
    type("..............");
    assert_shows("14 steps"); /* 9 across and 5 down */
    open_page("mazes", 1, "1");
    run_ticks(200);
    ck_assert_double_gt(reading("Steps taken", 0), 2 * 14);
}
END_TEST

TEST(twins_agree_until_the_command_that_differs)
{
    open_page("determinism", 2, "");
    run_ticks(400);
    assert_shows("The same, at every tick");
    type("1");
    run_ticks(120);
    assert_shows("The same, at every tick");
    run_ticks(1);
    assert_shows("They first differed at tick 121");
}
END_TEST

/* 480 cells and 12 moves of 7 bytes, at 960 bytes a second. */
TEST(sending_only_changes_gets_more_frames_through)
{
    open_page("drawing", 3, "1");
    run_ticks(300);
    ck_assert_double_eq(reading("Bytes in this frame", 0), 564);
    ck_assert_double_eq_tol(reading("Frames sent", 0), 9600.0 / 564, 1.5);
    open_page("drawing", 3, "");
    run_ticks(300);
    ck_assert_double_gt(reading("Frames sent", 0), 200);
}
END_TEST

TEST_EACH(any_keys_at_any_size_do_no_harm, 3)
{
    static const char KEYS[] = "12c r./<>\t\thlljkJ\n";
    Random random = {(uint64_t)_i};
    open_page(LESSON_FILES[3 * _i].name, 1, "");
    for (int i = 0; i < 1200; i++) {
        press(KEYS[random_below(&random, LENGTH(KEYS) - 1)]);
        if (random_below(&random, 20) == 0)
            resize(80 + random_below(&random, 120),
                   24 + random_below(&random, 30));
        run_ticks(random_below(&random, 10));
        assert_contains(screen_row(0), "Page");
    }
}
END_TEST

TEST(turning_the_knob_in_mid_race_starts_the_race_again)
{
    open_page("time", 1, "");
    run_ticks(20);
    type("1");
    run_ticks(135);
    ck_assert_double_eq(reading("Took", 0), 4.0); /* 120 frames of 33.3 ms */
}

TEST(a_small_maze_shows_whole_numbers)
{
    open_page("mazes", 3, "");
    assert_shows("1110 9");
}

TEST(a_lesson_and_its_help_name_the_keys_as_they_are_bound)
{
    open_page("time", 1, "");
    assert_shows("Press 1 to make");
    memset(desk.keymap.keys[ACTION_KNOB_A], 0, sizeof *desk.keymap.keys);
    keymap_bind(&desk.keymap, ACTION_KNOB_A, 'y');
    assert_shows("Press y to make");
    type("?\t");
    assert_shows("y and 2 change");
    char *kept = with_key_names("{x} {pause", &desk.keymap);
    ck_assert_str_eq(kept, "{x} {pause");
    free(kept);
}

TEST(a_loop_is_mended_by_moving_its_steps)
{
    open_page("repair", 1, "");
    assert_shows("leaves a trail");
    type("jjjjj\nk");
    assert_shows("Fixed"); /* wiping after the show does as well */
    type("k");
    assert_shows("No ball");
    type("k\t");
    assert_shows("No ball");
    type("j\nj\n");
    assert_shows("a frame late");
    type("jj\nkkkk");
    assert_shows("Fixed");
}

TEST(only_the_guessed_ball_goes_into_a_wall)
{
    open_page("between", 2, "");
    bool has_erred = false;
    for (int tick = 0; tick < 150; tick++) {
        run_ticks(1);
        const char *shown = screen(), *wall = strstr(shown, "in the wall");
        ck_assert(!wall || (wall > strstr(shown, "Guessed ahead  ") &&
                            !strstr(wall + 1, "in the wall")));
        has_erred |= wall != NULL;
    }
    ck_assert(has_erred);
}

TEST(a_star_finds_dijkstras_way_sooner_and_the_others_find_a_dearer)
{
    double tried[3], cost[3];
    for (int i = 0; i < 3; i++) {
        open_page("paths", 2, &"11"[2 - i]);
        run_ticks(300);
        tried[i] = reading("Tiles tried", 0);
        cost[i] = reading("Cost of the path", 0);
    }
    ck_assert_double_eq(cost[0], 27);
    ck_assert(cost[1] == cost[0] && tried[1] < tried[0] && cost[2] > cost[0]);
    open_page("paths", 1, "");
    run_ticks(300);
    ck_assert_double_eq(reading("Steps in the path", 0), 19);
}

TEST(copies_quarrel_under_delay_unless_they_share_a_log)
{
    static const struct {
        int page;
        const char *keys;
        bool quarrel;
    } CASES[] = {
        {1, "", true}, {1, "11", false}, {2, "", false}, {2, "1", false}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        open_page("lockstep", CASES[i].page, CASES[i].keys);
        run_ticks(120);
        ck_assert_int_eq(reading("disagree on:", 0) > 0, CASES[i].quarrel);
    }
}

TEST(the_labs_plain_function_comes_first_and_is_announced)
{
    open_page("waypoints", 1, "");
    assert_shows("c lab answer");
    type("c");
    assert_shows("The answer to the lab's exercise walk.c");
    assert_shows("enemy->next++;");
    type("C");
    assert_shows("phase_walk");
    assert_hides("enemy->next++;");
    type("Cc");
    resize(120, 30);
    assert_shows("enemy->next++;");
    assert_shows("Next waypoint");
    assert_shows("The road is only paint");
}

TEST(the_knight_goes_through_its_states_and_its_hold_ends)
{
    open_page("states", 1, "1");
    assert_shows("> guarding");
    run_ticks(40);
    assert_shows("> marching");
    run_ticks(120);
    assert_shows("> holding");
    run_ticks(60);
    assert_shows("> fallen");
    open_page("states", 3, "");
    run_ticks(700);
    ck_assert_double_gt(reading("Held for", 0), 500);
    run_ticks(60);
    assert_shows("> guarding");
}
END_TEST

TEST_EACH(in_a_browser_the_list_speaks_of_no_command_or_manual, 2)
{
    desk_open();
    desk.store->is_alone = _i;
    lesson_menu_open(&desk);
    assert_shows("Press i in any game");
    if (_i)
        assert_hides("glacis");
    else
        assert_shows("glacis lab");
}
