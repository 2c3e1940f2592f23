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

double sites_overlap(const Tower *other, Tile tile, int range)
{
    if (!other->reload)
        return 0;
    double apart =
        (double)distance_squared(tile_centre(other->tile), tile_centre(tile));
    double near = 1 - apart / (double)(squared(other->range + range) + 1);
    if (near <= 0)
        return 0;
    /* A long gun spends little of its time on a short one's ground. */
    return near * near * near * MIN((range + 1.0) / (other->range + 1), 1);
}

/* A longer way has room for more towers, even if it passes none yet. */
double sites_wall_gain(const Traffic *traffic, Tile tile)
{
    const Diversion *diversion = &traffic->diversions[tile.y][tile.x];
    if (diversion->detour == 0)
        return diversion->exposure;
    return diversion->exposure + 0.25 * diversion->detour / traffic->walked;
}

static bool is_watched(const World *world, Tile tile)
{
    EACH (const Tower, tower, world->towers)
        if (!tower->reload && !tower->def->wall &&
            within(tile_centre(tile), tile_centre(tower->tile), tower->range))
            return true;
    return false;
}

static double gun_worth(const Traffic *traffic, const Gun *gun,
                        const Disc *disc, const Brief *brief, Tile tile)
{
    double worth = 0;
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &traffic->lanes[i];
        if (brief->lanes[i] <= 0 || (lane->airborne && !gun->shot.air))
            continue;
        int steps = lane_within(lane, tile, disc);
        if (steps > 0 && shot_sweeps(&gun->shot))
            steps += 4 * lane_in_line(lane, tile, gun->shot.reach);
        worth += brief->lanes[i] * steps;
    }
    return worth;
}

/* What only earns gold should leave the good ground to the guns. */
static double farm_worth(const Traffic *traffic, Tile tile)
{
    Disc near = disc_of(NEIGHBOURHOOD);
    int steps = 0;
    for (int i = 0; i < LANE_MICE; i++)
        steps += lane_within(&traffic->lanes[i], tile, &near);
    return 1.0 / (1 + steps);
}

/* A tower with no gun is there for its neighbours, and help doesn't stack. */
static double site_worth(const World *world, const Traffic *traffic,
                         const TowerDef *def, const Disc *disc,
                         const Brief *brief, Tile tile)
{
    const Gun *gun = &def->stats[0][0].gun;
    if (def->wall)
        return sites_wall_gain(traffic, tile);
    /* The bots of format 1 must play as they always have. */
    if (!gun->cooldown && def->stats[0][0].income && world->map->format > 1)
        return farm_worth(traffic, tile);
    if (!gun->cooldown)
        return is_watched(world, tile)
                   ? 0
                   : sites_company(world, tile, gun->range);
    double worth = gun_worth(traffic, gun, disc, brief, tile);
    if (worth > 0 && brief->company > 0)
        worth *=
            1 + brief->company * sites_company(world, tile, NEIGHBOURHOOD);
    if (worth > 0 && brief->spacing > 0) {
        double overlap = 0;
        EACH (const Tower, other, world->towers)
            overlap += sites_overlap(other, tile, gun->range);
        worth /= 1 + brief->spacing * overlap;
    }
    if (tower_blocks(def))
        worth += worth * traffic->diversions[tile.y][tile.x].nearby +
                 brief->diversion * sites_wall_gain(traffic, tile);
    return worth;
}

static Tile tile_number(int number)
{
    return (Tile){number % BOARD_WIDTH, number / BOARD_WIDTH};
}

/* Whether a tile is free, or the brief lets it be made so. */
static bool could_have(const World *world, const TowerDef *def,
                       const Brief *brief, Tile tile)
{
    if (!map_has_tile(world->map, tile) ||
        !(def->wall || block_has(brief->block, tile)))
        return false;
    bool solid = tower_blocks(def) && !def->wall;
    if (world->tower_at[tile.y][tile.x]) {
        const Tower *there = world_tower_at(world, tile);
        if (!brief->swaps || !solid || !there->def->wall || there->seat)
            return false;
    } else if (land_terrain(&world->land, tile) == FOREST) {
        return brief->fells && solid && has_bit(def->on, GROUND);
    }
    return place_suits_terrain(&world->land, def, tile);
}

/* The rules of building, as they will be once the tile is free. */
static bool is_legal(const World *world, int kind, Tile tile)
{
    const Tower *wall = world_tower_at(world, tile);
    if (!wall && land_terrain(&world->land, tile) != FOREST)
        return place_check(world, kind, tile) == ACCEPTED;
    World then = *world; /* shares its arrays but one, and only reads them */
    memset(&then.towers, 0, sizeof then.towers);
    EACH (const Tower, tower, world->towers)
        if (tower != wall)
            ARRAY_PUSH(then.towers, *tower);
    then.tower_at[tile.y][tile.x] = 0;
    if (!wall)
        then.land.tiles[tile.y][tile.x] = GROUND;
    bool legal = place_check(&then, kind, tile) == ACCEPTED;
    ARRAY_FREE(then.towers);
    return legal;
}

/* The rules of building are slow on an open map, so only the winners are
 * put to them. */
int sites_rank(const World *world, const Traffic *traffic, int kind,
               const Brief *brief, Tile *tiles, int most)
{
    const Map *map = world->map;
    const TowerDef *def = &map->towers.items[kind];
    int range = def->stats[0][0].gun.range;
    Disc discs[] = {disc_of(range), disc_of(range + TILE)};
    /* The axe adds to the price, but only of the first tier. */
    double wooded =
        (2.0 * def->cost + 1) / (2.0 * def->cost + 1 + map->balance.felling);
    Random whim = {brief->whim};
    double worths[TILES] = {0};
    for (int i = 0; i < TILES; i++) {
        Tile tile = tile_number(i);
        Terrain terrain = land_terrain(&world->land, tile);
        if (could_have(world, def, brief, tile))
            worths[i] = site_worth(world, traffic, def,
                                   &discs[terrain == HILL], brief, tile);
        if (terrain == FOREST)
            worths[i] *= wooded;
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
        if (is_legal(world, kind, tile_number(best)))
            tiles[count++] = tile_number(best);
    }
    return count;
}

/* A tile that several routes share counts once. */
static Site describe(const World *world, const Traffic *traffic,
                     const TowerDef *def, Tile tile)
{
    const Gun *gun = &def->stats[0][0].gun;
    int range = gun->range + land_vantage(&world->land, tile);
    Site site = {.tile = tile};
    if (tower_blocks(def))
        site.detour = traffic->diversions[tile.y][tile.x].detour;
    for (int i = 0; i < TILES; i++) {
        Tile other = tile_number(i);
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

int sites_suggest(const World *world, int kind, Site *sites, int most)
{
    Traffic traffic;
    traffic_survey(&traffic, world);
    Brief brief = {.diversion = MIN(8 * world->towers.count, 100)};
    for (int lane = 0; lane < LANE_MICE; lane++)
        if (!traffic.lanes[lane].closed)
            brief.lanes[lane] = traffic.lanes[lane].airborne ? 0.25 : 1;
    Tile tiles[TILES];
    int count = sites_rank(world, &traffic, kind, &brief, tiles, most);
    for (int i = 0; i < count; i++)
        sites[i] = describe_built(world, &traffic,
                                  &world->map->towers.items[kind], tiles[i]);
    return count;
}
