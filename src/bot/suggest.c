/* sites_suggest: the sites that are suggested to a player, with their
 * figures. */
#include "bot/sites.h"
#include "sim/defence/change.h"
#include "sim/defence/place.h"
#include "sim/tower.h"

#include <float.h>

/* A tile that several routes share counts once. */
static Site describe(const World *world, const Traffic *traffic,
                     const TowerDef *def, Tile tile)
{
    const Gun *gun = &def->stats[0][0].gun;
    int range = gun->range + land_hill_range(&world->land, tile);
    Site site = {.tile = tile};
    if (tower_blocks(def))
        site.detour = traffic->diversions[tile.y][tile.x].detour;
    EACH_TILE (x, y) {
        Tile other = {x, y};
        if (!within(tile_centre(tile), tile_centre(other), range))
            continue;
        bool walked = false;
        bool flown = false;
        for (int lane = 0; lane < ROUTE_LANES; lane++) {
            if (traffic->lanes[lane].closed)
                continue;
            walked |= lane_passes(&traffic->lanes[lane], other) > 0;
            flown |=
                lane_passes(&traffic->lanes[ROUTE_LANES + lane], other) > 0;
        }
        site.road += walked;
        site.air += flown && gun->cooldown && gun->shot.air;
    }
    return site;
}

/* A new wall moves the way, so the site is described with it standing. */
static Site describe_built(const World *world, const Traffic *traffic,
                           const TowerDef *def, Tile tile)
{
    if (!map_is_open(world->map) || !tower_blocks(def))
        return describe(world, traffic, def, tile);
    World walled = *world; /* shares its arrays, and only reads them */
    place_preview(world, tile, &walled.maze);
    Traffic after;
    traffic_trace(&after, &walled);
    after.diversions[tile.y][tile.x] = traffic->diversions[tile.y][tile.x];
    return describe(world, &after, def, tile);
}

/* The road with the fewest guns keeps its worth, and the others lose some.
 * Otherwise every tower would go beside the same road. */
static void favour_weak_roads(const World *world, const Traffic *traffic,
                              SiteRequest *request)
{
    Cover cover;
    cover_survey(&cover, world);
    double guards[ROUTE_LANES] = {0}, least = DBL_MAX;
    for (int i = 0; i < ROUTE_LANES; i++) {
        const Lane *lane = &traffic->lanes[i];
        EACH_TILE (x, y)
            guards[i] += cover.gold[y][x] * lane_passes(lane, (Tile){x, y});
        if (lane->length > 0 && !lane->closed)
            least = MIN(least, guards[i]);
    }
    for (int i = 0; i < ROUTE_LANES; i++) {
        if (guards[i] <= least)
            continue;
        double share = (least + 1) / (guards[i] + 1);
        request->lanes[i] *= share * share;
        request->lanes[ROUTE_LANES + i] *= share * share;
    }
}

/* Whether a later change of the board would take a tower on this tile, as the
 * tide does. That is no loss if it guards a road that closes at that time. */
static bool is_lost(const World *world, const Traffic *traffic,
                    const TowerDef *def, Tile tile)
{
    int wave = change_evicts_at(world, def, tile);
    Disc range = disc_of(def->stats[0][0].gun.range);
    for (int way = 0; wave && way < map_ways(world->map); way++)
        if (!world->land.closed[way] &&
            map_way_is_closed(world->map, way, wave) &&
            lane_within(&traffic->lanes[way % ROUTE_LANES], tile, &range) > 0)
            return false;
    return wave > 0;
}

static int suggest(const World *world, int kind, Site *sites, int most,
                   bool is_for_player)
{
    Traffic traffic;
    traffic_trace(&traffic, world);
    traffic_try_walls(&traffic, world);
    SiteRequest request = {.diversion = MIN(8 * world->towers.count, 100)};
    for (int lane = 0; lane < LANE_MICE; lane++)
        if (!traffic.lanes[lane].closed)
            request.lanes[lane] = traffic.lanes[lane].airborne ? 0.25 : 1;
    if (is_for_player)
        favour_weak_roads(world, &traffic, &request);
    Tile tiles[BOARD_WIDTH * BOARD_HEIGHT];
    bool minds_changes = is_for_player && world->map->changes.count > 0;
    int count = sites_find(world, &traffic, kind, &request, tiles,
                           minds_changes ? LENGTH(tiles) : most);
    const TowerDef *def = &world->map->towers.items[kind];
    /* The tiles that will be lost come last. */
    int listed = 0;
    for (int lost = 0; lost <= 1; lost++)
        for (int i = 0; i < count && listed < most; i++)
            if (lost ==
                (minds_changes && is_lost(world, &traffic, def, tiles[i])))
                sites[listed++] =
                    describe_built(world, &traffic, def, tiles[i]);
    return listed;
}

int sites_suggest(const World *world, int kind, Site *sites, int most)
{
    return suggest(world, kind, sites, most, false);
}

int sites_suggest_next(const World *world, int kind, Site *sites, int most)
{
    return suggest(world, kind, sites, most, true);
}

/* The group that enters first in the first wave. */
static const Group *first_group(const Map *map)
{
    const Group *first = NULL;
    EACH (const Group, group, map->waves.items[0].groups)
        if (!first || group->delay < first->delay)
            first = group;
    return first;
}

bool sites_suggest_first(const World *world, Tile *tile)
{
    enum { SOON = 4 * TICKS_PER_SECOND, SHORTEST_RANGE = 2 * TILE };
    const Map *map = world->map;
    const Group *group = first_group(map);
    if (!group)
        return false;
    const EnemyDef *enemy = &map->enemies.items[group->enemy];
    Traffic traffic;
    traffic_trace(&traffic, world);
    const Lane *lane =
        &traffic.lanes[traffic_lane(map, enemy, MAX(group->route - 1, 0))];
    int steps =
        MIN(enemy->speed * SOON / TILE, MIN(lane->length, PATH_MAX_TILES));
    Site sites[BOARD_WIDTH * BOARD_HEIGHT];
    int count = sites_suggest_next(world, 0, sites, LENGTH(sites));
    for (int i = 0; i < count; i++) {
        *tile = sites[i].tile;
        for (int step = 0; step < steps; step++)
            if (within(tile_centre(*tile), tile_centre(lane_tile(lane, step)),
                       SHORTEST_RANGE))
                return true;
    }
    return false;
}
