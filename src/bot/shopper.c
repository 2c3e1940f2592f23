#include "bot/shopper.h"

#include "bot/outlook.h"
#include "bot/use_rules.h"
#include "sim/defence/build.h"
#include "sim/defence/levels.h"
#include "sim/defence/offer.h"
#include "sim/tower.h"

enum { WAVES_REMEMBERED = 3 };

/* Below this much danger, more towers would be a waste of time. */
static const double SAFE = 0.002;

/* The search for the best purchase. */
typedef struct {
    const Tactics *tactics;
    Outlook outlook;
    int64_t budget;
    int wall; /* the kind of tower for its maze, or -1 */
    Purchase best;
    double best_value;
} Search;

/* How much the danger falls when `strengths` are added against each
 * threat. */
static double danger_removed(const Outlook *outlook,
                             const Strength *strengths)
{
    double danger_removed = 0;
    for (int i = 0; i < outlook->count; i++)
        danger_removed += threat_danger(&outlook->threats[i], (Strength){0}) -
                          threat_danger(&outlook->threats[i], strengths[i]);
    return danger_removed;
}

static void consider(Search *search, const Purchase *purchase, double worth,
                     int cost)
{
    double value = worth / MAX(cost, 1);
    if (value > search->best_value) {
        search->best = *purchase;
        search->best_value = value;
    }
}

/* The damage that depends on where the walkers' way runs. */
static double damage_at_stake(const Search *search, const Threat *threat)
{
    bool walks = !threat->enemy->flies && threat->lane != LANE_MICE;
    return walks ? search->tactics->maze_weight * threat->defence.damage : 0;
}

/* Adds the damage that is gained when the walkers' way improves by a
 * share. */
static void add_diversion(const Search *search, double share,
                          Strength *strengths)
{
    for (int i = 0; i < search->outlook.count; i++) {
        const Threat *threat = &search->outlook.threats[i];
        double gain = damage_at_stake(search, threat) * share;
        strengths[i].damage += MAX(gain, -threat->defence.damage);
    }
}

static bool punishes_a_clump(const EnemyDef *enemy)
{
    return enemy->dives || enemy->endures || enemy->charges ||
           enemy->attack.cooldown || impact_harms(&enemy->burst);
}

/* A lane matters as much as a little more damage on it would help. */
static SiteRequest request_for(const Search *search, const TowerDef *def)
{
    const Gun *gun = &def->stats[0][0].gun;
    const World *world = search->outlook.world;
    const Tactics *tactics = search->tactics;
    SiteRequest request = {.clustering = tactics->clustering,
                           .may_clear = tactics->shapes_land,
                           .may_swap = tactics->shapes_land &&
                                       world->map->balance.sells &&
                                       !world_in_wave(world),
                           .keeps_off_way = search->wall >= 0,
                           .block = tactics->block,
                           .seed = tactics->seed};
    if (gun->shot.slow < WHOLE || def->stats[0][0].soldiers.count)
        request.clustering += 2;
    double all = 0;
    for (int i = 0; i < search->outlook.count; i++) {
        const Threat *threat = &search->outlook.threats[i];
        double per_step = MAX(def->cost, 1) / 6.0; /* of damage, roughly */
        double urgency =
            threat_danger(threat, (Strength){0}) -
            threat_danger(threat, (Strength){.damage = per_step});
        request.lanes[threat->lane] += urgency;
        request.diversion +=
            urgency * damage_at_stake(search, threat) / per_step;
        request.spacing += urgency * punishes_a_clump(threat->enemy);
        all += urgency;
    }
    request.spacing *= all > 0 ? tactics->spread_weight / all : 0;
    return request;
}

/* The steps that free the tile, if it has forest or a wall, and build on
 * it. */
static Purchase purchase_of_tower(const World *world, int kind, Tile tile)
{
    Purchase purchase = {.price = world->map->towers.items[kind].cost};
    if (world_tower_at(world, tile)) {
        purchase.steps[purchase.count++] =
            (Command){COMMAND_SELL, .tile = tile};
    } else if (land_terrain(&world->land, tile) == FOREST) {
        purchase.steps[purchase.count++] =
            (Command){COMMAND_CLEAR, .tile = tile};
        purchase.price += world->map->balance.clear_cost;
    }
    purchase.steps[purchase.count++] =
        (Command){COMMAND_BUILD, tile, .value = kind};
    return purchase;
}

