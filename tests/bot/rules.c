/* How the bots play under rules that only some maps have. */
#include "bot/defender.h"
#include "content/cards/hand.h"
#include "sim/start.h"
#include "support/games.h"
#include "support/test.h"

/* The waves are too tough for the gold, so the bot needs every rule. Tack has
 * a range that is shorter than a move may take it from the road. */
static const char MAP[] =
    "format = 2; name = \"Rules\"; gold = 700; lives = 500; toughness = 9;"
    "towers = ( \"tack\", \"dart\", \"glue\" ); commanders = ( \"ranger\" );"
    "routes = ( { points = ([0, 3], [20, 3], [20, 9], [9, 9], [9, 15],"
    "                       [29, 15]); } );"
    "waves = ("
    "  { groups = ( { enemy = \"walker\"; count = 90; gap = 1; } ); },"
    "  { groups = ( { enemy = \"runner\"; count = 12; toughness = 4; } ); }"
    ");";

static const struct {
    const char *cards;
    CommandType used;
} CASES[] = {
    {"wagons", COMMAND_RELOCATE},
    {"demolition", COMMAND_SELL},
    {"mercenaries", COMMAND_POWER},
    {"firewalk", COMMAND_MARCH},
    {"big-three", COMMAND_UPGRADE},
    {"wagons,roadblocks,demolition,mercenaries,hoard,second-lap,turncoats,"
     "firewalk,scavenger,echo,spotter",
     COMMAND_BUILD},
};

/* Plays both waves, and gives their script. */
static Script play(World *world, const char *cards)
{
    Map *map =
        hand_deal(game_map_from(MAP), (Deal){.cards = cards}, &(Problems){0});
    Tactics tactics = tactics_of_expert(map);
    Script script = {0};
    world_start(world, map, NORMAL, 1);
    defender_play_wave(&tactics, world, &script);
    defender_play_wave(&tactics, world, &script);
    ck_assert_int_eq(world->outcome, WON);
    return script;
}

static void finish(World *world, Script *script)
{
    map_free((Map *)world->map);
    world_free(world);
    ARRAY_FREE(*script);
}

TEST_EACH(a_bot_uses_a_rule_and_does_not_get_stuck, LENGTH(CASES))
{
    World world;
    Script script = play(&world, CASES[_i].cards);
    int used = 0;
    EACH (const Command, command, script)
        used += command->type == CASES[_i].used;
    ck_assert_int_gt(used, 0);
    ck_assert_int_lt(script.count, 500);
    finish(&world, &script);
}

TEST(a_bot_puts_only_one_tower_on_the_road)
{
    World world;
    Script script = play(&world, "roadblocks");
    int on_road = 0;
    EACH (const Command, command, script)
        on_road += command->type == COMMAND_BUILD &&
                   land_terrain(&world.land, command->tile) == ROAD;
    ck_assert_int_eq(on_road, 1);
    finish(&world, &script);
}
