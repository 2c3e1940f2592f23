/* Over many hits, damage is what the numbers say, however small each hit. */
#include "base/phrase.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "sim/scene.h"

#define EXACT "format = 2; exact_damage = true;"

static int64_t health_lost(void)
{
    const Enemy *enemy = &world->enemies.items[0];
    return enemy->full_health - enemy->health;
}

/* What a gun does in 1,000 ticks, in which it hits 100 times. */
static const struct {
    const char *imp, *orc, *gun, *shot, *aid;
    int exact, rounded;
} BONUSES[] = {
    /* The first hit comes before the enemy is exposed, or hardens. */
    {.shot = "damage = 3; expose = 1.15;", .exact = 344, .rounded = 300},
    {.imp = "hardens = 0.6;", .exact = 40, .rounded = 100},
    {.imp = "resists = \"sharp\";",
     .shot = "damage = 3;",
     .exact = 150,
     .rounded = 200},
    {.orc = "covers = 0.3; cover_range = 5;", .exact = 70, .rounded = 100},
    {.shot = "bonus = { any = 0.5; };", .exact = 150, .rounded = 200},
    {.gun = "beside = { others = 0.18; };", .exact = 118, .rounded = 100},
    {.aid = "lends = 0.3;",
     .shot = "damage = 2;",
     .exact = 260,
     .rounded = 300},
    {.imp = "armour = 2;",
     .aid = "lends = 0.1;",
     .shot = "damage = 3;",
     .exact = 130,
     .rounded = 100},
    /* A burn strikes 33 times. */
    {.aid = "lends = 0.5;",
     .shot = "damage = 0; burn = 1;",
     .exact = 49,
     .rounded = 66},
    /* Firing 20% faster gives 300 hits in place of 250. */
    {.aid = "boost = 1.2;",
     .gun = "cooldown = 4;",
     .exact = 301,
     .rounded = 334},
};

static void play_bonus(int row, const char *map)
{
    PLAY(.map = map, .posts = "imp 6 5, orc 10 5",
         .imp = phrase("health = 9999; %s",
                       BONUSES[row].imp ? BONUSES[row].imp : "")
                    .text,
         .orc = BONUSES[row].orc, .gun = BONUSES[row].gun,
         .shot = BONUSES[row].shot, .aid = BONUSES[row].aid,
         .aid_shot = "damage = 0;",
         .script = "build gun 5 5|build aid 4 5|wave|wait 1000");
}

TEST_EACH(a_bonus_or_reduction_counts_in_full, LENGTH(BONUSES))
{
    play_bonus(_i, EXACT);
    ck_assert_int_eq(health_lost(), BONUSES[_i].exact);
    then("wait 11");
    scene_expect_resumable(100);
}

TEST_EACH(the_map_of_an_older_record_rounds_each_hit, LENGTH(BONUSES))
{
    play_bonus(_i, "format = 2;");
    ck_assert_int_eq(health_lost(), BONUSES[_i].rounded);
}

TEST(healing_counts_in_full_and_no_more)
{
    /* 2% of 20 is 0.4 a second, after one hit of 15. */
    PLAY(.map = EXACT, .posts = "imp 6 5",
         .imp = "health = 20; regen = 0.02;", .gun = "cooldown = 9999;",
         .shot = "damage = 15;", .script = "build gun 5 5|wave|wait 310");
    ck_assert_int_eq(health_lost(), 11);
    then("wait 1500");
    ck_assert_int_eq(health_lost(), 0);
    ck_assert_int_eq(world->enemies.items[0].scratched, 0);
}

TEST(a_burst_keeps_its_fraction)
{
    PLAY(.map = EXACT, .posts = "imp 6 5, orc 7 5", .imp = "health = 1;",
         .gun = "kill = { bursts = { any = 0.45; }; };",
         .script = "build gun 5 5|wave|wait 2");
    ck_assert_int_eq(world->enemies.items[0].scratched, 450);
}