/* If it may have only a few towers, each must be a gun that lasts. */
static bool is_worth_a_place(const World *world, const TowerDef *def)
{
    const ShotDef *shot = &def->stats[0][0].gun.shot;
    return !world->map->balance.tower_limit || def->wall ||
           (build_has_room(world, 0, def) && tower_blocks(def) &&
            shot->damage > 0 && shot->slow == WHOLE);
}

/* A run's veteran comes with its tiers. */
static const Stats *first_stats(const World *world, int kind)
{
    const TowerDef *def = &world->map->towers.items[kind];
    const int *tiers = world->map->hand.siege.veteran.tiers;
    if (!veteran_is_next(world, kind))
        return &def->stats[0][0];
    return &def->stats[MIN(tiers[0], def->tiers[0])]
                      [MIN(tiers[1], def->tiers[1])];
}

static void consider_building(Search *search, int kind)
{
    const Outlook *outlook = &search->outlook;
    const TowerDef *def = &outlook->world->map->towers.items[kind];
    if (def->cost > search->budget || search->tactics->towers[kind] <= 0 ||
        !is_worth_a_place(outlook->world, def))
        return;
    SiteRequest request = request_for(search, def);
    request.may_clear &=
        def->cost + outlook->world->map->balance.clear_cost <= search->budget;
    Tile tile;
    if (!sites_find(outlook->world, &outlook->traffic, kind, &request, &tile,
                    1))
        return;
    Strength strengths[THREATS_MAX];
    outlook_strengths(
        outlook,
        (Placement){kind, first_stats(outlook->world, kind), tile, 0},
        strengths);
    if (tower_blocks(def))
        add_diversion(search, sites_wall_gain(&outlook->traffic, tile),
                      strengths);
    Purchase purchase = purchase_of_tower(outlook->world, kind, tile);
    consider(search, &purchase,
             danger_removed(outlook, strengths) *
                 search->tactics->towers[kind],
             purchase.price);
}

/* One wall seldom turns the enemy on open ground, but a line of walls
 * does. */
static void consider_fencing(Search *search, int kind)
{
    const World *world = search->outlook.world;
    int cost = world->map->towers.items[kind].cost;
    if (cost > world->gold)
        return;
    int most = (int)MIN(world->gold / MAX(cost, 1), FENCE_MAX);
    Fence fence = fence_find(world, kind, most, search->tactics->seed);
    Purchase purchase = {.price = fence.count * cost};
    for (; purchase.count < fence.count; purchase.count++)
        purchase.steps[purchase.count] = (Command){
            COMMAND_BUILD, fence.tiles[purchase.count], .value = kind};
    Strength strengths[THREATS_MAX] = {0};
    add_diversion(search, fence.gain, strengths);
    consider(search, &purchase, danger_removed(&search->outlook, strengths),
             purchase.price);
}

/* Compares what a tower would do after an upgrade with what it does `now`. */
static void consider_change(Search *search, const Tower *tower, int branch,
                            const Strength *now, Placement then, int cost)
{
    Strength more[THREATS_MAX];
    outlook_strengths(&search->outlook, then, more);
    for (int i = 0; i < search->outlook.count; i++) {
        more[i].damage -= now[i].damage;
        more[i].support -= now[i].support;
    }
    Purchase purchase = {{{COMMAND_UPGRADE, tower->tile, .value = branch}},
                         .count = 1};
    consider(search, &purchase,
             danger_removed(&search->outlook, more) *
                 search->tactics->branches[tower->kind][branch],
             cost);
}

/* A weak tier may be worth buying because it leads to better ones. */
static void consider_branch(Search *search, const Tower *tower, int branch,
                            const Strength *now)
{
    int64_t cost = 0;
    for (Tower then = *tower; tower_next_upgrade(&then, branch) &&
                              !tower_branch_is_locked(&then, branch);) {
        cost += tower_next_upgrade(&then, branch)->cost;
        if (cost > MIN(search->budget, INT_MAX))
            return;
        then.tiers[branch]++;
        then.stats = &tower->def->stats[then.tiers[0]][then.tiers[1]];
        consider_change(search, tower, branch, now, placement_of(&then),
                        (int)cost);
    }
}

