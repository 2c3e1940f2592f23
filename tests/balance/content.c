/* What the standard content promises: its shape, and text that fits 80x24. */
#include "balance/campaign.h"
#include "base/names.h"
#include "bot/sites.h"
#include "sim/tick.h"

#include <ctype.h>

static void require_fits(const char *text, int columns)
{
    ck_assert_msg(*text && (int)strlen(text) <= columns,
                  "\"%s\" must have 1 to %d characters", text, columns);
    for (const char *at = text; *at; at++)
        ck_assert_msg(isascii(*at), "\"%s\" is not ASCII", text);
}

static void require_fits_sidebar(const char *text)
{
    enum { COLUMNS = 19 };
    require_fits(text, 2 * COLUMNS + 1);
    if (strlen(text) <= COLUMNS)
        return;
    const char *space = memrchr(text, ' ', COLUMNS + 1);
    ck_assert_msg(space && strlen(space + 1) <= COLUMNS,
                  "\"%s\" needs a third line", text);
}

TEST(every_tower_has_two_whole_branches_that_fit_the_sidebar)
{
    Map *map = game_map("classic");
    ck_assert_int_eq(map->towers.count, TOOLBOX_KEYS);
    EACH (const TowerDef, def, map->towers) {
        require_fits_sidebar(def->about);
        for (int branch = 0; branch < BRANCHES; branch++) {
            ck_assert_int_eq(def->tiers[branch], TIERS);
            for (int tier = 0; tier < TIERS; tier++) {
                const Upgrade *upgrade = &def->upgrades[branch][tier];
                require_fits(upgrade->name, 12);
                if (*upgrade->about || tier == TIERS - 1)
                    require_fits_sidebar(upgrade->about);
            }
        }
    }
    map_free(map);
}

TEST(every_map_and_enemy_is_described_and_told_apart)
{
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        require_fits(map->name, 14);
        require_fits(map->about, 56);
        ck_assert_int_eq(map->waves.count, 20);
        bool taken[128] = {false};
        EACH (const TowerDef, def, map->towers)
            taken[def->glyph] = true;
        EACH (const EnemyDef, def, map->enemies) {
            require_fits(def->about, 26);
            require_fits(def->counter, 60);
            ck_assert_msg(!taken[def->glyph], "%s's glyph", def->name);
            taken[def->glyph] = true;
        }
        map_free(map);
    }
}

TEST(bosses_come_in_waves_ten_and_twenty)
{
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        for (int wave = 1; wave <= map->waves.count; wave++) {
            int bosses = 0;
            EACH (const Group, group, map->waves.items[wave - 1].groups)
                bosses +=
                    map->enemies.items[group->enemy].boss * group->count;
            ck_assert_int_eq(bosses, wave % 10 == 0);
        }
        map_free(map);
    }
}

TEST(every_map_has_a_place_for_every_gun_and_a_long_way_for_flyers)
{
    EACH_MAP (file) {
        Map *map = game_map(file->name);
        World world;
        world_start(&world, map, NORMAL, 1);
        for (int kind = 0; kind < map->towers.count; kind++) {
            const TowerDef *def = &map->towers.items[kind];
            Site site;
            ck_assert_msg(!def->stats[0][0].gun.cooldown ||
                              sites_suggest(&world, kind, &site, 1),
                          "%s has no place for %s", file->name, def->name);
        }
        ck_assert_int_gt(map->air.points.count, 0);
        ck_assert_int_ge(map->air.points.items[0].left, BOARD_WIDTH * TILE);
        world_free(&world);
        map_free(map);
    }
}

/* One runner crosses as far from the tower as its range allows. */
static bool hits_a_runner(int kind, int a, int b)
{
    Map *map = game_map_from(
        "format = 1; name = \"Crossing\"; gold = 9000;"
        "routes = ( { points = ( [-1, 0], [30, 0] ); } );"
        "waves = ( { groups = ( { enemy = \"runner\"; count = 1; } ); } );");
    TowerDef *def = &map->towers.items[kind];
    int far = MIN((def->stats[a][b].gun.range - 1) / TILE, BOARD_HEIGHT - 1);
    Tile tile = {BOARD_WIDTH / 2, far};
    def->on |= 1 << GROUND;
    World world;
    world_start(&world, map, NORMAL, 1);
    command_apply(&world, (Command){COMMAND_BUILD, tile, .value = kind});
    for (int i = 0; i < a + b; i++)
        command_apply(&world,
                      (Command){COMMAND_UPGRADE, tile, .value = i >= a});
    command_apply(&world, (Command){.type = COMMAND_WAVE});
    bool hit = false;
    while (world_in_wave(&world)) {
        sim_tick(&world);
        EACH (const Event, event, world.events)
            hit |= event->type == EVENT_HIT;
    }
    world_free(&world);
    map_free(map);
    return hit;
}

TEST(every_aimed_gun_hits_a_runner_at_long_range)
{
    Map *map = game_map("classic");
    for (int kind = 0; kind < map->towers.count; kind++) {
        const TowerDef *def = &map->towers.items[kind];
        const Gun *gun = &def->stats[0][0].gun;
        if (!gun->cooldown || gun->facing != UNSET)
            continue;
        for (int a = 0; a <= TIERS; a++)
            for (int b = 0; b <= TIERS && a + b < 2 * TIERS; b++)
                ck_assert_msg(hits_a_runner(kind, a, b), "%s %d-%d misses",
                              def->name, a, b);
    }
    map_free(map);
}

TEST(selling_and_rebuilding_gains_nothing_on_any_built_in_map)
{
    Names names = names_split("daily,random:1,campaign:1,versus:1", ",");
    EACH_MAP (file)
        ARRAY_PUSH(names, text_format("%s", file->name));
    for (int i = 0; i < names.count; i++) {
        Map *map = game_map(names.items[i]);
        ck_assert_msg(map->balance.strict_sales, "%s", names.items[i]);
        map_free(map);
    }
    names_free(&names);
}
