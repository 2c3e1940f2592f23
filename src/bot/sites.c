#include "bot/sites.h"

#include "sim/defence/place.h"
#include "sim/tower.h"

enum { TILES = BOARD_WIDTH * BOARD_HEIGHT, NEIGHBOURHOOD = 4 * TILE };

double sites_company(const World *world, Tile tile, int range)
{
    int64_t near = 0;
    int64_t all = 1;
    EACH (const Tower, tower, world->towers) {
        if (!tower->reload || !tower_blocks(tower->def))
            continue;
        all += tower->spent;
        if (within(tile_centre(tile), tile_centre(tower->tile), range))
            near += tower->spent;
    }
    return (double)near / (double)all;
}

/* A longer way has room for more towers, even if it passes none yet. */
double sites_wall_gain(const Traffic *traffic, Tile tile)
{
    const Diversion *diversion = &traffic->diversions[tile.y][tile.x];
    if (diversion->detour == 0)
        return diversion->exposure;
    return diversion->exposure +
           0.25 * diversion->detour / traffic->lanes[0].length;
}

static bool is_watched(const World *world, Tile tile)
{
    EACH (const Tower, tower, world->towers)
        if (!tower->reload &&
            within(tile_centre(tile), tile_centre(tower->tile), tower->range))
            return true;
    return false;
}

static double gun_worth(const Traffic *traffic, const Gun *gun,
                        const Disc *disc, const Brief *brief, Tile tile)
{
    double worth = 0;
    for (int i = 0; i < LANES; i++) {
        if (brief->lanes[i] <= 0 || (lane_is_airborne(i) && !gun->shot.air))
            continue;
        const Lane *lane = &traffic->lanes[i];
        int steps = lane_within(lane, tile, disc);
        if (steps > 0 && shot_sweeps(&gun->shot))
            steps += 4 * lane_in_line(lane, tile, gun->shot.reach);
        worth += brief->lanes[i] * steps;
    }
    return worth;
}

/* A tower with no gun is there for its neighbours, and help doesn't stack. */
static double site_worth(const World *world, const Traffic *traffic,
                         const TowerDef *def, const Disc *disc,
                         const Brief *brief, Tile tile)
{
    const Gun *gun = &def->stats[0][0].gun;
    if (!gun->cooldown)
        return is_watched(world, tile)
                   ? 0
                   : sites_company(world, tile, gun->range);
    double worth = gun_worth(traffic, gun, disc, brief, tile);
    if (worth > 0 && brief->company > 0)
        worth *=
            1 + brief->company * sites_company(world, tile, NEIGHBOURHOOD);
    if (tower_blocks(def))
        worth += worth * traffic->diversions[tile.y][tile.x].nearby +
                 brief->diversion * sites_wall_gain(traffic, tile);
    return worth;
}

static Tile tile_number(int number)
{
    return (Tile){number % BOARD_WIDTH, number / BOARD_WIDTH};
}

/* The rules of building are slow on an open map, so only the winners are
 * put to them. */
int sites_rank(const World *world, const Traffic *traffic, int kind,
               const Brief *brief, Tile *tiles, int most)
{
    const Map *map = world->map;
    const TowerDef *def = &map->towers.items[kind];
    Disc disc = disc_of(def->stats[0][0].gun.range);
    Random whim = {brief->whim};
    double worths[TILES] = {0};
    for (int i = 0; i < TILES; i++) {
        Tile tile = tile_number(i);
        if (map_has_tile(map, tile) && !world->tower_at[tile.y][tile.x] &&
            place_suits_terrain(&world->land, def, tile))
            worths[i] = site_worth(world, traffic, def, &disc, brief, tile);
        if (brief->whim)
            worths[i] *= 1 + (double)(random_next(&whim) % 128) / 1000;
    }
    int count = 0;
    while (count < most) {
        int best = 0;
        for (int i = 1; i < TILES; i++)
            if (worths[i] > worths[best])
                best = i;
        if (worths[best] <= 0)
            break;
        worths[best] = 0;
        if (place_check(world, kind, tile_number(best)) == ACCEPTED)
            tiles[count++] = tile_number(best);
    }
    return count;
}

/* A tile that several routes share counts once. */
static Site describe(const Traffic *traffic, const TowerDef *def, Tile tile)
{
    const Gun *gun = &def->stats[0][0].gun;
    Site site = {.tile = tile};
    if (tower_blocks(def))
        site.detour = traffic->diversions[tile.y][tile.x].detour;
    for (int i = 0; i < TILES; i++) {
        Tile other = tile_number(i);
        if (!within(tile_centre(tile), tile_centre(other), gun->range))
            continue;
        bool walked = false;
        bool flown = false;
        for (int lane = 0; lane < ROUTE_LANES; lane++) {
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
        return describe(traffic, def, tile);
    World walled = *world; /* shares its arrays, and only reads them */
    place_preview(world, tile, &walled.maze);
    Traffic after;
    traffic_survey(&after, &walled);
    after.diversions[tile.y][tile.x] = traffic->diversions[tile.y][tile.x];
    return describe(&after, def, tile);
}

int sites_suggest(const World *world, int kind, Site *sites, int most)
{
    Traffic traffic;
    traffic_survey(&traffic, world);
    Brief brief = {.diversion = MIN(8 * world->towers.count, 100)};
    for (int lane = 0; lane < LANE_MICE; lane++)
        brief.lanes[lane] = lane_is_airborne(lane) ? 0.25 : 1;
    Tile tiles[TILES];
    int count = sites_rank(world, &traffic, kind, &brief, tiles, most);
    for (int i = 0; i < count; i++)
        sites[i] = describe_built(world, &traffic,
                                  &world->map->towers.items[kind], tiles[i]);
    return count;
}
