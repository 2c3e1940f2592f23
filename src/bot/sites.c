#include "bot/sites.h"

#include "sim/combos.h"
#include "sim/defence/place.h"
#include "sim/special/places.h"
#include "sim/tower.h"

enum { NEIGHBOURHOOD = 4 * TILE };

static bool is_standing_gun(const Tower *tower)
{
    return tower->reload && tower_blocks(tower->def);
}

double sites_gold_nearby(const World *world, Tile tile, int range)
{
    int64_t near = 0;
    int64_t all = 1;
    EACH (const Tower, tower, world->towers) {
        if (!is_standing_gun(tower))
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
    /* A long-range gun spends little time firing into a short-range gun's
     * area. */
    return near * near * near * MIN((range + 1.0) / (other->range + 1), 1);
}

/* Rough figures for the special rules that depend on a tower's tile. */
static double special_factor(const World *world, const Tower *tower)
{
    const Special *special = &tower->stats->special;
    int wires = 0, crossed = 0, rocks = 0;
    EACH (const Tower, other, world->towers)
        wires += special->wire &&
                 special_can_wire(world, tower->stats, tower->tile, other);
    for (int i = 0; i < 9 && (special->prism || special->bounces); i++) {
        Tile next = tile_add(tower->tile, (Tile){i % 3 - 1, i / 3 - 1});
        const Tower *other = world_tower_at(world, next);
        crossed += special->prism && other && other->kind != tower->kind;
        rocks +=
            special->bounces && (!map_has_tile(world->map, next) ||
                                 land_terrain(&world->land, next) == ROCK);
    }
    double factor = 1 + 0.4 * MIN(wires, 3) + 0.1 * (crossed + rocks);
    if (special->duet && special_partner(world, tower->kind, tower->tile))
        factor *= 2;
    return special_is_lone(world, tower->stats, tower->tile) ? 2.5 * factor
                                                             : factor;
}

double sites_place_factor(const World *world, int kind, Tile tile)
{
    const Tower *standing = world_tower_at(world, tile);
    Tower planned = {.kind = kind,
                     .tile = tile,
                     .stats = &world->map->towers.items[kind].stats[0][0]};
    const Tower *tower =
        standing && standing->kind == kind ? standing : &planned;
    double factor = 1 + (double)combos_place_bonus(world, tower) / WHOLE;
    return world->has_specials ? factor * special_factor(world, tower)
                               : factor;
}

/* A longer way has room for more towers, even if it passes none yet. */
double sites_wall_gain(const Traffic *traffic, Tile tile)
{
    const Diversion *diversion = &traffic->diversions[tile.y][tile.x];
    if (diversion->detour == 0)
        return diversion->exposure;
    return diversion->exposure + 0.25 * diversion->detour / traffic->walked;
}

/* As sites_gold_nearby, for every tile. */
static void find_gold_nearby(const World *world, int range, TileValues shares)
{
    Disc disc = disc_of(range);
    Sums near = {0};
    int64_t all = 1;
    EACH (const Tower, tower, world->towers) {
        if (is_standing_gun(tower)) {
            all += tower->spent;
            sums_add(&near, tower->tile, &disc, tower->spent);
        }
    }
    sums_finish(&near);
    EACH_TILE (x, y)
        shares[y][x] = (double)near.at[y][x] / (double)all;
}

/* A tower with no gun helps its neighbours, and help from two doesn't add
 * up. */
static void rate_helper(const World *world, int range, TileValues worths)
{
    find_gold_nearby(world, range, worths);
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

/* A tower that only earns gold should leave the good tiles to the guns. */
static void rate_farm(const Traffic *traffic, TileValues worths)
{
    Disc near = disc_of(NEIGHBOURHOOD);
    Sums steps;
    lane_within_all(&traffic->lanes[0], &near, &steps);
    EACH_TILE (x, y)
        worths[y][x] = 1 / (1 + (double)steps.at[y][x]);
}

static void add_lane(const World *world, const Lane *lane, const Gun *gun,
                     double weight, TileValues worths)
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
static void keep_apart(const World *world, double spacing, TileValues worths)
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
                     const TowerDef *def, const SiteRequest *request,
                     TileValues worths)
{
    const Gun *gun = &def->stats[0][0].gun;
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &traffic->lanes[i];
        if (request->lanes[i] > 0 && lane->length > 0 &&
            (gun->shot.air || !lane->airborne))
            add_lane(world, lane, gun, request->lanes[i], worths);
    }
    if (request->clustering > 0) {
        TileValues nearby;
        find_gold_nearby(world, NEIGHBOURHOOD, nearby);
        EACH_TILE (x, y)
            worths[y][x] *= 1 + request->clustering * nearby[y][x];
    }
    if (request->spacing > 0)
        keep_apart(world, request->spacing, worths);
    if (tower_blocks(def) && map_is_open(world->map))
        EACH_TILE (x, y)
            worths[y][x] +=
                worths[y][x] * traffic->diversions[y][x].nearby +
                request->diversion * sites_wall_gain(traffic, (Tile){x, y});
}

