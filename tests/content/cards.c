/* Cards, challenges and elites, and the rest of what format 2 adds to a
 * map's definitions. */
#include "content/cards/hand.h"
#include "content/catalog.h"
#include "content/load.h"
#include "content/map_text.h"
#include "content/write.h"
#include "sim/scene.h"

#define ROAD "name = \"m\"; routes = ({ points = ([-1, 5], [30, 5]); });\n"

/* No number here comes from data/. */
static const char PIECES[] =
    "gold = 1000; lives = 20;\n"
    "enemies = ({ name = \"imp\"; health = 10; speed = 3; bounty = 4; },\n"
    "  { name = \"ogre\"; health = 50; speed = 1; boss = true; });\n"
    "towers = ({ name = \"gun\"; cost = 100; range = 4; cooldown = 10;\n"
    "    shot = { damage = 10; speed = 30; reach = 9; };\n"
    "    upgrades = { a = ({ name = \"u\"; cost = 50;\n"
    "                        adds = { shot = { damage = 6; }; }; }); }; },\n"
    "  { name = \"aid\"; cost = 10; range = 2; boost = 2; });\n"
    "powers = ({ name = \"zot\"; cooldown = 100; radius = 1;\n"
    "            shot = { damage = 5; }; });\n";

static const char WAVES[] =
    "waves = ({ groups = ({ enemy = \"imp\"; count = 2; }); },\n"
    "  { groups = ({ enemy = \"imp\"; count = 4; },\n"
    "              { enemy = \"ogre\"; count = 1; }); });\n";

static Problems problems;

static Map *loaded(Map *map)
{
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    return map;
}

static Map *parsed(int format, const char *a, const char *b, const char *c)
{
    char *text = text_format("format = %d; " ROAD "%s%s%s", format, a, b, c);
    Map *map = map_parse(text, &problems);
    free(text);
    return map;
}

static Map *with_card(const char *effect)
{
    char *card =
        text_format("cards = ({ name = \"c\"; %s },\n"
                    "  { name = \"big\"; kind = \"elite\";\n"
                    "    enemies = { times = { health = 3; }; }; });",
                    effect);
    Map *map = parsed(2, card, PIECES, WAVES);
    free(card);
    return hand_deal(map, (Deal){.cards = "c"}, &problems);
}

static const EnemyDef *enemy(const Map *map, const char *name)
{
    ck_assert_int_ge(map_find_enemy(map, name), 0);
    return &map->enemies.items[map_find_enemy(map, name)];
}

static uint64_t terms_of(Map *map)
{
    uint64_t terms = map_terms(loaded(map), 1);
    map_free(map);
    return terms;
}

static void assert_refused(const Map *map, const char *part)
{
    ck_assert_ptr_null(map);
    assert_contains(problems.lines[0], part);
    problems_clear(&problems);
}

TEST_EACH(giving_one_branch_keeps_the_other, 2)
{
    Map *map = loaded(
        parsed(_i + 1, "", "",
               "towers = ({ name = \"dart\"; upgrades = { a = (); }; });"));
    ck_assert_int_eq(map->towers.items[0].tiers[0], 0);
    ck_assert_int_eq(map->towers.items[0].tiers[1], TIERS);
    map_free(map);
}

TEST(a_tower_or_enemy_can_be_like_another_and_the_toolbox_is_chosen_by_name)
{
    Map *map = loaded(parsed(
        2, "towers = (\"zap\", \"dart\");",
        "more_towers = ({ name = \"frost\"; like = \"glue\"; cost = 7; });",
        "enemies = ({ name = \"egg\"; like = \"splitter\"; health = 1; });"));
    ck_assert_int_eq(map->towers.count, 3);
    ck_assert_str_eq(map->towers.items[0].name, "zap");
    const TowerDef *frost = &map->towers.items[2];
    ck_assert(frost->cost == 7 && frost->glyph == 'F');
    ck_assert_int_lt(frost->stats[1][0].gun.shot.slow, WHOLE);
    ck_assert_int_eq(enemy(map, "egg")->health, 1);
    ck_assert_int_eq(enemy(map, "egg")->brood, enemy(map, "splitter")->brood);
    map_free(map);
}

TEST(a_toolbox_holds_eighteen)
{
    Writer writer;
    fputs("towers = (\"dart\"); more_towers = (", writer_open(&writer));
    for (int count = 2; count <= TOOLBOX_SIZE + 1; count++) {
        fprintf(writer.out, "{ name = \"t%d\"; like = \"dart\"; },", count);
        fflush(writer.out);
        Map *map = parsed(2, writer.text, ");", "");
        if (count > TOOLBOX_SIZE)
            assert_refused(map, "the toolbox has 19 towers");
        else
            ck_assert_int_eq(loaded(map)->towers.count, count);
        map_free(map);
    }
    free(writer_close(&writer));
}

TEST(format_1_refuses_a_key_of_format_2)
{
    assert_refused(parsed(1, "more_towers = ();", "", ""),
                   "2: 'more_towers' needs format 2");
}

