#include "bot/ace.h"

#include "balance/trials.h"
#include "sim/start.h"
#include "support/games.h"

#define ROAD \
    "format = 2; name = \"Road\";" \
    "routes = ( { points = ( [-1, 1], [12, 1] ); } );"
#define WALKERS(count, toughness) \
    "{ groups = ( { enemy = \"walker\"; count = " #count "; gap = 10;" \
    "toughness = " #toughness "; } ); }"

static int count_commands(const Session *game, CommandType type)
{
    int count = 0;
    EACH (const Entry, entry, game->log)
        count += entry->command.type == type;
    return count;
}

TEST_EACH(ace_wins_far_more_on_hard_than_greedy_in_both_formats, 2)
{
    static const char *const MAPS[][4] = {
        {"classic", "fork", "spiral", "islands"},
        {"campaign:3", "campaign:4", "campaign:5", "campaign:7"}};
    Findings ace = {0};
    Findings greedy = {0};
    for (int i = 0; i < LENGTH(MAPS[_i]); i++) {
        Map *map = game_map(MAPS[_i][i]);
        measure_bot(&ace, map, HARD, 1, BOT_ACE);
        measure_bot(&greedy, map, HARD, 1, BOT_GREEDY);
        map_free(map);
    }
    ck_assert_int_ge(ace.wins, greedy.wins + 2);
}

/* Up to its call of the first wave, no lot has been seen. */
TEST(ace_does_not_see_the_lots)
{
    Map *map = game_map("fork");
    World worlds[2];
    Ace aces[2] = {0};
    Random randoms[2] = {{9}, {9}};
    for (int i = 0; i < 2; i++)
        world_start(&worlds[i], map, HARD, (uint64_t)i + 1);
    while (worlds[0].wave == 0) {
        for (int i = 0; i < 2; i++) {
            Command command = ace_think(&aces[i], &randoms[i], &worlds[i]);
            if (command.type != COMMAND_WAIT)
                command_apply(&worlds[i], command);
        }
        const World *imagined = &aces[0].trial.world;
        ck_assert(imagined->wave > 0);
        ck_assert_mem_eq(&imagined->random, &aces[1].trial.world.random,
                         sizeof(Random));
        ck_assert_int_eq(worlds[0].gold, worlds[1].gold);
    }
    for (int i = 0; i < 2; i++) {
        ace_free(&aces[i]);
        world_free(&worlds[i]);
    }
    map_free(map);
}

TEST(ace_fells_forest_where_there_is_no_other_ground)
{
    Session *game = game_by_bot(
        game_map_from(ROAD "terrain = ( \"TTTTTTTTTTTT\", \"............\" );"
                           "gold = 900; lives = 1; powers = ();"
                           "towers = ( \"dart\" );"
                           "waves = ( " WALKERS(5, 1) " );"),
        NORMAL, 1, BOT_ACE);
    ck_assert_int_eq(game->world.outcome, WON);
    session_free(game);
}

TEST_EACH(a_bot_takes_the_hill_from_which_alone_it_reaches, 2)
{
    Session *game = game_by_bot(
        game_map_from(ROAD "terrain = ( \"############\", \"............\","
                           "\"############\", \"############\","
                           "\"############\", \"......^.....\" );"
                           "towers = ( \"dart\" );"
                           "waves = ( " WALKERS(5, 1) " );"),
        NORMAL, 1, _i ? BOT_ACE : BOT_GREEDY);
    ck_assert_ptr_nonnull(world_tower_at(&game->world, (Tile){6, 5}));
    session_free(game);
}

TEST_EACH(a_bot_with_no_gold_wins_by_its_power, 2)
{
    Session *game = game_by_bot(
        game_map_from(ROAD
                      "gold = 0; lives = 1; powers = ( { name = \"bomb\";"
                      "cooldown = 900; radius = 4;"
                      "shot = { damage = 500; }; } );"
                      "waves = ( " WALKERS(3, 1) " );"),
        NORMAL, 1, _i ? BOT_ACE : BOT_GREEDY);
    ck_assert_int_eq(game->world.outcome, WON);
    ck_assert_int_eq(count_commands(game, COMMAND_POWER), 1);
    session_free(game);
}

TEST(ace_doubles_the_way_across_an_empty_field)
{
    Session *game =
        game_by_bot(game_map_from("format = 2; name = \"Field\";"
                                  "entry = [0, 10]; exit = [29, 10];"),
                    NORMAL, 1, BOT_ACE);
    ck_assert_int_ge(maze_steps(&game->world.maze, (Tile){0, 10}), 2 * 29);
    session_free(game);
}

TEST(ace_sells_what_is_about_to_be_razed)
{
    Session *game = game_by_bot(
        game_map_from(ROAD
                      "gold = 300; towers = ( \"dart\" ); powers = ();"
                      "waves = ( { groups = ( { enemy = \"lich\";"
                      "count = 1; toughness = 200; } ); } );"
                      "enemies = ( { name = \"lich\"; speed = 0.3; } );"),
        NORMAL, 1, BOT_ACE);
    ck_assert_int_gt(count_commands(game, COMMAND_SELL), 0);
    session_free(game);
}

TEST(ace_buys_ranks_when_nothing_else_is_left)
{
    Map *map =
        game_map_from(ROAD "terrain = ( \"#####.######\", \"............\" );"
                           "gold = 9000; towers = ( \"missile\" );"
                           "waves = ( " WALKERS(9, 2) " );");
    Session *game = game_by_bot(map, NORMAL, 1, BOT_ACE);
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_ACE, 1);
    session_do(game, (Command){.type = COMMAND_ENDLESS});
    pilot_finish(&pilot, game);
    pilot_stop(&pilot);
    int ranks = 0;
    EACH (const Tower, tower, game->world.towers)
        ranks += tower->level;
    ck_assert_int_gt(ranks, 0);
    session_free(game);
}

TEST(a_toolbox_that_cannot_touch_the_waves_is_appraised_so)
{
    int lost[2];
    for (int i = 0; i < 2; i++) {
        char *text = text_format(
            ROAD "gold = 900; powers = (); towers = ( \"%s\" ); waves = ( "
                 "{ groups = ( { enemy = \"flyer\"; count = 30; } ); } );",
            i ? "dart" : "spikes");
        Map *map = game_map_from(text);
        World world;
        world_start(&world, map, NORMAL, 1);
        Tactics tactics = tactics_of_expert(world.map);
        lost[i] = ace_estimate_losses(&world, &tactics, &(Random){1}).lost;
        world_free(&world);
        map_free(map);
        free(text);
    }
    ck_assert_int_eq(lost[0], 30);
    ck_assert_int_eq(lost[1], 0);
}
