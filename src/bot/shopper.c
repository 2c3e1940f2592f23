#include "bot/shopper.h"

#include "bot/outlook.h"
#include "bot/sites.h"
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
    Command best;
    double best_value;
} Shop;

Taste taste_of_beginner(const Map *map, Random *random)
{
    Taste taste = {.patience = 10, .mazing = 1, .whim = random_next(random)};
    for (int kind = 0; kind < taste_kinds(map); kind++) {
        taste.towers[kind] = 0.85 + random_below(random, 300) / 1000.0;
        for (int branch = 0; branch < BRANCHES; branch++)
            taste.branches[kind][branch] =
                0.85 + random_below(random, 300) / 1000.0;
    }
    return taste;
}

/* How much danger goes with `forces` more against each threat. */
static double relief(const Outlook *outlook, const Force *forces)
{
    double relief = 0;
    for (int i = 0; i < outlook->count; i++)
        relief += threat_danger(&outlook->threats[i], (Force){0}) -
                  threat_danger(&outlook->threats[i], forces[i]);
    return relief;
}

static void consider(Shop *shop, Command command, double worth, int cost)
{
    double value = worth / MAX(cost, 1);
    if (value > shop->best_value) {
        shop->best = command;
        shop->best_value = value;
    }
}

/* The damage that hangs on where the walkers' way runs. */
static double damage_at_stake(const Shop *shop, const Threat *threat)
{
    return threat->lane == 0 ? shop->taste->mazing * threat->met.damage : 0;
}

/* A lane matters as much as a little more damage on it would help. */
static Brief brief_for(const Shop *shop, const TowerDef *def)
{
    const Gun *gun = &def->stats[0][0].gun;
    Brief brief = {.company = shop->taste->company,
                   .whim = shop->taste->whim};
    if (gun->shot.slow < WHOLE)
        brief.company += 2;
    for (int i = 0; i < shop->outlook.count; i++) {
        const Threat *threat = &shop->outlook.threats[i];
        double a_step = MAX(def->cost, 1) / 6.0; /* of damage, roughly */
        double urgency = threat_danger(threat, (Force){0}) -
                         threat_danger(threat, (Force){.damage = a_step});
        brief.lanes[threat->lane] += urgency;
        brief.diversion += urgency * damage_at_stake(shop, threat) / a_step;
    }
    return brief;
}

static void consider_building(Shop *shop, int kind)
{
    const Outlook *outlook = &shop->outlook;
    const TowerDef *def = &outlook->world->map->towers.items[kind];
    if (def->cost > shop->budget || shop->taste->towers[kind] <= 0)
        return;
    Brief brief = brief_for(shop, def);
    Tile tile;
    if (!sites_rank(outlook->world, &outlook->traffic, kind, &brief, &tile,
                    1))
        return;
    Force forces[THREATS_MAX];
    outlook_forces(outlook, (Post){kind, &def->stats[0][0], tile}, forces);
    for (int i = 0; i < outlook->count && tower_blocks(def); i++) {
        const Threat *threat = &outlook->threats[i];
        double gain = damage_at_stake(shop, threat) *
                      sites_wall_gain(&outlook->traffic, tile);
        forces[i].damage += MAX(gain, -threat->met.damage);
    }
    consider(shop, (Command){COMMAND_BUILD, tile, .value = kind},
             relief(outlook, forces) * shop->taste->towers[kind], def->cost);
}

/* A tier may be worth buying for the sake of those above it. */
static void consider_upgrading(Shop *shop, const Tower *tower, int branch)
{
    const Outlook *outlook = &shop->outlook;
    const TowerDef *def = tower->def;
    Force now[THREATS_MAX];
    outlook_forces(outlook, (Post){tower->kind, tower->stats, tower->tile},
                   now);
    int64_t cost = 0;
    for (Tower then = *tower; tower_next_upgrade(&then, branch) &&
                              !tower_branch_is_locked(&then, branch);) {
        cost += tower_next_upgrade(&then, branch)->cost;
        if (cost > MIN(shop->budget, INT_MAX))
            return;
        then.tiers[branch]++;
        const Stats *stats = &def->stats[then.tiers[0]][then.tiers[1]];
        Force more[THREATS_MAX];
        outlook_forces(outlook, (Post){tower->kind, stats, tower->tile},
                       more);
        for (int i = 0; i < outlook->count; i++) {
            more[i].damage -= now[i].damage;
            more[i].aid -= now[i].aid;
        }
        consider(shop,
                 (Command){COMMAND_UPGRADE, tower->tile, .value = branch},
                 relief(outlook, more) *
                     shop->taste->branches[tower->kind][branch],
                 (int)cost);
    }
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
                 .budget =
                     world->gold + (int64_t)taste->patience * world->wave};
    outlook_survey(&shop.outlook, world, next - HINDSIGHT, next, last);
    double danger = 0;
    for (int i = 0; i < shop.outlook.count; i++)
        danger += threat_danger(&shop.outlook.threats[i], (Force){0});
    if (danger > SAFE) {
        for (int kind = 0; kind < world->map->towers.count; kind++)
            consider_building(&shop, kind);
        EACH (const Tower, tower, world->towers)
            for (int branch = 0; branch < BRANCHES; branch++)
                consider_upgrading(&shop, tower, branch);
    }
    shopper->wish = shop.best;
    shopper->has_wish = shop.best_value > 0;
    shopper->wished_for = next;
}

/* Only the newest tower, so as not to fight a player over the others. */
static bool aim_newest(const Taste *taste, const World *world,
                       Command *command)
{
    if (world->towers.count == 0)
        return false;
    const Tower *tower = ARRAY_LAST(world->towers);
    Targeting wanted = taste->targeting[tower->kind];
    *command = (Command){COMMAND_TARGET, tower->tile, .value = (int)wanted};
    return tower->targeting == NEAREST && wanted != NEAREST &&
           tower->reload && tower_blocks(tower->def) &&
           tower->stats->gun.facing == UNSET;
}

bool shopper_choose(Shopper *shopper, const World *world, Command *command)
{
    if (aim_newest(&shopper->taste, world, command))
        return true;
    if (shopper->wished_for != wave_in_mind(world))
        make_wish(shopper, world);
    if (!shopper->has_wish || command_check(world, shopper->wish) != ACCEPTED)
        return false;
    *command = shopper->wish;
    shopper->wished_for = 0;
    return true;
}