/* A user's map, which has `exact_damage` without asking for it. */
static const char CARDS_MAP[] =
    "format = 2; name = \"m\"; routes = ({ points = ([6, 5], [7, 5]); });"
    "enemies = ({ name = \"post\"; health = 9999; speed = 0.001; });"
    "waves = ({ groups = ({ enemy = \"post\"; count = 1; }); });"
    "towers = ({ name = \"gun\"; cost = 1; range = 4; cooldown = 4;"
    "  shot = { damage = 1; speed = 30; reach = 9; };"
    "  upgrades = { a = ({ name = \"u\"; cost = 1;"
    "                      adds = { shot = { damage = 1; }; }; }); }; });"
    "cards = ("
    "  { name = \"more\"; towers = { times = { shot = { damage = 1.3; }; }; "
    "}; },"
    "  { name = \"less\"; towers = { times = { shot = { damage = 0.2; }; }; "
    "}; },"
    "  { name = \"fast\"; towers = { times = { cooldown = 0.9; }; }; },"
    "  { name = \"set\"; towers = { sets = { shot = { damage = 2; }; }; }; "
    "});";

/* With no card, the gun does 1 damage 250 times. */
static const struct {
    const char *cards, *upgrade;
    int lost;
} CARDS[] = {{"more", "", 325}, {"more", "upgrade 5 5 a", 650},
             {"less", "", 50},  {"more,less", "", 65},
             {"fast", "", 278}, {"more,set", "", 500}};

TEST_EACH(a_card_that_multiplies_counts_in_full, LENGTH(CARDS))
{
    Problems problems = {0};
    Map *map = hand_deal(map_parse(CARDS_MAP, &problems),
                         (Deal){.cards = CARDS[_i].cards}, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    scene_begin(map, NORMAL, 1);
    then("build gun 5 5|%s|wave|wait 1000", CARDS[_i].upgrade);
    ck_assert_int_eq(health_lost(), CARDS[_i].lost);
}

/* Without cards, 100 mites have 100 health and pay 100 gold. */
static const char MITES_MAP[] =
    "format = 2; name = \"m\"; routes = ({ points = ([6, 5], [7, 5]); });"
    "gold = 1; reward = 0; raise = 0; interest = 0; toughness = %s;"
    "enemies = ({ name = \"mite\"; health = 1; bounty = 1; speed = 0.001; });"
    "waves = ({ groups = ({ enemy = \"mite\"; count = 100; gap = 1; }); });"
    "towers = ({ name = \"gun\"; cost = 1; range = 4; cooldown = 1;"
    "  shot = { damage = 9; speed = 30; reach = 9; }; });"
    "cards = ({ name = \"fat\"; enemies = { times = { health = 1.3; }; }; "
    "});";

static const struct {
    const char *toughness, *cards;
    int health, gold;
} MITES[] = {{"1.4", "swift", 100, 100},    {"1", "sturdy", 115, 100},
             {"1.4", "sturdy", 115, 100},   {"1", "fat", 130, 100},
             {"1", "headhunter", 100, 150}, {"1", "greed", 120, 250}};

TEST_EACH(a_card_changes_health_and_bounty_by_what_it_says, LENGTH(MITES))
{
    Problems problems = {0};
    char *text = text_format(MITES_MAP, MITES[_i].toughness);
    Map *map = hand_deal(map_parse(text, &problems),
                         (Deal){.cards = MITES[_i].cards}, &problems);
    free(text);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    scene_begin(map, NORMAL, 1);
    then("wave|wait 110");
    int64_t health = 0;
    EACH (const Enemy, enemy, world->enemies)
        health += enemy->health;
    ck_assert_int_eq(health, MITES[_i].health);
    then("build gun 5 5|wait 51");
    scene_expect_resumable(5);
    then("run");
    ck_assert_int_eq(world->gold, MITES[_i].gold);
}
