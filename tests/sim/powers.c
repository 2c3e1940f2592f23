/* Powers: when they can be used, where they land, and what lasts. */
#include "session/state.h"
#include "sim/enemy.h"
#include "sim/scene.h"

#define POWER(keys) "format = 2; powers = ( { name = \"p\"; " keys " } );"
#define BOMB(keys) POWER(keys " shot = { damage = 10; };")

TEST(a_power_starts_ready_and_needs_a_wave)
{
    PLAY(.map = BOMB("cooldown = 50; radius = 1;"),
         .script = "power p 3 3|wave|power p 30 3|power P 3 3|power p 3 3");
    EXPECT("refused", "why", "calm bounds cooldown");
    ck_assert(strstr(trace(), "tick=0 event=power kind=p x=3 y=3\n"));
}

TEST(it_is_ready_again_after_exactly_its_cooldown)
{
    PLAY(.map = BOMB("cooldown = 50; radius = 1;"),
         .script = "wave|wait 7|power p 3 3|wait 49|power p 3 3|wait 1|"
                   "power p 3 3");
    EXPECT("refused", "tick why", "56:cooldown");
    EXPECT("power", "tick", "7 57");
}

/* Wave 1 runs in ticks 1 to 290, so 40 of the 50 are left. */
TEST(only_ticks_of_a_wave_count_toward_it)
{
    PLAY(.map = BOMB("cooldown = 50; delay = 30; radius = 1;"), .waves = 2,
         .script = "wave|wait 280|power p 3 3|wait 720|power p 3 3|wave|"
                   "wait 39|power p 3 3|wait 1|power p 3 3");
    EXPECT("clear", "tick", "290");
    EXPECT("land", "tick", "310");
    EXPECT("refused", "tick why", "1000:calm 1039:cooldown");
    EXPECT("power", "tick", "280 1040");
}

TEST(each_power_has_its_own_cooldown)
{
    PLAY(.map =
             "format = 2; powers = ("
             "{ name = \"a\"; cooldown = 9; radius = 1; reveals = true; },"
             "{ name = \"b\"; cooldown = 9; radius = 1; reveals = true; });",
         .script = "wave|power a 1 1|power b 1 1|power b 1 1");
    EXPECT("power", "kind", "a b");
}

/* After tick t the imp is at t / 10: on the rim at ticks 80 and 120. */
TEST(it_lands_after_its_delay_on_those_who_are_then_within_its_radius)
{
    static const struct {
        int used;
        const char *hits;
    } CASES[] = {{64, ""}, {65, "80:10"}, {105, "120:10"}, {106, ""}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        PLAY(.map = BOMB("cooldown = 99; delay = 15; radius = 2;"));
        then("wave|wait %d|power p 10 5|run", CASES[i].used);
        EXPECT("hit", "tick damage", CASES[i].hits);
    }
}

TEST(it_strikes_every_enemy_once_and_pays_their_bounties)
{
    PLAY(.map = BOMB("cooldown = 99; radius = 2;"),
         .posts = "imp 7 5, orc 8 6, imp 9 7, imp 10 5",
         .imp = "health = 10; bounty = 3;",
         .orc = "flies = true; blinks = true; armour = 4;",
         .script = "wave|wait 1|power p 7 5|wait 9");
    EXPECT("hit", "enemy damage", "1:10 2:6");
    EXPECT("kill", "tick bounty", "2:3");
    ck_assert_int_eq(world->dealt[0], 0);
}

TEST(it_reaches_an_enemy_that_is_yet_to_step_on_the_board)
{
    PLAY(.map = BOMB("cooldown = 9; radius = 1;") "routes = "
                                                  "( { points = ([-1, 5], "
                                                  "[29, 5]); } );",
         .script = "wave|power p 0 5|wait 1");
    EXPECT("hit", "tick", "1");
}

TEST(its_damage_rises_with_the_waves)
{
    PLAY(.map = BOMB("cooldown = 9; radius = 2; raise = 4;"), .waves = 3,
         .script = "wave|power p 0 5|run|wave|run|wave|power p 0 5|run");
    EXPECT("hit", "damage", "10 18");
}

