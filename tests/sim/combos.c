/* What a tower gains by its victim, its place and its kills. */
#include "sim/combos.h"

#include "sim/scene.h"

#define SECOND "format = 2;"
#define HARD_HIT "damage = 100;"

TEST(a_bonus_holds_above_three_quarters_or_below_half_and_not_at_them)
{
    PLAY(.map = SECOND, .posts = "imp 7 5", .imp = "health = 80;",
         .shot = "damage = 10; bonus = { whole = 1; hurt = 0.5; };",
         .script = "build gun 7 4|wave|wait 45");
    EXPECT("hit", "damage health", "20:60 10:50 10:40 10:30 15:15");
}

TEST(an_elite_is_as_mighty_as_a_boss)
{
    const ByVictim shares = {.when = {[VICTIM_MIGHTY] = 300}};
    const EnemyDef kinds[] = {{.boss = true}, {.elite = true}, {.armour = 0}};
    for (int i = 0; i < LENGTH(kinds); i++)
        ck_assert_int_eq(combos_share(&shares, &(Enemy){.def = &kinds[i]}),
                         i < 2 ? 300 : 0);
}

static int standing(void)
{
    return combos_place_bonus(world, world->towers.items);
}

TEST(a_tower_gains_by_four_of_its_kin_at_most)
{
    PLAY(.map = SECOND, .gun = "beside = { kin = 0.1; };",
         .script = "build gun 7 2|build gun 6 2|build gun 8 2|build gun 7 1");
    ck_assert_int_eq(standing(), 300);
    then("build gun 7 3|build gun 6 1|build gun 8 1");
    ck_assert_int_eq(standing(), 400);
}

TEST(each_other_kind_counts_once_and_ends_being_alone)
{
    PLAY(.map = SECOND, .gun = "beside = { others = 0.2; alone = 0.5; };",
         .script = "build gun 7 2|build aid 10 2");
    ck_assert_int_eq(standing(), 500);
    then("build aid 9 2|build aid 6 2");
    ck_assert_int_eq(standing(), 200);
}

TEST(a_wall_is_no_neighbour)
{
    PLAY(.map = SECOND, .gun = "beside = { alone = 0.5; };",
         .aid = "wall = true;", .script = "build gun 7 2|build aid 7 1");
    ck_assert_int_eq(world->towers.count, 2);
    ck_assert_int_eq(standing(), 500);
}

TEST(a_burst_strikes_for_a_share_of_the_dead_and_can_burst_again)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, orc 8 5, imp 9 5",
         .orc = "health = 40;", .shot = HARD_HIT,
         .gun = "cooldown = 99; kill = { bursts = { any = 0.5; }; };",
         .script = "build gun 7 4|wave|wait 5");
    EXPECT("hit", "enemy health", "1:0 2:0 3:80");
}

TEST(a_kill_can_reload_its_tower)
{
    PLAY(.map = SECOND, .posts = "imp 7 5, imp 8 5", .shot = HARD_HIT,
         .gun = "cooldown = 99; kill = { reloads = true; };",
         .script = "build gun 7 4|wave|wait 10");
    EXPECT("kill", "enemy", "1 2");
}
