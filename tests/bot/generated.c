#include "bot/solver.h"
#include "content/catalog.h"
#include "content/generate.h"
#include "content/load.h"
#include "content/write.h"
#include "support/games.h"

#include <time.h>

static uint64_t fingerprint(Map *map)
{
    char *text = map_write(map);
    uint64_t hash = hash_bytes(text, strlen(text));
    free(text);
    map_free(map);
    return hash;
}

TEST(generated_maps_are_valid_and_varied)
{
    enum { MAPS = 100 };
    uint64_t boards[MAPS];
    int by_routes[3] = {0};
    for (int seed = 0; seed < MAPS; seed++) {
        Map *map = generate_map((uint64_t)seed);
        ck_assert_int_le(text_width(map->name), 14);
        ck_assert_int_le(text_width(map->about), 56);
        by_routes[map->routes.count]++;
        boards[seed] = hash_bytes(map->terrain, sizeof map->terrain);
        for (int other = 0; other < seed; other++)
            ck_assert(boards[other] != boards[seed]);

        char *text = map_write(map);
        Problems problems = {.file = "written"};
        Map *again = map_parse_whole(text, &problems);
        ck_assert_msg(again != NULL, "%s", problems.lines[0]);
        map_free(again);
        free(text);
        map_free(map);
    }
    for (int routes = 0; routes < LENGTH(by_routes); routes++)
        ck_assert_int_ge(by_routes[routes], MAPS / 10);
}

TEST_EACH(a_generated_map_is_winnable_on_hard_and_no_walkover, 10)
{
    Map *map = generate_map((uint64_t)_i);
    Plan plan = solve(&(Puzzle){
        .map = map, .difficulty = HARD, .seed = 1, .effort = SOLVER_EFFORT});
    ck_assert_int_eq(plan.outcome, WON);
    ARRAY_FREE(plan.script);
    Session *game = game_by_bot(map, NORMAL, 1, BOT_RANDOM);
    ck_assert_int_eq(game->world.outcome, LOST);
    session_free(game);
}

TEST(a_name_gives_one_map_however_it_is_typed)
{
    static const char *const PAIRS[][2] = {
        {"RANDOM:007", "random:7"},
        {"Daily:2024-2-29", "daily:2024-02-29"},
        {"daily:2038-1-20", "daily:2038-01-20"} /* past a 32-bit time_t */};
    for (int i = 0; i < LENGTH(PAIRS); i++) {
        Map *map = game_map(PAIRS[i][0]);
        ck_assert_str_eq(map->id, PAIRS[i][1]);
        ck_assert(fingerprint(map) == fingerprint(game_map(PAIRS[i][1])));
    }
    ck_assert(fingerprint(game_map("daily:2026-12-25")) !=
              fingerprint(game_map("daily:2026-12-26")));
}

/* At any moment, one of these zones is on another day than UTC. */
TEST_EACH(the_daily_goes_by_the_date_in_utc, 2)
{
    setenv("TZ", _i ? "EAST-14" : "WEST+12", 1);
    tzset();
    char before[32];
    char after[32];
    strftime(before, sizeof before, "daily:%F",
             gmtime(&(time_t){time(NULL)}));
    Map *map = game_map("daily");
    strftime(after, sizeof after, "daily:%F", gmtime(&(time_t){time(NULL)}));
    ck_assert(strcmp(map->id, before) == 0 || strcmp(map->id, after) == 0);
    Map *by_date = game_map(map->id);
    ck_assert(fingerprint(map) == fingerprint(by_date));
}

TEST(a_bad_seed_or_date_is_refused_with_an_example)
{
    static const char *const NAMES[] = {"random:",
                                        "random:x",
                                        "random:-1",
                                        "random:1.5",
                                        "random:99999999999999999999",
                                        "daily:",
                                        "daily:2026-02-29",
                                        "daily:2026-13-01",
                                        "daily:25-12-2026",
                                        "daily:26-12-25",
                                        "daily:2026-12-25x"};
    for (int i = 0; i < LENGTH(NAMES); i++) {
        Problems problems = {0};
        ck_assert_msg(!catalog_open(NAMES[i], &problems), "%s", NAMES[i]);
        assert_contains(problems.lines[0], NAMES[i][0] == 'r'
                                               ? "random:42"
                                               : "daily:2026-12-25");
        problems_clear(&problems);
    }
}
