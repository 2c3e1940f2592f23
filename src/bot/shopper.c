#include "bot/shopper.h"

#include "bot/outlook.h"
#include "bot/sites.h"
#include "sim/defence/ranks.h"
#include "sim/tower.h"
#include "sim/wave.h"

enum { HINDSIGHT = 3 }; /* waves that it remembers */

/* Below this much danger, more towers would be a waste of time. */
static const double SAFE = 0.002;

/* The search for the best purchase. */
typedef struct {
    const Taste *taste;
    Outlook outlook;
    int64_t budget;
    int wall; /* the kind that it makes its maze of, or -1 */
    Errand best;
    double best_value;
} Shop;

/* How much danger goes with `forces` more against each threat. */
static double relief(const Outlook *outlook, const Force *forces)
{
    double relief = 0;
    for (int i = 0; i < outlook->count; i++)
        relief += threat_danger(&outlook->threats[i], (Force){0}) -
                  threat_danger(&outlook->threats[i], forces[i]);
    return relief;
}

static void consider(Shop *shop, const Errand *errand, double worth, int cost)
{
    double value = worth / MAX(cost, 1);
    if (value > shop->best_value) {
        shop->best = *errand;
        shop->best_value = value;
    }
}

/* The damage that hangs on where the walkers' way runs. */
static double damage_at_stake(const Shop *shop, const Threat *threat)
{
    bool walks = !threat->enemy->flies && threat->lane != LANE_MICE;
    return walks ? shop->taste->mazing * threat->met.damage : 0;
}

/* Adds what comes of the walkers' way being better by a share. */
static void add_diversion(const Shop *shop, double share, Force *forces)
{
    for (int i = 0; i < shop->outlook.count; i++) {
        const Threat *threat = &shop->outlook.threats[i];
        double gain = damage_at_stake(shop, threat) * share;
        forces[i].damage += MAX(gain, -threat->met.damage);
    }
}

static bool punishes_a_clump(const EnemyDef *enemy)
{
    return enemy->dives || enemy->endures || enemy->charges ||
           enemy->attack.cooldown || impact_harms(&enemy->burst);
}

/* A lane matters as much as a little more damage on it would help. */
static Brief brief_for(const Shop *shop, const TowerDef *def)
{
    const Gun *gun = &def->stats[0][0].gun;
    const World *world = shop->outlook.world;
    const Taste *taste = shop->taste;
    Brief brief = {.company = taste->company,
                   .fells = taste->landscapes,
                   .swaps = taste->landscapes && world->map->balance.sells &&
                            !world_in_wave(world),
                   .aside = shop->wall >= 0,
                   .block = taste->block,
                   .whim = taste->whim};
    if (gun->shot.slow < WHOLE)
        brief.company += 2;
    double all = 0;
    for (int i = 0; i < shop->outlook.count; i++) {
        const Threat *threat = &shop->outlook.threats[i];
        double a_step = MAX(def->cost, 1) / 6.0; /* of damage, roughly */
        double urgency = threat_danger(threat, (Force){0}) -
                         threat_danger(threat, (Force){.damage = a_step});
        brief.lanes[threat->lane] += urgency;
        brief.diversion += urgency * damage_at_stake(shop, threat) / a_step;
        brief.spacing += urgency * punishes_a_clump(threat->enemy);
        all += urgency;
    }
    brief.spacing *= all > 0 ? taste->wariness / all : 0;
    return brief;
}

/* Frees the tile, if it has forest or a wall, and builds. */
static Errand errand_to_build(const World *world, int kind, Tile tile)
{
    Errand errand = {.price = world->map->towers.items[kind].cost};
    if (world_tower_at(world, tile)) {
        errand.steps[errand.count++] = (Command){COMMAND_SELL, .tile = tile};
    } else if (land_terrain(&world->land, tile) == FOREST) {
        errand.steps[errand.count++] = (Command){COMMAND_CLEAR, .tile = tile};
        errand.price += world->map->balance.felling;
    }
    errand.steps[errand.count++] =
        (Command){COMMAND_BUILD, tile, .value = kind};
    return errand;
}

