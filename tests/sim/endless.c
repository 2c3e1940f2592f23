/* Endless play in format 2: mixed waves, and ranks. */
#include "content/load.h"
#include "sim/scene.h"
#include "sim/wave.h"

static void begin_standard(uint64_t seed)
{
    Problems problems = {0};
    Map *map = map_parse("format = 2; name = \"x\"; entry = [0, 0]; "
                         "exit = [29, 5];",
                         &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    scene_begin(map, NORMAL, seed);
}

static int64_t strength_of(int number)
{
    Mix room;
    const Wave *wave = wave_at(world, number, &room);
    int64_t strength = 0;
    EACH (const Group, group, wave->groups)
        strength += group->count *
                    map_family_bounty(world->map, group->enemy) *
                    wave_toughness(world, number, group);
    return strength;
}

TEST_EACH(each_mixed_wave_is_harder_than_any_of_the_maps, 5)
{
    begin_standard((uint64_t)_i);
    int last = world->map->waves.count;
    int64_t least = 0;
    for (int number = 1; number <= last; number++)
        least = MAX(least, strength_of(number));
    for (int number = last + 1; number <= last + 40; number++) {
        ck_assert_int_gt(strength_of(number), least);
        least = amount_scale(least, world->map->balance.growth - 10);
    }
}

TEST_EACH(elites_and_bosses_come_on_time, 5)
{
    begin_standard((uint64_t)_i);
    for (int beyond = 1; beyond <= 30; beyond++) {
        Mix room;
        const Wave *wave =
            wave_at(world, world->map->waves.count + beyond, &room);
        int elites = 0;
        int bosses = 0;
        EACH (const Group, group, wave->groups) {
            const EnemyDef *def = &world->map->enemies.items[group->enemy];
            elites += def->elite != 0;
            bosses += def->boss;
            ck_assert(def->elite || def->joins <= beyond ||
                      wave_first_with(world->map, group->enemy));
        }
        ck_assert_int_eq(elites, MIN(beyond / 4, 3));
        ck_assert_int_eq(bosses, beyond % 5 == 0);
    }
}

static uint64_t hash_of_wave(int number)
{
    Mix room;
    wave_at(world, number, &room);
    return hash_bytes(room.groups, sizeof room.groups);
}

TEST(the_seed_alone_decides_a_mixed_wave)
{
    begin_standard(7);
    uint64_t hash = hash_of_wave(23);
    ck_assert_uint_ne(hash_of_wave(24), hash);
    then("wave|wait 100");
    random_next(&world->random);
    ck_assert_uint_eq(hash_of_wave(23), hash);
    begin_standard(8);
    ck_assert_uint_ne(hash_of_wave(22), hash);
    ck_assert_uint_ne(hash_of_wave(23), hash);
}

TEST(a_map_with_one_kind_and_no_bounty_still_mixes)
{
    PLAY(.map = "format = 2; mixes = true; lives = 99;",
         .script = "endless|wave|run|wave|run");
    EXPECT("clear", "wave", "1 2");
    EXPECT("spawn", "kind", "imp imp imp imp");
}

#define RANKS \
    .map = "format = 2; rank_cost = 200; rank_damage = 0.5;", \
    .posts = "imp 6 5", .shot = "damage = 10; burn = 4;", \
    .gun = "cooldown = 100; upgrades = { a = ({ name = \"A\"; cost = 1; " \
           "adds = { range = 1; }; }); };"

TEST(a_tower_at_its_top_buys_ranks_at_a_rising_price_in_endless_play)
{
    PLAY(RANKS, .script = "build gun 5 5|upgrade 5 5 a|upgrade 5 5 a|endless|"
                          "upgrade 5 5 a|upgrade 5 5 b|upgrade 5 5 a");
    EXPECT("refused", "why", "maxed gold");
    EXPECT("rank", "rank", "1 2");
    ck_assert_int_eq(world->gold, 1000 - 101 - 200 - 400);
    then("wave|wait 40");
    EXPECT("hit", "damage", "20");
    EXPECT("burn", "damage", "8");
}

TEST(ranks_wait_for_the_last_upgrade_and_need_damage)
{
    PLAY(RANKS, .aid = "boost = 2;",
         .script = "endless|build gun 5 5|upgrade 5 5 b|build aid 1 1|"
                   "upgrade 1 1 a");
    EXPECT("refused", "why", "maxed maxed");
}

TEST_EACH(a_script_may_ask_for_endless_waves_just_after_its_win, 2)
{
    PLAY(.script = _i ? "wave|run|endless|wave|wait 5"
                      : "wave|wait 9999|endless|wave|wait 5");
    EXPECT("wave", "tick wave", "0:1 290:2");
    ck_assert_int_eq(world->tick, 295);
}
