#include "session/state.h"
#include "support/games.h"

#define ROAD \
    "format = 1; name = \"Road\";" \
    "routes = ( { points = ( [-1, 5], [30, 5] ); } );"

static int count_commands(const Session *game, CommandType type)
{
    int count = 0;
    EACH (const Entry, entry, game->log)
        count += entry->command.type == type;
    return count;
}

TEST(idle_only_calls_waves)
{
    Session *game = game_by_bot(game_map("classic"), NORMAL, 1, BOT_IDLE);
    ck_assert_int_eq(count_commands(game, COMMAND_WAVE), game->log.count);
    ck_assert_int_eq(game->world.outcome, LOST);
    session_free(game);
}

TEST(random_spends_all_that_it_can)
{
    Map *map = game_map_from(
        ROAD
        "gold = 175; towers = ( { name = \"dart\"; cost = 50; } );"
        "waves = ( { groups = ( { enemy = \"walker\"; count = 1; } ); } );");
    Session *game = game_by_bot(map, NORMAL, 1, BOT_RANDOM);
    ck_assert_int_eq(count_commands(game, COMMAND_BUILD), 3);
    session_free(game);
}

TEST_EACH(a_bot_follows_from_its_seed, 2)
{
    char *states[3];
    for (int i = 0; i < 3; i++) {
        Session *game = game_by_bot(game_map("classic"), NORMAL, 7 + (i == 2),
                                    _i ? BOT_GREEDY : BOT_RANDOM);
        game->world.random = (Random){0}; /* which differs in any case */
        states[i] = state_write(&game->world);
        session_free(game);
    }
    ck_assert(strcmp(states[0], states[1]) == 0);
    ck_assert(strcmp(states[0], states[2]) != 0);
    for (int i = 0; i < 3; i++)
        free(states[i]);
}

TEST(greedy_answers_the_preview_with_towers_that_it_has_never_seen)
{
    Map *map = game_map_from(
        ROAD
        "air = ( [-1, 15], [30, 15] ); lives = 1;"
        "towers = ("
        "{ name = \"club\"; cost = 10; range = 4; cooldown = 5; shot ="
        "  { damage = 50; speed = 30; reach = 5; air = false; }; },"
        "{ name = \"sling\"; cost = 100; range = 4; cooldown = 10; shot ="
        "  { damage = 9; speed = 30; reach = 5; }; } );"
        "waves = ( { groups = ( { enemy = \"flyer\"; count = 9; } ); } );");
    Session *game = game_by_bot(map, NORMAL, 1, BOT_GREEDY);
    ck_assert_int_eq(game->world.outcome, WON);
    EACH (const Tower, tower, game->world.towers)
        ck_assert_str_eq(tower->def->name, "sling");
    session_free(game);
}

TEST_EACH(bots_finish_on_odd_maps, 3)
{
    static const char *const MAPS[] = {
        ROAD "gold = 0;",
        ROAD "gold = 1000000000;",
        ROAD "towers = ( { name = \"boat\"; } );",
        ROAD "towers = ( { name = \"watch\"; cost = 0; } );",
        ROAD "enemies = ( { name = \"walker\"; health = 1000000000; } );",
        ("format = 1; name = \"Pipe\"; terrain = ( \"..\" );"
         "entry = [0, 0]; exit = [1, 0];")};
    for (int i = 0; i < LENGTH(MAPS); i++) {
        Session *game = game_by_bot(game_map_from(MAPS[i]), NORMAL, 1,
                                    (BotKind)(BOT_RANDOM + _i));
        ck_assert_int_ne(game->world.outcome, OPEN);
        session_free(game);
    }
}
