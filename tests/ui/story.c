/* A story on the screen and in line mode: scenes, bosses' shouts, the journey
 * and the ending. Most tests use the small pack in tests/fixtures/story-1. */
#include "lines/line_mode.h"
#include "match/siege_bot.h"
#include "screens/play/replay.h"
#include "screens/story/scene_page.h"
#include "store/maps.h"
#include "store/record.h"
#include "support/seat.h"
#include "ui/desk.h"
#include "words/banter.h"

#include <unistd.h>

static void open_with_fable(void)
{
    Phrase packs =
        phrase("%s/tests/fixtures/story-1/packs", getenv("GLACIS_SOURCE"));
    desk_open();
    ck_assert_int_eq(symlink(packs.text, phrase("%s/packs", seat_dir()).text),
                     0);
}

static Session *new_game(const char *name)
{
    Problems problems = {0};
    Map *map = store_open_map(desk.store, name, &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    return session_new(map, NORMAL, 1);
}

static void build_and_call_wave(void)
{
    game_do(desk_game(), (Command){COMMAND_BUILD, .tile = {1, 1}});
    press('n');
}

static void run_until_shown(const char *text)
{
    for (int i = 0; i < 20 * TICKS_PER_SECOND && !strstr(screen(), text); i++)
        run_ticks(1);
    assert_shows(text);
}

TEST(a_scene_plays_once_by_keys_or_mouse)
{
    open_with_fable();
    game_open(&desk, new_game("fable:lane"), NULL);
    assert_shows("The hen");
    assert_shows("A rat is coming.");
    click("A rat");
    assert_shows("I am 100%s sure.");
    press(PRESS_LEFT);
    assert_shows("A rat is coming.");
    type("\n\n");
    assert_hides("The hen");
    desk_open();
    game_open(&desk, new_game("fable:lane"), NULL);
    assert_hides("The hen");
}

TEST(one_key_skips_a_scene_but_quitting_does_not_use_it_up)
{
    open_with_fable();
    game_open(&desk, new_game("fable:lane"), NULL);
    desk_open();
    game_open(&desk, new_game("fable:lane"), NULL);
    assert_shows("A rat is coming.");
    type("\033n");
    ck_assert(world_in_wave(desk_world()));
}

TEST(a_bot_never_waits_for_a_scene)
{
    open_with_fable();
    Session *session = new_game("fable:lane");
    Pilot pilot = {0};
    bots_attach(&pilot, session, BOT_GREEDY, 1);
    game_open(&desk, session, &pilot);
    run_until_shown("You survived");
}

TEST(a_boss_shouts_in_a_game_and_its_replay_and_the_story_ends)
{
    open_with_fable();
    game_open(&desk, new_game("fable:gate"), NULL);
    press('\n');
    build_and_call_wave();
    run_until_shown("The wolf: \"Dinner!\"");
    assert_shows(" The wolf ");
    run_until_shown("The wolf: \"Ow.\"");
    run_until_shown("The wolf: \"Just a salad, then.\"");
    run_until_shown("I'll go.");
    run_ticks(1);
    press('\n');
    assert_shows("Morning at last.");
    press('\n');
    assert_shows("And they laid happily ever after.");
    assert_shows("Title menu");
    assert_hides("Damage done");

    Problems none = {0};
    char *record = record_write(desk_game()->match.session);
    replay_screen_open(&desk, record_parse(record, &none));
    free(record);
    run_until_shown("The wolf: \"Dinner!\"");
}

TEST(the_journey_is_walked_by_keys_or_mouse_and_tells_scenes_again)
{
    desk_open();
    press('\n');
    assert_shows("@ Outpost");
    assert_shows("0 of 54 stars");
    press(PRESS_RIGHT);
    assert_shows("Win Outpost to unlock it.");
    assert_hides("read the story");
    mouse_on_text(INPUT_POINT, "(6!)");
    assert_shows("@ Stonefall");
    click("see the board");
    assert_shows("Coppice");
    type("Zkkkkkr");
    assert_shows("1 of 2");
    type("\033r");
    assert_shows("1 of 2");
    type("\033\n");
    assert_hides("1 of 2");
}

/* The last word of a speech is the first to be lost if there is no room. */
TEST_EACH(every_speech_of_the_campaign_fits_in_every_look, PALETTES)
{
    desk_open();
    desk.display.best = (Palette)_i;
    desk.display.unicode = _i == RICH;
    Session *last = new_game("campaign:18");
    Story *story = store_open_story(desk.store, last->map);
    EACH (const Chapter, chapter, story->chapters) {
        snprintf(last->map->id, sizeof last->map->id, "%.99s", chapter->id);
        scene_page_open(&desk, story, last->map,
                        SCENES_AT_START | SCENES_AT_WIN);
        for (int kind = 0; kind < SCENES; kind++)
            EACH (const Speech, speech, chapter->scenes[kind]) {
                const char *space = strrchr(speech->says, ' ');
                assert_shows(space ? space + 1 : speech->says);
                press('\n');
            }
    }
    assert_shows("Skirmish");
    story_free(story);
    session_free(last);
}

TEST(a_bot_in_versus_makes_each_remark_once_when_it_is_true)
{
    desk_open();
    Session *session = new_game("versus:1");
    World *world = &session->world;
    int said = 0;
    ck_assert_int_eq(banter_due(world, 1, &said), BANTER_HELLO);
    ck_assert_int_eq(banter_due(world, 1, &said), BANTERS);
    world->lives_of[0]--;
    ck_assert_int_eq(banter_due(world, 1, &said), BANTER_SCORES);
    world->lives_of[1] = 1;
    ck_assert_int_eq(banter_due(world, 1, &said), BANTER_IS_LOSING);
    ck_assert_int_eq(banter_due(world, 1, &said), BANTERS);
    for (int bot = 0; BOT_NAMES[bot]; bot++)
        ck_assert_ptr_nonnull(banter_line(BOT_NAMES[bot], BANTER_LOSES));
    session_free(session);
}

/* All that line mode says in a game of the last map. The caller frees it. */
static char *told_in_lines(bool is_live, const char *last_line)
{
    Writer writer;
    Problems none = {0};
    LineMode mode = {.out = writer_open(&writer), .is_live = is_live};
    Session *session = new_game("fable:gate");
    line_mode_start(&mode, session, match_fresh_save(desk.store, session),
                    NULL);
    const char *lines[] = {"build gun 1 1", "wave", "run", last_line};
    for (int i = 0; i < LENGTH(lines); i++)
        line_mode_hear(&mode, lines[i]);
    line_mode_close(&mode, &none);
    return writer_close(&writer);
}

TEST(line_mode_tells_each_scene_once_to_a_person)
{
    open_with_fable();
    for (int game = 0; game < 4; game++) {
        char *told = told_in_lines(game > 0, game == 3 ? "story" : "status");
        bool has_scenes = game != 2;
        assert_contains(told, "\nStory. The wolf: \"Dinner!\"\n");
        assert_contains(told, "\nThe game is won");
        ck_assert(!!strstr(told, "\nStory. The wolf: Open up.\n") ==
                  has_scenes);
        ck_assert(!!strstr(told, "\nStory. The end. And they laid") ==
                  has_scenes);
        free(told);
    }
}
