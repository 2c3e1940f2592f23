/* Co-op: purses, owners, gifts, and undo among partners. */
#include "session/state.h"
#include "session/trace.h"
#include "sim/scene.h"

#define UPGRADES \
    "upgrades = { a = ( { name = \"u\"; cost = 30; adds = {}; } ); };"
#define BOMB \
    "format = 2; powers = ( { name = \"p\"; cooldown = 50; radius = 1;" \
    "shot = { damage = 10; }; } );"

static const char *purses(void)
{
    static char text[100];
    Writer writer;
    trace_end(writer_open(&writer), world);
    char *end = writer_close(&writer);
    ck_assert_int_eq(sscanf(strstr(end, " purses="), " purses=%99s", text),
                     1);
    free(end);
    return text;
}

#define EXPECT_PURSES(values) ck_assert_str_eq(purses(), values)

TEST(every_seat_starts_with_the_gold_of_the_map)
{
    PLAY(.seats = 4, .map = "gold = 200; easy = { gold = 1.5; };",
         .easy = true, .script = "as 3 build gun 1 1");
    EXPECT_PURSES("300,300,200,300");
    EXPECT("build", "tower seat", "1:3");
}

TEST(every_seat_gets_each_bounty_and_reward_in_full)
{
    PLAY(.seats = 3, .map = "reward = 50; raise = 2; early = 1;", .waves = 2,
         .imp = "health = 1; bounty = 7;", .shot = "damage = 9;",
         .script = "as 2 build gun 5 6|wave|as 3 wave|run");
    EXPECT("wave", "bonus seat", "0:1 54:3");
    EXPECT("kill", "bounty", "7 7");
    EXPECT("clear", "reward", "52 54");
    EXPECT_PURSES("1174,1074,1174");
}

TEST(interest_and_the_income_of_towers_are_a_seats_own)
{
    PLAY(.seats = 2, .map = "reward = 5; interest = 0.1; interest_cap = 999;",
         .gun = "income = 20;", .script = "as 2 build gun 0 19|wave|run");
    EXPECT("clear", "reward interest", "5:100");
    EXPECT("pay", "seat reward interest", "1:5:100 2:25:90");
    EXPECT_PURSES("1105,1015");
}

/* Alone they have 3 and 5: 2.5 and 4.5, rounded up. */
TEST_EACH(health_is_multiplied_by_the_number_of_seats, 4)
{
    int seats = _i + 1;
    PLAY(.seats = seats, .group = "toughness = 0.5;",
         .imp = "health = 5; brood = \"orc\"; splits = 1;",
         .orc = "health = 8;", .shot = "damage = 12;",
         .script = "wave|wait 1");
    ck_assert_int_eq(world->enemies.items[0].health, 3 * seats);
    then("build gun 1 6|wait 5");
    ck_assert_int_eq(world->enemies.items[0].id, 2);
    ck_assert_int_eq(world->enemies.items[0].full_health, 5 * seats);
}

TEST(lives_and_score_are_shared)
{
    PLAY(.seats = 2, .imp = "health = 1; bounty = 3;", .shot = "damage = 2;",
         .gun = "cooldown = 999;", .group = "count = 2;",
         .script = "as 2 build gun 5 6|wave|run");
    ck_assert_int_eq(world->lives, 19);
    ck_assert_int_eq(world->score, 30 + 1900);
}

TEST(each_seat_has_its_own_powers)
{
    PLAY(.seats = 2, .map = BOMB,
         .script = "wave|power p 1 1|wait 20|as 2 power p 1 1|power p 1 1|"
                   "wait 30|power p 1 1|as 2 power p 1 1");
    EXPECT("power", "tick seat", "0:1 20:2 50:1");
    EXPECT("refused", "tick why seat", "20:cooldown:1 50:cooldown:2");
    scene_expect_resumable(30);
}

TEST(only_its_owner_can_upgrade_aim_or_sell_a_tower)
{
    PLAY(.seats = 2, .gun = UPGRADES, .script = "as 2 build gun 1 1");
    uint64_t hash = state_hash(world);
    then("upgrade 1 1 a|target 1 1 last|sell 1 1|upgrade 1 1 b|sell 2 2");
    EXPECT("refused", "why", "owner owner owner owner empty");
    ck_assert_uint_eq(state_hash(world), hash);
    then("as 2 upgrade 1 1 a|as 2 target 1 1 last");
    EXPECT_PURSES("1000,870");
    scene_expect_resumable(1);
    then("as 2 sell 1 1");
    EXPECT("sell", "refund seat", "130:2");
    EXPECT_PURSES("1000,1000");
}