TEST(a_card_sets_then_multiplies_then_adds_and_stops_at_the_range)
{
    Map *map = loaded(with_card(
        "map = { adds = { gold = 5; lives = -99; }; times = { gold = 2; };"
        "        sets = { gold = 10; }; };"
        "powers = { only = \"zot\"; times = { cooldown = 0.5; }; };"));
    ck_assert_int_eq(map->balance.gold, 25);
    ck_assert_int_eq(map->balance.lives, 1);
    ck_assert_int_eq(map->powers.items[0].cooldown, 50);
    map_free(map);
}

TEST(multiplying_a_tower_holds_at_every_tier_and_arms_no_helper)
{
    Map *map = loaded(with_card(
        "towers = { times = { range = 0.333; shot = { damage = 0.5; }; };"
        "           adds = { cooldown = 5; }; };"
        "upgrades = { only = \"gun\"; times = { cost = 3; }; };"));
    const TowerDef *gun = &map->towers.items[0];
    ck_assert_int_eq(gun->stats[0][0].gun.shot.damage, 5);
    ck_assert_int_eq(gun->stats[1][0].gun.shot.damage, 8);
    ck_assert_int_eq(gun->stats[1][0].gun.cooldown, 15);
    ck_assert_int_eq(gun->stats[0][0].gun.range, 1332 * (TILE / WHOLE));
    ck_assert_int_eq(gun->upgrades[0][0].cost, 150);
    ck_assert_int_eq(map->towers.items[1].stats[0][0].gun.cooldown, 0);
    map_free(map);
}

TEST(a_card_changes_the_toolbox_before_it_patches_it)
{
    Map *map = loaded(with_card(
        "towers = { sets = { cost = 1; }; }; more_towers = (\"zap\");"
        "without = \"aid\"; arsenal = (); tiers = 1;"));
    ck_assert(map->towers.count == 2 && map->powers.count == 0);
    ck_assert_str_eq(map->towers.items[1].name, "zap");
    ck_assert_int_eq(map->towers.items[1].cost, 1);
    ck_assert_int_eq(map->towers.items[1].tiers[0], 1);
    map_free(map);
}

TEST(a_card_makes_elites_of_the_chosen_groups_of_the_chosen_waves)
{
    Map *map = loaded(with_card(
        "waves = { from = 2; where = { boss = false; }; elite = \"big\";"
        "          times = { count = 1.5; }; };"));
    const EnemyDef *big = enemy(map, "big-imp");
    ck_assert(big->elite && big->health == 30 && !enemy(map, "imp")->elite);
    ck_assert_int_eq(big->base, map_find_enemy(map, "imp"));
    const Group *second = map->waves.items[1].groups.items;
    ck_assert(&map->enemies.items[second[0].enemy] == big);
    ck_assert(second[0].count == 6 && second[1].count == 1);
    ck_assert_int_eq(map->waves.items[0].groups.items[0].enemy, big->base);
    map_free(map);
}

TEST(a_card_multiplies_the_score_of_a_game)
{
    int64_t scores[2];
    for (int i = 0; i < 2; i++) {
        scene_begin(loaded(with_card(i ? "score = 1.5;" : "")), NORMAL, 1);
        then("build gun 3 4|build gun 5 4|wave|run|wave|run");
        ck_assert_int_eq(world->outcome, WON);
        scores[i] = world->score;
    }
    ck_assert_int_eq(2 * scores[1], 3 * scores[0]);
}

static const struct {
    const char *effect, *says;
} WRONG[] = {
    {"towrs = {};", "2: unknown key 'towrs'; did you mean 'towers'?"},
    {"towers = { only = \"gnu\"; };", "2: unknown tower \"gnu\""},
    {"enemies = { only = [\"imp\", \"omp\"]; };", "unknown enemy \"omp\""},
    {"commanders = { only = \"wich\"; };", "did you mean \"witch\""},
    {"abilities = { only = \"wich\"; };", "unknown commander \"wich\""},
    {"enemies = { times = { flies = 2; }; };",
     "not a number, so it can't be multiplied"},
    {"enemies = { sets = { name = \"x\"; }; };", "can't change or compare"},
    {"enemies = { adds = { helth = 1; }; };", "did you mean 'health'?"},
    {"enemies = 3;", "'enemies' needs a group"},
    {"waves = { elite = \"bog\"; };", "unknown card \"bog\"; did you mean"},
    {"waves = { elite = \"c\"; };", "can't make an elite"},
    {"without = [\"gun\", \"aid\"];", "can't go on this map: 'towers' has 0"},
    {"enemies = { only = \"imp\"; adds = { splits = 2; }; };",
     "can't go on this map: 'brood' is missing"},
};

TEST_EACH(a_wrong_card_is_refused_with_its_cause, LENGTH(WRONG))
{
    assert_refused(with_card(WRONG[_i].effect), WRONG[_i].says);
}

TEST(an_elite_that_no_record_could_hold_is_refused)
{
    assert_refused(
        parsed(2,
               "cards = ({ name = \"half\"; enemies = {"
               "  sets = { gun = { range = 3; }; }; }; });",
               "waves = ({ groups = ({ enemy = \"walker\"; count = 1;"
               "                       elite = \"half\"; }); });",
               ""),
        "makes an invalid elite");
}