static void exclude_way(const Traffic *traffic, TileValues worths)
{
    for (int i = 0; i < ROUTE_LANES; i++)
        EACH_TILE (x, y)
            if (lane_passes(&traffic->lanes[i], (Tile){x, y}))
                worths[y][x] = 0;
}

static void rate(const World *world, const Traffic *traffic,
                 const TowerDef *def, const SiteRequest *request,
                 TileValues worths)
{
    const Stats *stats = &def->stats[0][0];
    /* The bots of format 1 must play as they always have. */
    bool farms = stats->income && world->map->format > 1;
    if (def->wall)
        EACH_TILE (x, y)
            worths[y][x] = sites_wall_gain(traffic, (Tile){x, y});
    else if (stats->gun.cooldown)
        rate_gun(world, traffic, def, request, worths);
    else if (farms)
        rate_farm(traffic, worths);
    else
        rate_helper(world, stats->gun.range, worths);
    if (request->keeps_off_way && tower_blocks(def))
        exclude_way(traffic, worths);
}

/* Whether a tile is free, or the request allows making it free. */
static bool could_have(const World *world, const TowerDef *def,
                       const SiteRequest *request, Tile tile)
{
    if (!map_has_tile(world->map, tile) ||
        !(def->wall || block_has(request->block, tile)))
        return false;
    bool solid = tower_blocks(def) && !def->wall;
    if (world->tower_at[tile.y][tile.x]) {
        const Tower *there = world_tower_at(world, tile);
        if (!request->may_swap || !solid || !there->def->wall || there->seat)
            return false;
    } else if (land_terrain(&world->land, tile) == FOREST) {
        return request->may_clear && solid && has_bit(def->on, GROUND);
    }
    /* On the road, enemies would break a tower that is not a trap. */
    return place_suits_terrain(&world->land, def, tile) &&
           !(tower_blocks(def) && land_terrain(&world->land, tile) == ROAD);
}

/* The rules of building, as they will be once the tile is free. */
static bool is_legal(const World *world, int kind, Tile tile)
{
    const Tower *wall = world_tower_at(world, tile);
    if (!wall && land_terrain(&world->land, tile) != FOREST)
        return place_check(world, kind, tile) == ACCEPTED;
    World then = *world; /* shares the other arrays, to read only */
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

static int best_in_row(const double *row)
{
    int best = 0;
    for (int x = 1; x < BOARD_WIDTH; x++)
        best = row[x] > row[best] ? x : best;
    return best;
}

/* The rules of building are slow to check on an open map, so only the best
 * tiles are checked. On a crowded board nearly all may be refused, so each
 * row's best is kept. */
static int take_best(const World *world, int kind, TileValues worths,
                     Tile *tiles, int most)
{
    int bests[BOARD_HEIGHT], count = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        bests[y] = best_in_row(worths[y]);
    while (count < most) {
        Tile best = {bests[0], 0};
        for (int y = 1; y < BOARD_HEIGHT; y++)
            if (worths[y][bests[y]] > worths[best.y][best.x])
                best = (Tile){bests[y], y};
        if (worths[best.y][best.x] <= 0)
            break;
        worths[best.y][best.x] = 0;
        bests[best.y] = best_in_row(worths[best.y]);
        if (is_legal(world, kind, best))
            tiles[count++] = best;
    }
    return count;
}

int sites_find(const World *world, const Traffic *traffic, int kind,
               const SiteRequest *request, Tile *tiles, int most)
{
    const Map *map = world->map;
    const TowerDef *def = &map->towers.items[kind];
    TileValues worths = {0};
    rate(world, traffic, def, request, worths);
    /* Clearing forest adds to the price of the tower, but not of its
     * upgrades. */
    double forest_factor = (2.0 * def->cost + 1) /
                           (2.0 * def->cost + 1 + map->balance.clear_cost);
    bool minds_place =
        world->has_specials ||
        memcmp(&def->stats[0][0].beside, &(Beside){0}, sizeof(Beside)) != 0;
    Random noise = {request->seed};
    EACH_TILE (x, y) {
        if (world->land.tiles[y][x] == FOREST)
            worths[y][x] *= forest_factor;
        if (worths[y][x] > 0 &&
            !could_have(world, def, request, (Tile){x, y}))
            worths[y][x] = 0;
        if (minds_place && worths[y][x] > 0)
            worths[y][x] *= sites_place_factor(world, kind, (Tile){x, y});
        if (request->seed)
            worths[y][x] *= 1 + (double)(random_next(&noise) % 128) / 1000;
    }
    return take_best(world, kind, worths, tiles, most);
}
