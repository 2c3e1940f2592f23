/* What each bot must make of each map. */
#include "balance/campaign.h"
#include "bot/solver.h"

enum { SEEDS = 12 };

static void require_wins(const char *map, Difficulty difficulty, BotKind bot,
                         int least_percent, int most_percent)
{
    int wins = game_wins(map, difficulty, bot, first_seed(), SEEDS);
    ck_assert_msg(100 * wins >= least_percent * SEEDS &&
                      100 * wins <= most_percent * SEEDS,
                  "%s won %d of %d on %s, %s", BOT_NAMES[bot], wins, SEEDS,
                  map, DIFFICULTY_NAMES[difficulty]);
}

TEST_EACH(idle_loses_by_wave_three, DIFFICULTIES)
{
    EACH_MAP (file) {
        Session *game = game_by_bot(game_map(file->name), (Difficulty)_i,
                                    (uint64_t)first_seed(), BOT_IDLE);
        ck_assert_msg(game->world.outcome == LOST && game->world.wave <= 3,
                      "%s lasted to wave %d", file->name, game->world.wave);
        session_free(game);
    }
}

TEST(random_hardly_ever_wins_on_normal)
{
    EACH_MAP (file)
        require_wins(file->name, NORMAL, BOT_RANDOM, 0, 10);
}

TEST(greedy_wins_on_easy)
{
    EACH_MAP (file)
        require_wins(file->name, EASY, BOT_GREEDY, 90, 100);
}

TEST(greedy_seldom_wins_on_hard)
{
    EACH_MAP (file)
        require_wins(file->name, HARD, BOT_GREEDY, 0, 25);
}

TEST_EACH(a_beginner_wins_the_first_maps_on_normal, 4)
{
    require_wins(SKIRMISH_FILES[_i].name, NORMAL, BOT_GREEDY, 75, 100);
}

/* The solver gets a few games' worth of effort for each map. */
TEST_EACH(no_tower_wins_more_than_two_maps_alone_on_hard, TOOLBOX_KEYS)
{
    int wins = 0;
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        Plan plan = solve(&(Puzzle){.map = map,
                                    .difficulty = HARD,
                                    .seed = (uint64_t)first_seed(),
                                    .banned = ~(1 << _i),
                                    .effort = SOLVER_EFFORT / 600});
        wins += plan.outcome == WON;
        ck_assert_msg(wins <= 2, "%s wins a third map, %s",
                      map->towers.items[_i].name, file->name);
        ARRAY_FREE(plan.script);
        map_free(map);
    }
}

/* Played without a pause. Thinking between waves adds to it. */
TEST(a_map_takes_ten_to_fifteen_minutes)
{
    enum { MINUTE = 60 * TICKS_PER_SECOND, GAMES = 4 };
    EACH_MAP (file) {
        int64_t ticks = 0;
        int wins = 0;
        for (int seed = first_seed(); seed < first_seed() + GAMES; seed++) {
            Session *game = game_by_bot(game_map(file->name), NORMAL,
                                        (uint64_t)seed, BOT_GREEDY);
            if (game->world.outcome == WON) {
                ticks += game->world.tick;
                wins++;
            }
            session_free(game);
        }
        ck_assert_int_gt(wins, 0);
        int64_t minutes = (ticks / wins + MINUTE / 2) / MINUTE;
        ck_assert_msg(minutes >= 10 && minutes <= 15, "%s takes %d minutes",
                      file->name, (int)minutes);
    }
}
