/* What a picture must tell of the pieces, in every manner. */
#include "render/pieces.h"

#include "render/picture.h"
#include "sim/enemy.h"

#define ROAD_KEYS "routes = ({ points = ([5, 5], [25, 5]); });"

static const Tile POST = {5, 5};

/* One enemy, that has just come in at POST and all but stands still. */
static Enemy *post(const char *name, const char *more_keys)
{
    char *keys = text_format(
        ROAD_KEYS
        "enemies = ({ name = \"%s\"; speed = 0.01; health = 90; });"
        "waves = ({ groups = ({ enemy = \"%s\"; count = 1; }); });%s",
        name, name, more_keys);
    picture_play(keys);
    free(keys);
    then("wave | wait 1");
    ck_assert_int_eq(world->enemies.count, 1);
    return &world->enemies.items[0];
}

static void assert_all_differ(const Board *pictures, int count, Tile tile)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            ck_assert_msg(
                picture_differences(&pictures[i], &pictures[j], tile, 2) > 0,
                "pictures %d and %d are alike", j, i);
}

TEST_EACH(the_whole_the_hurt_and_the_dying_differ, MANNERS)
{
    static const char *const KINDS[] = {"walker", "healer", "flyer", "queen"};
    for (int kind = 0; kind < LENGTH(KINDS); kind++) {
        Enemy *enemy = post(KINDS[kind], "");
        Board pictures[3];
        for (int i = 0; i < 3; i++) {
            enemy->health = (int[]){90, 45, 1}[i];
            pictures[i] = picture_take(_i);
        }
        assert_all_differ(pictures, 3, POST);
    }
}
END_TEST

TEST_EACH(slowed_burning_and_shielded_differ, MANNERS)
{
    Board pictures[4];
    for (int i = 0; i < 4; i++) {
        Enemy *enemy = post("walker", "");
        if (i == 1)
            enemy_slow(enemy, WHOLE / 2, 0);
        enemy->burn_ticks = i == 2;
        enemy->covered = i == 3;
        pictures[i] = picture_take(_i);
    }
    assert_all_differ(pictures, 4, POST);
}
END_TEST

TEST_EACH(one_that_is_out_of_reach_is_still_seen, MANNERS)
{
    Enemy *enemy = post("walker", "");
    Board pictures[4];
    for (int i = 0; i < 4; i++) {
        enemy->away = i > 0;
        enemy->is_carried = i == 2;
        enemy->hidden = i == 3;
        pictures[i] = picture_take(_i);
    }
    assert_all_differ(pictures, 4, POST);
}
END_TEST

TEST_EACH(a_boss_is_several_cells, MANNERS)
{
    Enemy *boss = post("titan", "");
    picture_wait(60); /* for its entrance to pass */
    Board with = picture_take(_i);
    boss->hidden = true;
    Board without = picture_take(_i);
    ck_assert_int_ge(picture_differences(&with, &without, POST, 2),
                     5 * with.scale);
}
END_TEST

TEST(every_standard_piece_has_a_sprite_of_its_own)
{
    picture_play(ROAD_KEYS "more_towers = (\"wall\");");
    const Map *map = world->map;
    EACH (const EnemyDef, def, map->enemies) {
        ck_assert_msg(def->picture.height > 0, "%s has none", def->name);
        for (const EnemyDef *other = map->enemies.items; other < def; other++)
            ck_assert(def->elite || memcmp(&def->picture, &other->picture,
                                           sizeof(Sprite)) != 0);
    }
    EACH (const TowerDef, def, map->towers) {
        ck_assert_msg(def->picture.height > 0, "%s has none", def->name);
        for (const TowerDef *other = map->towers.items; other < def;
             other++) {
            ck_assert_int_ne(def->hue, other->hue);
            ck_assert(memcmp(&def->picture, &other->picture, sizeof(Sprite)));
        }
    }
}
END_TEST