TEST(a_seat_spends_and_is_refunded_from_its_own_purse)
{
    PLAY(.seats = 2, .waves = 2,
         .map = "format = 2; gold = 120; felling = 15;"
                "terrain = (\"T.T\", \"...\");"
                "routes = ( { points = ([0, 1], [2, 1]); } ); changes = ("
                "{ wave = 2; tiles = ([1, 0]); becomes = \"water\"; } );",
         .script = "as 2 build gun 1 0|as 2 clear 0 0|as 2 clear 2 0|"
                   "as 2 build gun 0 0");
    EXPECT("refused", "why", "gold gold");
    EXPECT_PURSES("120,5");
    then("wave|run");
    EXPECT("evict", "refund seat", "100:2");
    EXPECT_PURSES("120,105");
}

TEST(gold_can_be_given)
{
    PLAY(.seats = 3, .script = "give 3 400|as 3 give 2 1400|as 3 give 1 1|"
                               "give 1 5|give 4 5");
    EXPECT("give", "seat to gold", "1:3:400 3:2:1400");
    EXPECT("refused", "why", "gold seat seat");
    EXPECT_PURSES("600,2400,0");
}

TEST(a_game_for_one_has_no_gifts_and_prints_no_seats)
{
    PLAY(.script = "as 1 build gun 1 1|give 2 5");
    ck_assert_str_eq(trace(), "tick=0 event=build tower=1 kind=gun x=1 y=1\n"
                              "tick=0 event=refused why=game command=give\n");
}

TEST(of_two_commands_that_conflict_the_later_is_refused_and_costs_nothing)
{
    PLAY(.seats = 2,
         .map =
             "terrain = (\"...\", \"...\"); entry = [0, 0]; exit = [2, 0];",
         .script = "as 2 build gun 1 0|build gun 1 0|build gun 1 1");
    EXPECT("refused", "why seat", "occupied:1 seal:1");
    EXPECT_PURSES("1000,900");
}

TEST(talk_is_no_part_of_the_world)
{
    PLAY(.seats = 2);
    uint64_t hash = state_hash(world);
    then("say build gun 1 1 # (and, 2,5 more)|as 2 say #1|SAY hello");
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(game->log.count, 0);
    ck_assert_str_eq(trace(), "");
}

TEST(undo_takes_back_only_ones_own_last_act)
{
    PLAY(.seats = 3, .script = "as 2 build gun 2 2|as 2 give 3 50|wait 9|"
                               "as 2 target 2 2 last");
    uint64_t hash = state_hash(world);
    PLAY(.seats = 3,
         .script = "build gun 1 1|as 2 build gun 2 2|as 2 give 3 50|wait 9|"
                   "give 2 7|as 2 target 2 2 last|as 3 undo|undo|undo|undo");
    EXPECT("refused", "why seat", "history:3 history:1");
    ck_assert_uint_eq(state_hash(world), hash);
    ck_assert_int_eq(game->marks, 0);
}

TEST(nothing_is_undone_once_a_wave_has_run)
{
    PLAY(.seats = 2, .script = "build gun 1 1|build gun 2 2|as 2 wave|undo|"
                               "wait 1|undo");
    EXPECT("refused", "tick why", "1:past");
    ck_assert_int_eq(world->towers.count, 1);
    ck_assert_int_eq(world->tick, 1);
    ck_assert(world_in_wave(world));
}

TEST(nothing_is_undone_that_a_partner_has_relied_on)
{
    static const char *const SCRIPTS[] = {
        "build gun 1 1|sell 1 1|wait 5|as 2 build gun 1 1",
        "give 2 100|as 2 build gun 1 1|as 2 build gun 2 2"};
    for (int i = 0; i < LENGTH(SCRIPTS); i++) {
        PLAY(.seats = 2, .map = "gold = 100;", .script = SCRIPTS[i]);
        uint64_t hash = state_hash(world);
        then("undo");
        ck_assert_uint_eq(state_hash(world), hash);
        then("as 2 undo|undo");
        EXPECT("refused", "why seat", "needed:1");
    }
}

TEST(a_state_with_more_seats_than_its_map_is_refused)
{
    static const char *const SCRIPTS[] = {
        "", "as 3 build gun 1 1|as 3 give 1 900",
        "wave|as 3 power p 1 1|as 3 give 1 1000"};
    for (int i = 0; i < LENGTH(SCRIPTS); i++) {
        PLAY(.seats = 3, .map = BOMB, .script = SCRIPTS[i]);
        char *state = state_write(world);
        PLAY(.seats = 2, .map = BOMB);
        World loaded;
        ck_assert_ptr_nonnull(state_read(&loaded, game->map, state));
        free(state);
    }
}
