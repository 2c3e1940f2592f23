/* The title, the choice of maps, the help, and the table of keys. */
#include "content/embedded.h"
#include "ui/desk.h"
#include "ui/preferences.h"

TEST(the_bot_behind_the_title_rests_after_a_minute_and_stores_nothing)
{
    desk_open();
    run_ticks(60 * TICKS_PER_SECOND - 1);
    ck_assert_int_gt(ui_pace(&desk), 0);
    run_ticks(1);
    ck_assert_int_eq(ui_pace(&desk), 0);
    press(PRESS_DOWN);
    ck_assert_int_gt(ui_pace(&desk), 0);
    desk_open();
    assert_hides("Continue");
}
END_TEST

TEST(every_skirmish_map_can_be_started_at_a_chosen_difficulty)
{
    for (int i = 0; SKIRMISH_FILES[i].name; i++) {
        desk_open();
        click("Skirmish");
        for (int down = 0; down < i; down++)
            press(PRESS_DOWN);
        type("l\n");
        ck_assert_str_eq(desk_world()->map->id, SKIRMISH_FILES[i].name);
        ck_assert_int_eq(desk_world()->difficulty, HARD);
    }
}
END_TEST

TEST(escape_goes_back_from_every_item_of_the_title)
{
    const char *const items[] = {"Saved games", "Replays", "Scores",
                                 "Settings"};
    desk_open();
    click("Skirmish");
    press(PRESS_ESCAPE);
    assert_hides("Settings");
    click("More...");
    for (int i = 0; i < LENGTH(items); i++) {
        click(items[i]);
        assert_contains(screen_row(0), items[i]);
        press(PRESS_ESCAPE);
        assert_hides("Campaign");
    }
    press(PRESS_ESCAPE);
    ck_assert_int_eq(desk.screens.count, 1);
}
END_TEST

TEST(the_codex_describes_the_map_being_played)
{
    desk_play(ROAD_MAP);
    press('?');
    click("Towers");
    assert_shows("Bigger");
    assert_shows("damage 4→7");
    click("Enemies");
    press(PRESS_UP);
    assert_shows("Shoot it twice.");
    assert_shows("in wave 3 of Road");
}
END_TEST

TEST(no_two_actions_share_a_default_key_where_both_work)
{
    Keymap keymap;
    keymap_reset(&keymap);
    for (Action action = 0; action < ACTION_PICK + TOOLBOX_KEYS; action++) {
        const ActionInfo *info = &ACTION_INFO[action];
        ck_assert_msg(info->keys[0], "%s has no key", info->name);
        for (int i = 0; i < KEYS_PER_ACTION && info->keys[i]; i++) {
            ck_assert(key_is_bindable(info->keys[i]));
            ck_assert_msg(
                keymap_action(&keymap, info->scopes, info->keys[i]) == action,
                "%s clashes", info->name);
        }
    }
}
END_TEST

TEST(a_slow_line_sheds_colour_unless_a_look_was_asked_for)
{
    Settings settings = settings_default();
    Display display = {.best = RICH, .very_slow_line = true};
    ck_assert_int_eq(preferred_look(&settings, &display).palette, MONO);
    display.forced = &(Palette){RICH};
    ck_assert_int_eq(preferred_look(&settings, &display).palette, RICH);
}
END_TEST

TEST(a_setting_asks_no_more_of_a_terminal_than_it_has)
{
    Settings settings = {.look = PREFER_RICH, .glyphs = PREFER_UNICODE};
    Look look = preferred_look(&settings, &(Display){.best = MONO});
    ck_assert_int_eq(look.palette, MONO);
    ck_assert(!look.unicode);
}
END_TEST
