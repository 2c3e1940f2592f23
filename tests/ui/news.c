/* The news of a user's own boss, on the screen and in line mode. */
#include "words/news.h"

#include "content/load.h"
#include "support/test.h"
#include "words/phrases.h"
#include "words/tricks.h"

static Map *boss_map(int wolves)
{
    char *text = text_format(
        "format = 2; name = \"x\"; entry = [0, 5]; exit = [29, 5];"
        "enemies = ({ name = \"wolf\"; health = 1; speed = 1; },"
        "  { name = \"witch\"; health = 9; speed = 1; brood = \"wolf\";"
        "    splits = %d;"
        "    phase2 = { below = 0.5; calls = %d; armour = 4; pace = 2; }; "
        "});",
        wolves, wolves);
    Map *map = map_parse(text, &(Problems){0});
    free(text);
    ck_assert_ptr_nonnull(map);
    return map;
}

static void expect(Phrase got, const char *wanted)
{
    ck_assert_str_eq(got.text, wanted);
}

TEST_EACH(a_count_of_enemies_has_the_right_plural, 2)
{
    const char *wolves = _i ? "3 wolves" : "1 wolf";
    Map *map = boss_map(_i ? 3 : 1);
    int witch = map_find_enemy(map, "witch");
    World world = {.map = map};
    Event event = {EVENT_FORM, .kind = witch, .detail = 2};
    Phrase news =
        phrase("The witch summons %s, raises its armour to 4 and speeds up.",
               wolves);
    expect(phrase_news(&world, &event), news.text);
    expect(phrase_event(&world, &event),
           phrase("%s It is now in phase 2.", news.text).text);
    Phrase traits = phrase_traits(map, &map->enemies.items[witch]);
    assert_contains(traits.text, phrase("splits into %s,", wolves).text);
    map_free(map);
}

TEST(only_line_mode_spells_out_where_and_when_an_attack_lands)
{
    Map *map = boss_map(1);
    Blow blow = {.kind = map_find_enemy(map, "witch"),
                 .tile = {7, 11},
                 .aimed = true,
                 .ticks = 60,
                 .radius = 3 * TILE / 2,
                 .stun = 135};
    expect(phrase_blow(map, &blow),
           "The witch is about to stun the marked towers!");
    expect(phrase_blow_in_full(map, &blow),
           "The witch aims at tile 7 11. In 2s it stuns towers within 1.5 "
           "tiles for 4.5s.");
    map_free(map);
}
