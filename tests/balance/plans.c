/* The plans in tests/plans, which `./run plans` writes. */
#include "balance/campaign.h"

TEST_EACH(every_plan_wins, DIFFICULTIES)
{
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        Script plan = game_plan(map, map->id, DIFFICULTY_NAMES[_i]);
        Session *game = game_by_script(map, (Difficulty)_i, 1, &plan);
        ck_assert_msg(game->world.outcome == WON, "%s-%s.plan doesn't win",
                      file->name, DIFFICULTY_NAMES[_i]);
        session_free(game);
        ARRAY_FREE(plan);
    }
}

TEST(plans_use_every_tower_and_lean_on_none)
{
    int builds[TOOLBOX_KEYS] = {0};
    int all = 0;
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
            Script plan =
                game_plan(map, map->id, DIFFICULTY_NAMES[difficulty]);
            EACH (const Command, command, plan) {
                if (command->type == COMMAND_BUILD) {
                    builds[command->value]++;
                    all++;
                }
            }
            ARRAY_FREE(plan);
        }
        map_free(map);
    }
    for (int kind = 0; kind < TOOLBOX_KEYS; kind++)
        ck_assert_msg(builds[kind] > 0 && 100 * builds[kind] <= 35 * all,
                      "tower %d is %d of %d builds", kind + 1, builds[kind],
                      all);
}