TEST_EACH(each_tier_of_a_tower_differs, MANNERS)
{
    picture_play(ROAD_KEYS);
    then("build dart 9 9");
    Board pictures[TIERS + 1];
    for (int tier = 0; tier <= TIERS; tier++) {
        pictures[tier] = picture_take(_i);
        then("upgrade 9 9 a");
    }
    assert_all_differ(pictures, TIERS + 1, (Tile){9, 9});
}
END_TEST

TEST(a_sprite_faces_the_way_that_it_goes_or_aims)
{
    enum { LARGE_RICH = 1 };
    Enemy *enemy = post("gunner", "");
    then("build cannon 15 15 | upgrade 15 15 a");
    world->towers.items[0].aim = (Vec){TILE, 0};
    Board east = picture_take(LARGE_RICH);
    enemy->leg.heading.x *= -1;
    enemy->leg.along *= -1;
    world->towers.items[0].aim.x *= -1;
    Board west = picture_take(LARGE_RICH);
    ck_assert_int_gt(picture_differences(&east, &west, POST, 1), 0);
    ck_assert_int_gt(picture_differences(&east, &west, (Tile){15, 15}, 1), 0);
}
END_TEST

/* A frame at four times the speed is four ticks. */
TEST_EACH(a_beam_an_arc_and_a_blast_outlast_a_fast_frame, MANNERS)
{
    static const char *const TOWERS[] = {"rail", "zap", "cannon"};
    for (int i = 0; i < LENGTH(TOWERS); i++) {
        const Enemy *enemy = post("walker", "");
        then("build %s 5 8", TOWERS[i]);
        for (int left = 200; enemy->health == 90 && left > 0; left--)
            picture_wait(1);
        picture_wait(4);
        Board during = picture_take(_i);
        picture_wait(5);
        Board after = picture_take(_i);
        ck_assert_msg(picture_differences(&during, &after, POST, 3) > 1, "%s",
                      TOWERS[i]);
    }
}
END_TEST

TEST_EACH(a_kill_shows_its_gold_and_a_leak_its_lives, MANNERS)
{
    picture_play("routes = ({ points = ([5, 5], [15, 5]); });"
                 "enemies = ({ name = \"imp\"; health = 1; speed = 9;"
                 "             bounty = 37; lives = 6; });"
                 "waves = ({ groups = ({ enemy = \"imp\"; count = 2;"
                 "                       gap = 5; }); });"
                 "towers = ({ name = \"spikes\"; uses = 1; },"
                 "          { name = \"dart\"; });"
                 "strict_sales = false;");
    then("build spikes 12 5 | build dart 12 4 | wave");
    world->towers.items[1].cooldown = 1000; /* it is only in the way */
    int lives = world->lives;
    for (int left = 100; world->lives == lives && left > 0; left--)
        picture_wait(1);
    Board board = picture_take(_i);
    ck_assert(picture_says(&board, "+37"));
    ck_assert(picture_says(&board, "-6"));
}
END_TEST

TEST_EACH(every_tile_that_a_blow_will_strike_is_marked, MANNERS)
{
    picture_play(ROAD_KEYS);
    then("build dart 9 9");
    Board before = picture_take(_i);
    Blow blow = {.tile = {10, 9}, .ticks = 70, .radius = 2 * TILE};
    ARRAY_PUSH(world->blows, blow);
    Board after = picture_take(_i);
    for (Tile tile = {.y = 7}; tile.y <= 11; tile.y++)
        for (tile.x = 7; tile.x <= 13; tile.x++)
            ck_assert_int_eq(
                picture_differences(&before, &after, tile, 0) > 0,
                within(tile_centre(tile), tile_centre(blow.tile), 2 * TILE));
    ck_assert(picture_says(&after, "3s"));
}
END_TEST

TEST_EACH(a_power_is_seen_falling_and_lasting, MANNERS)
{
    post("walker", "powers = (\"blaze\");");
    Board pictures[3] = {picture_take(_i)};
    then("power blaze 15 12");
    pictures[1] = picture_take(_i);
    picture_wait(40);
    pictures[2] = picture_take(_i);
    assert_all_differ(pictures, 3, (Tile){15, 12});
}
END_TEST