TEST(a_frost_slows_for_its_time)
{
    PLAY(.map = POWER("cooldown = 9; radius = 2;"
                      "shot = { slow = 0.5; lasts = 40; };"),
         .script = "wave|power p 0 5|run");
    EXPECT("leak", "tick", "310");
}

TEST(a_blaze_strikes_again_while_it_lasts)
{
    PLAY(.map = BOMB("cooldown = 9; radius = 2; every = 10; lasts = 25;"),
         .posts = "imp 7 5", .script = "wave|power p 7 5|wait 99");
    EXPECT("hit", "tick", "1 11 21");
    EXPECT("fade", "tick broken", "26:0");
}

TEST(an_overdrive_hastens_the_towers_in_it_while_it_lasts)
{
    PLAY(.map = POWER("cooldown = 9; radius = 1; boost = 2; lasts = 20;"),
         .posts = "imp 7 5",
         .script = "build gun 7 4|wave|wait 2|power p 7 3|wait 45");
    EXPECT("fire", "tick", "1 7 12 17 22 27 37 47");
    then("power p 7 2|wait 21");
    EXPECT("fire", "tick", "1 7 12 17 22 27 37 47 57 67");
}

TEST(a_barricade_holds_walkers_until_they_break_it)
{
    const char *map = POWER("cooldown = 9; radius = 0.5; holds = 60;");
    const char *script = "wave|power p 10 5|run";
    PLAY(.map = map, .script = script);
    EXPECT("fade", "tick broken", "154:1");
    EXPECT("leak", "tick", "350");

    PLAY(.map = map, .script = script, .imp = "lives = 3;",
         .group = "count = 2; gap = 0;");
    EXPECT("leak", "tick", "300 300");

    PLAY(.map = map, .script = script, .imp = "flies = true;", .waves = 2);
    EXPECT("leak", "tick", "290");
    then("wait 5");
    EXPECT("fade", "tick broken", "291:0");
}

TEST(one_that_is_carried_passes_over_a_barricade)
{
    PLAY(.map = POWER("cooldown = 9; radius = 0.5; holds = 60;"),
         .imp = "carried = 0.5;", .script = "wave|power p 10 5|run");
    EXPECT("leak", "tick", "290");
}

TEST(a_flare_shows_the_hidden_and_lengthens_range)
{
    PLAY(.map = POWER("cooldown = 9; radius = 3; reveals = true; extend = 1;"
                      "lasts = 3;"),
         .imp = "blinks = true;",
         .script = "build gun 1 7|wave|wait 6|power p 1 5");
    ck_assert(!enemy_is_visible(world, world->enemies.items));
    then("wait 3");
    ck_assert(enemy_is_visible(world, world->enemies.items));
    ck_assert_int_eq(world->towers.items[0].range, 5L * TILE);
    then("wait 1");
    ck_assert(!enemy_is_visible(world, world->enemies.items));
    ck_assert_int_eq(world->towers.items[0].range, 4L * TILE);
}

TEST(a_ward_lifts_a_stun_and_keeps_off_the_next)
{
    PLAY(.map = POWER("cooldown = 9; radius = 1; shields = true;"),
         .posts = "imp 7 5",
         .imp = "gun = { range = 3; cooldown = 20;"
                "shot = { speed = 30; reach = 3; stun = 500; }; };",
         .script = "build gun 7 4|wave|wait 5|power p 7 4|wait 20");
    EXPECT("stun", "ticks", "500 0");
    ck_assert_int_eq(world->towers.items[0].stunned, 0);
}

TEST(a_game_saved_at_any_tick_of_a_power_goes_on_the_same)
{
    for (int ticks = 0; ticks < 60; ticks += 3) {
        PLAY(.map = POWER("cooldown = 99; delay = 9; radius = 2; holds = 40;"
                          "boost = 2; every = 7; shot = { burn = 1; };"));
        then("build gun 1 4|wave|power p 1 5|wait %d", ticks);
        scene_expect_resumable(80);
    }
}

TEST(a_state_with_a_power_that_the_map_lacks_is_refused)
{
    PLAY(.map = BOMB("cooldown = 9; radius = 1;"));
    char *state = state_write(world);
    char *forged = text_format("%scast kind=1 due=1\n", state);
    World read;
    ck_assert_str_eq(state_read(&read, game->map, forged),
                     "a power doesn't fit the map");
    free(forged);
    free(state);
}
