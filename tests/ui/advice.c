/* What the player is told of an enemy, and of where it comes from. */
#include "screens/play/advice.h"

#include "support/games.h"
#include "words/parties.h"

#define ROAD "routes = ({ points = ([-1, 2], [9, 2]); });"
#define WAVE "waves = ({ groups = ({ enemy = \"imp\"; count = 1; }); });"

TEST(advice_names_no_tower_in_vain)
{
    Map *map = game_map_from(
        "format = 2; name = \"m\"; " ROAD WAVE
        "towers = ({ name = \"dart\"; });"
        "enemies = ({ name = \"imp\"; health = 1; speed = 1; counter ="
        " \"A cannon breaks it. Use a dart or a fan. Build early.\"; });");
    ck_assert_str_eq(
        advice_against(map, &map->enemies.items[map_find_enemy(map, "imp")])
            .text,
        "Use a dart or a fan. Build early. (You have no fan.)");
    map_free(map);
}

TEST(gates_on_one_side_are_named_by_where_their_roads_run)
{
    Map *map = game_map_from(
        "format = 2; name = \"m\"; " WAVE
        "enemies = ({ name = \"imp\"; health = 1; speed = 1; });"
        "routes = ({ points = ([-1, 9], [9, 9]); },"
        "          { points = ([-1, 2], [9, 2]); },"
        "          { points = ([-1, 5], [9, 5]); },"
        "          { points = ([15, -1], [15, 9]); });");
    const char *names[] = {"west bottom", "west top", "west middle", "north"};
    for (int i = 0; i < LENGTH(names); i++)
        ck_assert_str_eq(party_gate(map, &(Party){.route = i + 1}).text,
                         names[i]);
    map_free(map);
}

TEST(advice_after_a_leak_names_the_tower_for_a_plain_enemy)
{
    Map *map = game_map_from(
        "format = 2; name = \"m\"; " ROAD WAVE
        "towers = ({ name = \"tack\"; });"
        "enemies = ({ name = \"imp\"; health = 1; speed = 1; counter ="
        " \"Use a tack.\"; });");
    Loss loss = {map_find_enemy(map, "imp"), .left = 1, .full = 2};
    ck_assert_str_eq(advice_after(map, &loss).text,
                     "Use a tack. Spend all your gold.");
    map_free(map);
}