static void consider_upgrading(Search *search, const Tower *tower)
{
    Placement placement = placement_of(tower);
    Strength now[THREATS_MAX];
    outlook_strengths(&search->outlook, placement, now);
    for (int branch = 0; branch < BRANCHES; branch++)
        consider_branch(search, tower, branch, now);
    int cost = tower_level_cost(search->outlook.world, tower);
    placement.rank++;
    if (cost && cost <= search->budget)
        consider_change(search, tower, 0, now, placement, cost);
}

/* Whether the board has changed, and left a gun with no way in range. */
static bool is_out_of_range(const Outlook *outlook, const Tower *tower)
{
    const Map *map = outlook->world->map;
    if (!tower->reload || tower->stats->income || map_is_open(map) ||
        map->changes.count == 0 || tower->refundable == tower->spent)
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

static bool sell_useless_tower(Search *search)
{
    const World *world = search->outlook.world;
    EACH (const Tower, tower, world->towers) {
        Command sell = {COMMAND_SELL, .tile = tower->tile};
        if (is_out_of_range(&search->outlook, tower) &&
            command_check(world, sell) == ACCEPTED) {
            search->best = (Purchase){{sell}, .count = 1};
            return true;
        }
    }
    return false;
}

static void consider_all(Search *search)
{
    const World *world = search->outlook.world;
    /* A bot that builds fences does not need to use its guns as walls. */
    if (search->wall < 0)
        traffic_try_walls(&search->outlook.traffic, world);
    else if (!world_in_wave(world))
        consider_fencing(search, search->wall);
    for (int kind = 0; kind < world->map->towers.count; kind++)
        consider_building(search, kind);
    EACH (const Tower, tower, world->towers)
        if (!tower->def->wall && tower->seat == 0 &&
            !tower_is_roadblock(world, tower))
            consider_upgrading(search, tower);
}

static int wall_for_maze(const Tactics *tactics, const Map *map)
{
    for (int kind = 0; kind < map->towers.count; kind++)
        if (tactics->shapes_land && map_is_open(map) &&
            map->towers.items[kind].wall && tactics->towers[kind] > 0)
            return kind;
    return -1;
}

static int64_t gold_to_spend(const World *world)
{
    return MAX(world->gold - rules_reserve(world), 0);
}

static int wave_to_buy_for(const World *world)
{
    return world->wave + !world_in_wave(world);
}

static void choose_purchase(Shopper *shopper, const World *world)
{
    const Tactics *tactics = &shopper->tactics;
    int next = wave_to_buy_for(world);
    int last = MAX(world->wave + 1 + tactics->lookahead, next);
    if (!world->endless)
        last = MIN(last, world->map->waves.count);
    Search search = {.tactics = tactics,
                     .wall = wall_for_maze(tactics, world->map),
                     .budget = gold_to_spend(world) +
                               (int64_t)tactics->saving * world->wave};
    outlook_survey(&search.outlook, world, next - WAVES_REMEMBERED, next,
                   last);
    double danger = 0;
    for (int i = 0; i < search.outlook.count; i++)
        danger += threat_danger(&search.outlook.threats[i], (Strength){0});
    if (danger > SAFE && !sell_useless_tower(&search))
        consider_all(&search);
    shopper->wanted = search.best;
    shopper->wanted_for = next;
}

/* Whether a purchase no longer works: a later step has failed, or a partner
 * has changed the board. */
static bool is_stale(const Purchase *wanted, const World *world)
{
    bool shares = map_seats(world->map) > 1;
    if (wanted->done == wanted->count)
        return shares;
    Refusal refusal = command_check(world, wanted->steps[wanted->done]);
    return refusal != ACCEPTED &&
           (wanted->done > 0 || (shares && refusal != REFUSED_GOLD));
}

bool shopper_choose(Shopper *shopper, const World *world, Command *command)
{
    Purchase *wanted = &shopper->wanted;
    if (shopper->wanted_for != wave_to_buy_for(world) ||
        is_stale(wanted, world))
        choose_purchase(shopper, world);
    if (wanted->count == 0 ||
        (wanted->done == 0 && gold_to_spend(world) < wanted->price) ||
        command_check(world, wanted->steps[wanted->done]) != ACCEPTED)
        return false;
    *command = wanted->steps[wanted->done++];
    if (wanted->done == wanted->count)
        shopper->wanted_for = 0;
    return true;
}
