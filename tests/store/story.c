/* A pack's story as files: its mistakes, installing it, and the scenes that a
 * player has seen. The files of tests/fixtures/story-1 must open in every
 * later release. */
#include "store/story.h"

#include "scratch.h"
#include "store/maps.h"
#include "store/packs.h"

#include <unistd.h>

#define FIXTURE "tests/fixtures/story-1"

/* Copies the fixture's pack to ./fable, with one change to one file. */
static void copy_fable(const char *file, const char *old, const char *new)
{
    static const char *const FILES[] = {"pack", "lane", "gate", "story"};
    for (int i = 0; i < LENGTH(FILES); i++) {
        Phrase path = phrase("fable/%s.cfg", FILES[i]);
        char *text =
            text_of(source_path(phrase(FIXTURE "/packs/%s", path.text).text));
        put_file(path.text,
                 text_same(file, FILES[i]) ? replaced(text, old, new) : text);
    }
}

TEST(each_player_has_their_own_scenes_still_to_see)
{
    enum { ALL = SCENES_AT_START | SCENES_AT_WIN };
    Store ann = store_open(source_path(FIXTURE), "ann");
    Store bob = store_of(&ann, "bob");
    Map *map = store_open_map(&ann, "fable:gate", &trouble);
    Story *story = store_open_story(&ann, map);
    const Chapter *lane = story->chapters.items;
    ck_assert_ptr_eq(story_chapter(story, map), lane + 1);
    ck_assert_int_eq(store_unseen_scenes(&ann, lane, ALL), 0);
    ck_assert_int_eq(store_unseen_scenes(&ann, lane + 1, SCENES_AT_WIN),
                     1 << SCENE_AFTER);
    ck_assert_int_eq(store_unseen_scenes(&bob, lane + 1, ALL), ALL);

    store_note_scenes(scratch_store(), lane, ALL);
    ck_assert_str_eq(text_of("data/players/player/scenes"),
                     "before fable:lane\nafter fable:lane\n");
    story_free(story);
    map_free(map);
    store_close(&ann);
}

static const struct {
    const char *file, *old, *new, *says;
} WRONG[] = {
    {"story", "who = \"hen\"", "who = \"hem\"",
     "story.cfg:10: 'who' can't be \"hem\"; did you mean \"hen\"?"},
    {"story", "who = \"hen\";", "", "story.cfg:10: 'who' is missing"},
    {"story", "says = \"A rat", "sais = \"A rat", "did you mean 'says'?"},
    {"story", "A rat", "A \\x1b[2J", "story.cfg:10: "},
    {"story", "map = \"lane\"", "map = \"lame\"",
     "story.cfg:9: 'map' can't be \"lame\""},
    {"story", "map = \"gate\"", "map = \"lane\"",
     "story.cfg:13: \"lane\" already has a chapter, on line 9"},
    {"story", "[4, 1]", "[6, 1]", "story.cfg:13: 'at' "},
    {"story", "at = [4, 1];", "", "story.cfg:13: 'at' is missing"},
    {"story", "wkwy", "wkwz", "story.cfg:3: a row of 'portrait' must be"},
    {"story", "(o>", "(ö>", "story.cfg:4: a row of 'sketch' must be"},
    {"story", "(o>", "12345678901234567", "this row has 17 characters"},
    {"story", "..TT^^", "..TT^?", "story.cfg:7: a row of 'land' must be"},
    {"story", "name = \"wolf\"", "name = \"hen\"",
     "story.cfg:5: two speakers are called \"hen\""},
    {"story", "enemy = \"wolf\"", "enemy = \"rat\"",
     "story.cfg:15: Gate has no boss called \"rat\""},
    {"pack", "\"gate\" )", "\"gate\", \"yard\" )",
     "story.cfg:7: \"yard\" has no place in the land"},
    {"pack", "\"story\"", "\"gone\"", "fable/gone.cfg: "},
    {"pack", "\"story\"", "\"../story\"", "pack.cfg:4: write \"story\" for"},
    {"pack", "\"story\"", "\"lane\"", "pack.cfg:4: \"lane\" is one of the"},
};

TEST_EACH(a_wrong_story_gets_the_file_the_line_and_the_cause, LENGTH(WRONG))
{
    scratch_store();
    copy_fable(WRONG[_i].file, WRONG[_i].old, WRONG[_i].new);
    Pack *pack = pack_open("fable", &trouble);
    if (pack)
        story_check(pack, &trouble);
    assert_trouble(WRONG[_i].says);
    pack_free(pack);
}

static void add_fable(const Store *store)
{
    Pack *pack = store_check_pack("fable", &trouble);
    assert_done(pack && store_add_pack(store, pack, &trouble));
    pack_free(pack);
}

TEST(a_story_is_installed_replaced_and_removed_with_its_pack)
{
    const char *installed = "data/packs/fable/story.cfg";
    Store *store = scratch_store();
    copy_fable("", "", "");
    add_fable(store);
    ck_assert_str_eq(text_of(installed), text_of("fable/story.cfg"));
    copy_fable("pack", "story = \"story\";", "");
    add_fable(store);
    ck_assert_int_ne(access(installed, F_OK), 0);
    copy_fable("", "", "");
    add_fable(store);
    assert_done(store_remove_pack(store, "fable", &trouble));
    ck_assert_int_ne(access("data/packs/fable", F_OK), 0);

    ck_assert_int_eq(rename("fable/story.cfg", "elsewhere"), 0);
    ck_assert_int_eq(symlink("../elsewhere", "fable/story.cfg"), 0);
    ck_assert_ptr_null(store_check_pack("fable", &trouble));
    assert_trouble("this is a link");
}

/* A record holds the whole map, with its terms, and the game's hashes. */
static char *record_of_gate(const Store *store)
{
    Session *game = kept_game(session_new(
        store_open_map(store, "fable:gate", &trouble), NORMAL, 1));
    play(game, "build gun 1 1\nwave\nrun\n");
    return kept(record_write(game));
}

TEST(a_story_changes_nothing_in_a_record)
{
    Store *store = scratch_store();
    copy_fable("", "", "");
    const char *with = record_of_gate(store);
    copy_fable("pack", "story = \"story\";", "");
    ck_assert_str_eq(record_of_gate(store), with);
}

TEST(the_campaign_has_short_scenes_and_three_bosses_that_speak)
{
    Pack *pack = pack_open("campaign", &trouble);
    story_check(pack, &trouble);
    assert_done(trouble.count == 0);
    Story *story = story_open(pack, &trouble);
    EACH (const Chapter, chapter, story->chapters)
        for (int kind = SCENE_BEFORE; kind <= SCENE_AFTER; kind++)
            ck_assert_msg(chapter->scenes[kind].count >= 2 &&
                              chapter->scenes[kind].count <= 4,
                          "%s %s", SCENE_NAMES[kind], chapter->id);
    EACH (const PackAct, act, pack->acts)
        ck_assert(
            story->chapters.items[act->first + act->count - 1].bosses.count);
    EACH (const Speaker, speaker, story->speakers)
        ck_assert(speaker->face.portrait.width && speaker->face.sketch.width);
    story_free(story);
    pack_free(pack);
}
