/* What `glacis balance` finds out. */
#include "bot/report.h"
#include "support/games.h"

/* Greedy has no use for the dud, and no water for the boat. */
static const char MAP[] =
    "format = 2; name = \"M\"; gold = 100;"
    "routes = ({ points = ([-1, 5], [30, 5]); });"
    "towers = (\"dart\", \"boat\", { name = \"@dud\"; like = \"dart\"; cost "
    "= 100; cooldown = 200; upgrades = { a = (); b = (); }; });"
    "waves = ({ groups = ({ enemy = \"walker\"; count = 9; }); }, { groups = "
    "({ enemy = \"walker\"; count = 30; }); },"
    "{ groups = ({ enemy = \"walker\"; count = 30; }); });";

static Assessment *assessed(double toughness)
{
    char *text = text_format("%s toughness = %.3f;", MAP, toughness);
    Assessment *assessment = assessment_new(game_map_from(text));
    free(text);
    while (assessment_step(assessment))
        ;
    return assessment;
}

TEST(the_fair_toughness_parts_wins_from_losses)
{
    Assessment *first = assessed(1);
    ck_assert(first->found_easier && first->found_harder);
    ck_assert_int_eq(first->map->balance.toughness, WHOLE);
    Assessment *softer = assessed(first->fair * 0.0007);
    Assessment *tougher = assessed(first->fair * 0.0014);
    ck_assert_int_gt(softer->bots[0][NORMAL].wins, 5);
    ck_assert_int_lt(tougher->bots[0][NORMAL].wins, 5);
    ck_assert_int_gt(tougher->bots[0][NORMAL].leaks[1], 0);
    assessment_free(first);
    assessment_free(softer);
    assessment_free(tougher);
}

TEST(a_tower_that_the_bots_pass_over_is_tried_and_its_name_stays_text)
{
    enum { DART, BOAT, DUD };
    Assessment *assessment = assessed(1);
    ck_assert_int_eq(assessment->bots[0][NORMAL].built[DUD], 0);
    const Findings *trial = assessment_of_tower(assessment, DUD);
    ck_assert_int_gt(trial->built[DUD], 0);
    ck_assert_int_eq(trial->spent[DUD], 100L * trial->built[DUD]);
    ck_assert_int_gt(trial->dealt[DUD], 0);
    ck_assert_int_eq(assessment->trials[DART].games, 0);
    ck_assert_int_eq(assessment_of_tower(assessment, BOAT)->built[BOAT], 0);

    Writer writer;
    assessment_write_csv(assessment, writer_open(&writer));
    char *csv = writer_close(&writer);
    assert_contains(csv, "\ngames,greedy,normal,,10\n");
    assert_contains(csv, "\nbuilt,trial,normal,'@dud,");
    free(csv);
    assessment_free(assessment);
}

TEST(on_a_short_map_a_tower_is_tried_with_the_first_gold)
{
    enum { RAIL = 1 };
    Assessment *assessment = assessment_new(game_map_from(
        "format = 2; name = \"M\"; gold = 230; toughness = 0.1;"
        "routes = ({ points = ([-1, 5], [30, 5]); });"
        "towers = (\"dart\", { name = \"rail\"; cooldown = 900; });"
        "waves = ({ groups = ({ enemy = \"walker\"; count = 5; }); },"
        "{ groups = ({ enemy = \"walker\"; count = 5; }); });"));
    while (assessment_step(assessment))
        ;
    ck_assert_int_gt(assessment->trials[RAIL].built[RAIL], 0);
    assessment_free(assessment);
}
