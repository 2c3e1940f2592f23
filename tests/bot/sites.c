#include "bot/sites.h"

#include "sim/defence/place.h"
#include "support/games.h"

/* A hairpin: east along row 2, and back along row 4. */
#define HAIRPIN \
    "format = 1; name = \"Hairpin\";" \
    "routes = ( { points = ( [-1, 2], [20, 2], [20, 4], [-1, 4] ); } );" \
    "air = ( [-1, 15], [30, 15] );"

#define GUN(range, shot) \
    "towers = ( { name = \"gun\"; cost = 10; cooldown = 9; range = " range \
    "; shot = { damage = 1; speed = 9; reach = 30; " shot " }; } );"

static Site best_site(const char *text)
{
    Map *map = game_map_from(text);
    World world;
    world_start(&world, map, NORMAL, 1);
    Site site;
    ck_assert_int_eq(sites_suggest(&world, 0, &site, 1), 1);
    world_free(&world);
    map_free(map);
    return site;
}

TEST(a_short_gun_goes_inside_the_bend)
{
    Site site = best_site(HAIRPIN GUN("1.5", ""));
    ck_assert(tile_equal(site.tile, (Tile){19, 3}));
    ck_assert_int_eq(site.road, 7); /* all its neighbours but the western */
    ck_assert_int_eq(site.air, 0);
}

TEST(a_piercing_gun_goes_at_the_end_of_a_straight)
{
    Site site = best_site(HAIRPIN GUN("4", "pierce = 9;"));
    ck_assert_int_eq(site.tile.x, 21);
    ck_assert(site.tile.y == 2 || site.tile.y == 4);
}

TEST(only_a_gun_that_can_hit_flyers_covers_their_way)
{
    ck_assert_int_eq(best_site(HAIRPIN GUN("99", "")).air, BOARD_WIDTH);
    ck_assert_int_eq(best_site(HAIRPIN GUN("99", "air = false;")).air, 0);
}

/* Without its bonus, the second gun would stand beside the first. */
TEST_EACH(a_gun_that_is_better_alone_keeps_away_from_others, 2)
{
    Map *map = game_map_from(HAIRPIN GUN("1.5", ""));
    map->towers.items[0].stats[0][0].beside.alone = _i * WHOLE;
    World world;
    world_start(&world, map, NORMAL, 1);
    command_apply(&world, (Command){COMMAND_BUILD, .tile = {18, 3}});
    Site site;
    ck_assert_int_eq(sites_suggest(&world, 0, &site, 1), 1);
    ck_assert_int_eq(tile_equal(site.tile, (Tile){19, 3}), !_i);
    world_free(&world);
    map_free(map);
}

TEST(a_wall_is_described_with_the_way_that_it_makes)
{
    Map *map = game_map_from(
        "format = 1; name = \"Yard\"; entry = [0, 0]; exit = [2, 0];"
        "terrain = ( \"...\", \"...\" );" GUN("1.5", ""));
    World world;
    world_start(&world, map, NORMAL, 1);
    Site sites[6];
    int count = sites_suggest(&world, 0, sites, LENGTH(sites));
    ck_assert_int_eq(count, 4); /* not the entry, nor the exit */
    ck_assert(tile_equal(sites[0].tile, (Tile){1, 0}));
    ck_assert_int_eq(sites[0].detour, 2);
    ck_assert_int_eq(sites[0].road, 5);
    world_free(&world);
    map_free(map);
}

TEST_EACH(every_suggestion_is_legal, TOOLBOX_KEYS)
{
    static const char *const MAPS[] = {"fork", "islands", "ruins"};
    for (int i = 0; i < LENGTH(MAPS); i++) {
        Session *game = game_by_bot(game_map(MAPS[i]), HARD, 1, BOT_RANDOM);
        Site sites[5];
        int count = sites_suggest(&game->world, _i, sites, LENGTH(sites));
        ck_assert_int_gt(count, 0);
        for (int j = 0; j < count; j++)
            ck_assert_int_eq(place_check(&game->world, _i, sites[j].tile),
                             ACCEPTED);
        session_free(game);
    }
}
