#include "base/plural.h"

#include "base/memory.h"
#include "support/test.h"

static void expect(Phrase got, const char *wanted)
{
    ck_assert_str_eq(got.text, wanted);
}

static const char *const PLURALS[][2] = {{"ghost", "ghosts"},
                                         {"enemy", "enemies"},
                                         {"monkey", "monkeys"},
                                         {"lich", "liches"},
                                         {"matriarch", "matriarchs"},
                                         {"boss", "bosses"},
                                         {"life", "lives"},
                                         {"werewolf", "werewolves"},
                                         {"Mouse", "Mice"},
                                         {"giant-mouse", "giant-mice"},
                                         {"other player", "other players"},
                                         {"fox", "foxes"},
                                         {"bowman", "bowmen"},
                                         {"shaman", "shamans"},
                                         {"armoured", "armoured ones"},
                                         {"steed", "steeds"},
                                         {"spikes", "spikes"},
                                         {"\u9b3c", "\u9b3c"},
                                         {"", ""}};

TEST_EACH(a_noun_has_its_english_plural, LENGTH(PLURALS))
{
    expect(plural_of(PLURALS[_i][0]), PLURALS[_i][1]);
}

TEST(only_a_count_of_one_is_singular)
{
    expect(counted(0, "life"), "0 lives");
    expect(counted(1, "life"), "1 life");
    expect(counted(1234567, "tower"), "1234567 towers");
}

TEST(the_article_suits_the_first_sound)
{
    expect(with_article("walker"), "a walker");
    expect(with_article("armoured"), "an armoured one");
    expect(with_article("Ogre"), "an Ogre");
    expect(with_article("unicorn"), "a unicorn");
}
