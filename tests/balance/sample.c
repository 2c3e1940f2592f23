/* One game of each kind that table.c plays by the dozen. Its figures would be
 * the same under the sanitizers and take minutes, so they get these. */
#include "balance/campaign.h"
#include "bot/solver.h"
#include "content/pack.h"

TEST_EACH(each_bot_plays_every_map_to_an_end, DIFFICULTIES)
{
    static const BotKind BOTS[] = {BOT_IDLE, BOT_RANDOM, BOT_GREEDY};
    EACH_MAP (file) {
        for (int i = 0; i < LENGTH(BOTS); i++) {
            Session *game =
                game_by_bot(game_map(file->name), (Difficulty)_i, 1, BOTS[i]);
            ck_assert_int_ne(game->world.outcome, OPEN);
            session_free(game);
        }
    }
}

TEST_EACH(the_solver_keeps_to_the_one_tower_that_it_may_use, TOOLBOX_KEYS)
{
    Map *map = game_map(SKIRMISH_FILES[_i].name);
    Plan plan = solve(&(Puzzle){.map = map,
                                .difficulty = HARD,
                                .seed = 1,
                                .banned = ~(1 << _i),
                                .effort = SOLVER_EFFORT / 600});
    EACH (const Command, command, plan.script)
        ck_assert(command->type != COMMAND_BUILD || command->value == _i);
    Session *game = game_by_script(map, HARD, 1, &plan.script);
    ck_assert_int_eq(game->world.outcome, plan.outcome);
    session_free(game);
    ARRAY_FREE(plan.script);
}

/* Any refused command fails it. The maps take turns at the difficulties. */
TEST_EACH(greedy_and_ace_play_the_campaign_by_the_rules, 2)
{
    Problems problems = {0};
    Pack *pack = pack_open("campaign", &problems);
    for (int place = 1; place <= pack->maps.count; place++) {
        Session *game = game_by_bot(campaign_map(place),
                                    (Difficulty)(place % DIFFICULTIES), 1,
                                    _i ? BOT_ACE : BOT_GREEDY);
        ck_assert_int_ne(game->world.outcome, OPEN);
        session_free(game);
    }
    pack_free(pack);
}
