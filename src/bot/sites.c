#include "bot/sites.h"

#include "sim/defence/place.h"
#include "sim/tower.h"

enum { NEIGHBOURHOOD = 4 * TILE };

static bool keeps_company(const Tower *tower)
{
    return tower->reload && tower_blocks(tower->def);
}

double sites_company(const World *world, Tile tile, int range)
{
    int64_t near = 0;
    int64_t all = 1;
    EACH (const Tower, tower, world->towers) {
        if (!keeps_company(tower))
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

/* As sites_company, for every tile. */
static void find_company(const World *world, int range, Worths shares)
{
    Disc disc = disc_of(range);
    Sums near = {0};
    int64_t all = 1;
    EACH (const Tower, tower, world->towers) {
        if (keeps_company(tower)) {
            all += tower->spent;
            sums_add(&near, tower->tile, &disc, tower->spent);
        }
    }
    sums_finish(&near);
    EACH_TILE (x, y)
        shares[y][x] = (double)near.at[y][x] / (double)all;
}

/* A tower with no gun is there for its neighbours, and help doesn't stack. */
static void rate_helper(const World *world, int range, Worths worths)
{
    find_company(world, range, worths);
    Sums helped = {0};
    EACH (const Tower, tower, world->towers) {
        if (!tower->reload && !tower->def->wall) {
            Disc disc = disc_of(tower->range);
            sums_add(&helped, tower->tile, &disc, 1);
        }
    }
    sums_finish(&helped);
    EACH_TILE (x, y)
        if (helped.at[y][x])
            worths[y][x] = 0;
}

/* What only earns gold should leave the good ground to the guns. */
static void rate_farm(const Traffic *traffic, Worths worths)
{
    Disc near = disc_of(NEIGHBOURHOOD);
    Sums steps;
    lane_within_all(&traffic->lanes[0], &near, &steps);
    EACH_TILE (x, y)
        worths[y][x] = 1 / (1 + (double)steps.at[y][x]);
}

static void add_lane(const World *world, const Lane *lane, const Gun *gun,
                     double weight, Worths worths)
{
    Disc flat = disc_of(gun->range);
    Disc raised = disc_of(gun->range + TILE);
    Sums sums;
    lane_within_all(lane, &flat, &sums);
    bool sweeps = shot_sweeps(&gun->shot);
    EACH_TILE (x, y) {
        int steps = (int)sums.at[y][x];
        if (world->land.tiles[y][x] == HILL)
            steps = lane_within(lane, (Tile){x, y}, &raised);
        if (steps > 0 && sweeps)
            steps += 4 * lane_in_line(lane, (Tile){x, y}, gun->shot.reach);
        worths[y][x] += weight * steps;
    }
}

/* A gun that is very near counts as one, and one that is near as half. */
static void keep_apart(const World *world, double spacing, Worths worths)
{
    Disc discs[] = {disc_of(5 * TILE / 2), disc_of(NEIGHBOURHOOD)};
    Sums halves = {0};
    EACH (const Tower, tower, world->towers)
        for (int i = 0; i < LENGTH(discs) && tower->reload; i++)
            sums_add(&halves, tower->tile, &discs[i], 1);
    sums_finish(&halves);
    EACH_TILE (x, y)
        worths[y][x] /= 1 + spacing * (double)halves.at[y][x] / 2;
}

static void rate_gun(const World *world, const Traffic *traffic,
                     const TowerDef *def, const Brief *brief, Worths worths)
{
    const Gun *gun = &def->stats[0][0].gun;
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &traffic->lanes[i];
        if (brief->lanes[i] > 0 && lane->length > 0 &&
            (gun->shot.air || !lane->airborne))
            add_lane(world, lane, gun, brief->lanes[i], worths);
    }
    if (brief->company > 0) {
        Worths company;
        find_company(world, NEIGHBOURHOOD, company);
        EACH_TILE (x, y)
            worths[y][x] *= 1 + brief->company * company[y][x];
    }
    if (brief->spacing > 0)
        keep_apart(world, brief->spacing, worths);
    if (tower_blocks(def) && map_is_open(world->map))
        EACH_TILE (x, y)
            worths[y][x] +=
                worths[y][x] * traffic->diversions[y][x].nearby +
                brief->diversion * sites_wall_gain(traffic, (Tile){x, y});
}

static void rule_out_the_way(const Traffic *traffic, Worths worths)
{
    for (int i = 0; i < ROUTE_LANES; i++)
        EACH_TILE (x, y)
            if (lane_passes(&traffic->lanes[i], (Tile){x, y}))
                worths[y][x] = 0;
}

static void rate(const World *world, const Traffic *traffic,
                 const TowerDef *def, const Brief *brief, Worths worths)
{
    const Stats *stats = &def->stats[0][0];
    /* The bots of format 1 must play as they always have. */
    bool farms = stats->income && world->map->format > 1;
    if (def->wall)
        EACH_TILE (x, y)
            worths[y][x] = sites_wall_gain(traffic, (Tile){x, y});
    else if (stats->gun.cooldown)
        rate_gun(world, traffic, def, brief, worths);
    else if (farms)
        rate_farm(traffic, worths);
    else
        rate_helper(world, stats->gun.range, worths);
    if (brief->aside && tower_blocks(def))
        rule_out_the_way(traffic, worths);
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
    Worths worths = {0};
    rate(world, traffic, def, brief, worths);
    /* The axe adds to the price, but only of the first tier. */
    double wooded =
        (2.0 * def->cost + 1) / (2.0 * def->cost + 1 + map->balance.felling);
    Random whim = {brief->whim};
    EACH_TILE (x, y) {
        if (world->land.tiles[y][x] == FOREST)
            worths[y][x] *= wooded;
        if (brief->whim)
            worths[y][x] *= 1 + (double)(random_next(&whim) % 128) / 1000;
    }
    int count = 0;
    while (count < most) {
        Tile best = {0};
        double worth = 0;
        EACH_TILE (x, y) {
            if (worths[y][x] > worth &&
                could_have(world, def, brief, (Tile){x, y})) {
                best = (Tile){x, y};
                worth = worths[y][x];
            }
        }
        if (worth <= 0)
            break;
        worths[best.y][best.x] = 0;
        if (is_legal(world, kind, best))
            tiles[count++] = best;
    }
    return count;
}