static void consider_building(Shop *shop, int kind)
{
    const Outlook *outlook = &shop->outlook;
    const TowerDef *def = &outlook->world->map->towers.items[kind];
    if (def->cost > shop->budget || shop->taste->towers[kind] <= 0)
        return;
    Brief brief = brief_for(shop, def);
    brief.fells &=
        def->cost + outlook->world->map->balance.felling <= shop->budget;
    Tile tile;
    if (!sites_rank(outlook->world, &outlook->traffic, kind, &brief, &tile,
                    1))
        return;
    Force forces[THREATS_MAX];
    outlook_forces(outlook, (Post){kind, &def->stats[0][0], tile, 0}, forces);
    if (tower_blocks(def))
        add_diversion(shop, sites_wall_gain(&outlook->traffic, tile), forces);
    Errand errand = errand_to_build(outlook->world, kind, tile);
    consider(shop, &errand,
             relief(outlook, forces) * shop->taste->towers[kind],
             errand.price);
}

/* One wall seldom turns the enemy on open ground, but a line of them does. */
static void consider_fencing(Shop *shop, int kind)
{
    const World *world = shop->outlook.world;
    int cost = world->map->towers.items[kind].cost;
    if (cost > world->gold)
        return;
    int most = (int)MIN(world->gold / MAX(cost, 1), FENCE_MAX);
    Fence fence = fence_find(world, kind, most, shop->taste->whim);
    Errand errand = {.price = fence.count * cost};
    for (; errand.count < fence.count; errand.count++)
        errand.steps[errand.count] = (Command){
            COMMAND_BUILD, fence.tiles[errand.count], .value = kind};
    Force forces[THREATS_MAX] = {0};
    add_diversion(shop, fence.gain, forces);
    consider(shop, &errand, relief(&shop->outlook, forces), errand.price);
}

/* Weighs a tower as it would be, for a price, against what it does `now`. */
static void consider_change(Shop *shop, const Tower *tower, int branch,
                            const Force *now, Post then, int cost)
{
    Force more[THREATS_MAX];
    outlook_forces(&shop->outlook, then, more);
    for (int i = 0; i < shop->outlook.count; i++) {
        more[i].damage -= now[i].damage;
        more[i].aid -= now[i].aid;
    }
    Errand errand = {{{COMMAND_UPGRADE, tower->tile, .value = branch}},
                     .count = 1};
    consider(shop, &errand,
             relief(&shop->outlook, more) *
                 shop->taste->branches[tower->kind][branch],
             cost);
}

/* A tier may be worth buying for the sake of those above it. */
static void consider_branch(Shop *shop, const Tower *tower, int branch,
                            const Force *now)
{
    int64_t cost = 0;
    for (Tower then = *tower; tower_next_upgrade(&then, branch) &&
                              !tower_branch_is_locked(&then, branch);) {
        cost += tower_next_upgrade(&then, branch)->cost;
        if (cost > MIN(shop->budget, INT_MAX))
            return;
        then.tiers[branch]++;
        then.stats = &tower->def->stats[then.tiers[0]][then.tiers[1]];
        consider_change(shop, tower, branch, now, post_of(&then), (int)cost);
    }
}

static void consider_upgrading(Shop *shop, const Tower *tower)
{
    Post post = post_of(tower);
    Force now[THREATS_MAX];
    outlook_forces(&shop->outlook, post, now);
    for (int branch = 0; branch < BRANCHES; branch++)
        consider_branch(shop, tower, branch, now);
    int cost = rank_cost(shop->outlook.world, tower);
    post.rank++;
    if (cost && cost <= shop->budget)
        consider_change(shop, tower, 0, now, post, cost);
}