static Map *dealt(Deal deal)
{
    return hand_deal(
        parsed(2,
               "challenges = ({ name = \"A\"; }, { name = \"B\"; });"
               "cards = ({ name = \"gem\"; kind = \"relic\"; });",
               PIECES, WAVES),
        deal, &problems);
}

TEST(a_wrong_deal_is_refused_with_its_cause)
{
    assert_refused(dealt((Deal){.cards = "swfit"}), "did you mean 'swift'?");
    assert_refused(dealt((Deal){.cards = "fog,FOG"}), "named twice");
    assert_refused(dealt((Deal){0, "gem", true, NULL}), "only modifiers");
    assert_refused(hand_deal(catalog_open("classic", &problems),
                             (Deal){.challenge = 1}, &problems),
                   "no challenges");
    assert_refused(hand_deal(catalog_open("sortie", &problems),
                             (Deal){.cards = "fog"}, &problems),
                   "no cards");
    assert_refused(parsed(2, "played = { under = \"0\"; };", "", ""),
                   "only a record");
}

TEST(modifiers_share_a_board_and_all_else_has_its_own)
{
    static const Deal APART[] = {{0},
                                 {.cards = "fog"},
                                 {.challenge = 1},
                                 {.challenge = 2},
                                 {1, "fog", false, NULL},
                                 {.cards = "fog,gem"}};
    for (int i = 0; i < LENGTH(APART); i++)
        for (int j = 0; j < i; j++)
            ck_assert(terms_of(dealt(APART[i])) != terms_of(dealt(APART[j])));
    ck_assert(terms_of(dealt(APART[1])) ==
              terms_of(dealt((Deal){.cards = "swift, horde"})));
}

TEST(the_terms_of_format_2_leave_out_what_is_only_shown)
{
    uint64_t plain = terms_of(parsed(2, "", "", ""));
    ck_assert(
        plain ==
        terms_of(parsed(2, "about = \"x\"; theme = \"frost\";",
                        "enemies = ({ name = \"walker\"; glyph = \"w\";"
                        "             colour = \"red\"; counter = \"y\"; });",
                        "more_towers = ({ name = \"dart\"; about = \"z\";"
                        "                 colour = \"red\"; });")));
    ck_assert(plain != terms_of(parsed(2, "gold = 1;", "", "")));
}

static const char *const ANY_MAP[] = {"classic", "meadow", "random:7",
                                      "campaign:1"};

/* What differs is more than its name and its score. */
static bool changes_play(const char *name, const Card *card)
{
    Map *plain = loaded(catalog_open(name, &problems));
    Map *map = loaded(hand_deal(catalog_open(name, &problems),
                                (Deal){.cards = card->name}, &problems));
    map->hand = plain->hand;
    map->balance.score = plain->balance.score;
    plain->format = map->format;
    return terms_of(map) != terms_of(plain);
}

TEST_EACH(each_modifier_tells_on_any_map_and_all_go_together, LENGTH(ANY_MAP))
{
    Map *map = loaded(catalog_open(ANY_MAP[_i], &problems));
    map_offer_cards(map);
    Writer names;
    writer_open(&names);
    int count = 0;
    EACH (const Card, card, map->cards) {
        if (card->kind != CARD_MODIFIER)
            continue;
        ck_assert_msg(changes_play(ANY_MAP[_i], card), "%s", card->name);
        ck_assert_int_gt(card->score, WHOLE);
        fprintf(names.out, "%s%s", count++ ? "," : "", card->name);
    }
    ck_assert_int_ge(count, 10);
    char *all = writer_close(&names);
    map = loaded(hand_deal(map, (Deal){0, all, true, NULL}, &problems));
    ck_assert_str_eq(map->hand.cards, all);
    free(all);
    map_free(map);
}

/* The game doesn't try its own cards each time that it starts. */
TEST(the_standard_cards_pass_the_checks_of_anyones)
{
    Map *standard = loaded(parsed(2, "", "", ""));
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Card, card, standard->cards)
        fprintf(out, "{ %s },\n", card->text);
    char *cards = writer_close(&writer);
    map_free(loaded(parsed(2, "cards = (", cards, ");")));
    free(cards);
    map_free(standard);
}

TEST(the_editor_keeps_cards_and_a_groups_elite_when_it_rewrites_the_waves)
{
    static const char TEXT[] =
        "format = 2; " ROAD "challenges = ({ name = \"Kept\"; });\n"
        "waves = ({ groups = ({ enemy = \"walker\"; elite = \"champion\";"
        "                       count = 1; }); });\n";
    Map *old = loaded(map_parse(TEXT, &problems));
    Map *map = loaded(map_parse(TEXT, &problems));
    map->waves.items[0].groups.items[0].count = 9;
    char *text = map_text_update(TEXT, old, map);
    assert_contains(text, "name = \"Kept\"");
    ck_assert(terms_of(map_parse(text, &problems)) == terms_of(map));
    map_free(old);
    free(text);
}
