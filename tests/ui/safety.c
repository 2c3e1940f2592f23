/* No life is lost while nobody is there. */
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/load.h"
#include "session/state.h"
#include "ui/desk.h"

/* An imp takes 13 seconds to cross, and one enters each second. */
static Session *slow_road(int lives, int cost)
{
    char *text = text_format(
        "format = 1; name = \"Slow\"; lives = %d;"
        "routes = ({ points = ([-1, 2], [12, 2]); });"
        "enemies = ({ name = \"imp\"; health = 8; speed = 1; lives = %d; });"
        "waves = ({ groups = ({ enemy = \"imp\"; count = 9; gap = 30; }); "
        "});",
        lives, cost);
    Problems problems = {0};
    Map *map = map_parse(text, &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    free(text);
    return session_new(map, NORMAL, 1);
}

static void call_wave_on(Session *session)
{
    desk_open();
    game_open(&desk, session, NULL);
    press('n');
}

TEST(it_pauses_and_saves_one_tick_before_a_life_goes)
{
    call_wave_on(slow_road(5, 1));
    leave_alone(60);
    assert_shows("Paused: a life is about to go");
    assert_shows("The game is saved.");
    ck_assert_int_eq(desk_world()->lives, 5);
    Folder saves = folder_list(desk.store, STORE_SAVES);
    Session *saved = record_load(saves.items[0].path, &(Problems){0});
    ck_assert_uint_eq(state_hash(&saved->world), state_hash(desk_world()));
    session_free(saved);
    folder_free(&saves);

    mouse(INPUT_POINT, 5, 5);
    leave_alone(3600);
    ck_assert_int_eq(desk_world()->lives, 5);
    press('x');
    run_ticks(1);
    ck_assert_int_eq(desk_world()->lives, 4);
}

TEST_EACH(the_key_that_ends_it_does_nothing_else, 4)
{
    call_wave_on(slow_road(5, 1));
    leave_alone(60);
    press("q ?m"[_i]);
    ck_assert(*ARRAY_LAST(desk.screens) == &desk_game()->screen);
    ck_assert_int_gt(ui_pace(&desk), 0);
}

/* The last key comes 4.5 seconds before the first imp is through. */
static const struct {
    int lives, cost, left;
    const char *says;
} LATE[] = {
    {1, 1, 1, "your last life"},
    {3, 1, 1, "your last life"},
    {5, 5, 5, "your last life"},
    {20, 1, 14, "a life is"},
};

TEST_EACH(a_life_waits_for_ten_seconds_and_the_last_for_two, LENGTH(LATE))
{
    call_wave_on(slow_road(LATE[_i].lives, LATE[_i].cost));
    run_ticks(8 * TICKS_PER_SECOND + TICKS_PER_SECOND / 2);
    leave_alone(60);
    assert_shows(LATE[_i].says);
    ck_assert_int_eq(desk_world()->lives, LATE[_i].left);
}

TEST(a_player_who_is_there_loses_without_a_pause)
{
    call_wave_on(slow_road(1, 1));
    run_ticks(12 * TICKS_PER_SECOND);
    leave_alone(60);
    ck_assert_int_eq(desk_world()->outcome, LOST);
}

TEST(a_lost_life_is_soon_on_the_disk)
{
    call_wave_on(slow_road(5, 1));
    while (desk_world()->lives == 5)
        run_ticks(1);
    run_ticks(TICKS_PER_SECOND / 3);
    Folder saves = folder_list(desk.store, STORE_SAVES);
    ck_assert_int_eq(saves.items[0].summary.lives, 4);
    folder_free(&saves);
}

TEST(the_setting_turns_it_off)
{
    call_wave_on(slow_road(3, 1));
    desk.settings.safety_pause = false;
    leave_alone(60);
    ck_assert_int_eq(desk_world()->outcome, LOST);
}

TEST(a_script_plays_to_its_end)
{
    Pilot pilot = {0};
    ARRAY_PUSH(pilot.script, (Command){.type = COMMAND_WAVE});
    desk_open();
    game_open(&desk, slow_road(3, 1), &pilot);
    leave_alone(60);
    ck_assert_int_eq(desk_world()->outcome, LOST);
}

TEST(sortie_has_it_too)
{
    desk_open();
    Map *map = catalog_open(SORTIE_FILES[0].name, &(Problems){0});
    game_open(&desk, session_new(map, NORMAL, 1), NULL);
    leave_alone(600);
    assert_shows("about to go");
    ck_assert_int_eq(desk_world()->outcome, OPEN);
}