/* Whether the board has changed, and left a gun with no way in range. */
static bool is_stranded(const Outlook *outlook, const Tower *tower)
{
    const Map *map = outlook->world->map;
    if (!tower->reload || tower->stats->income || map_is_open(map) ||
        map->changes.count == 0 || tower->fresh == tower->spent)
        return false;
    Disc disc = disc_of(tower->range);
    for (int i = 0; i < LANE_MICE; i++) {
        const Lane *lane = &outlook->traffic.lanes[i];
        if ((!lane->airborne || tower->stats->gun.shot.air) &&
            lane_within(lane, tower->tile, &disc))
            return false;
    }
    return true;
}

static bool sell_stranded(Shop *shop)
{
    const World *world = shop->outlook.world;
    EACH (const Tower, tower, world->towers) {
        Command sell = {COMMAND_SELL, .tile = tower->tile};
        if (is_stranded(&shop->outlook, tower) &&
            command_check(world, sell) == ACCEPTED) {
            shop->best = (Errand){{sell}, .count = 1};
            return true;
        }
    }
    return false;
}

static void consider_all(Shop *shop)
{
    const World *world = shop->outlook.world;
    /* One who builds fences has no need to maze with its guns. */
    if (shop->wall < 0)
        traffic_try_walls(&shop->outlook.traffic, world);
    else if (!world_in_wave(world))
        consider_fencing(shop, shop->wall);
    for (int kind = 0; kind < world->map->towers.count; kind++)
        consider_building(shop, kind);
    EACH (const Tower, tower, world->towers)
        if (!tower->def->wall && tower->seat == 0)
            consider_upgrading(shop, tower);
}

static int wall_for_maze(const Taste *taste, const Map *map)
{
    for (int kind = 0; kind < map->towers.count; kind++)
        if (taste->landscapes && map_is_open(map) &&
            map->towers.items[kind].wall && taste->towers[kind] > 0)
            return kind;
    return -1;
}

static int wave_in_mind(const World *world)
{
    return world->wave + !world_in_wave(world);
}

static void make_wish(Shopper *shopper, const World *world)
{
    const Taste *taste = &shopper->taste;
    int next = wave_in_mind(world);
    int last = MAX(world->wave + 1 + taste->foresight, next);
    if (!world->endless)
        last = MIN(last, world->map->waves.count);
    Shop shop = {.taste = taste,
                 .wall = wall_for_maze(taste, world->map),
                 .budget =
                     world->gold + (int64_t)taste->patience * world->wave};
    outlook_survey(&shop.outlook, world, next - HINDSIGHT, next, last);
    double danger = 0;
    for (int i = 0; i < shop.outlook.count; i++)
        danger += threat_danger(&shop.outlook.threats[i], (Force){0});
    if (danger > SAFE && !sell_stranded(&shop))
        consider_all(&shop);
    shopper->wish = shop.best;
    shopper->wished_for = next;
}

/* Whether it has been overtaken: half done, or by a partner's build. */
static bool is_stale(const Errand *wish, const World *world)
{
    bool shares = map_seats(world->map) > 1;
    if (wish->done == wish->count)
        return shares;
    Refusal refusal = command_check(world, wish->steps[wish->done]);
    return refusal != ACCEPTED &&
           (wish->done > 0 || (shares && refusal != REFUSED_GOLD));
}

bool shopper_choose(Shopper *shopper, const World *world, Command *command)
{
    Errand *wish = &shopper->wish;
    if (shopper->wished_for != wave_in_mind(world) || is_stale(wish, world))
        make_wish(shopper, world);
    if (wish->count == 0 || (wish->done == 0 && world->gold < wish->price) ||
        command_check(world, wish->steps[wish->done]) != ACCEPTED)
        return false;
    *command = wish->steps[wish->done++];
    if (wish->done == wish->count)
        shopper->wished_for = 0;
    return true;
}
